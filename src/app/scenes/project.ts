// `.adit/scene.yaml`, which lists a scene's sources, and those files as they are on disk.
import { existsSync, lstatSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { isSeq, parseDocument } from 'yaml';
import type { SceneEntry, SceneFile } from '../../catalog/scene.schema.js';
import { readOnly, yamlFilesIn } from '../../catalog/yaml/files.js';
import { MAX_BYTES } from '../../catalog/yaml/read.js';
import { AditError, ValueError } from '../../kernel/core/errors.js';
import { compareUtf8 } from '../../kernel/core/order.js';
import { located } from '../../kernel/core/source.js';
import { decodeText, encodeLike } from '../../kernel/core/text.js';
import { attempt } from '../../platform/attempt.js';
import { inside } from '../../platform/paths.js';
import { readPlainFile } from '../../platform/read-file.js';
import { saveFile } from '../../platform/save-file.js';
import { SCENE_SIZE } from '../../sdk/scenes.js';

const listsIn = (root: string) => yamlFilesIn(join(root, '.adit')).get('scene');

/** From the root, with slashes. No step of it may be a link, so that a repository cannot have another file read. */
export function sourcePath(root: string, file: string): string {
  const path = inside(root, resolve(root, file));
  if (!path) throw new AditError(`${file} does not lie in the workspace, ${root}`, 'Copy it there, or give --repo.');
  const steps = path.split('/');
  for (let count = 1; count <= steps.length; count++) {
    const part = steps.slice(0, count).join('/');
    if (attempt(() => lstatSync(join(root, part)).isSymbolicLink()))
      throw new AditError(`${part} is a link, and a source may not be one`, 'Name the real file, or put a copy there.');
  }
  return path;
}

/** In the order of their ids. */
export async function listedSources(root: string): Promise<SceneEntry[]> {
  const files = listsIn(root);
  if (!files) return [];
  const list = await readOnly<SceneFile>(files, 'scene');
  const sources = (list.value.sources ?? []).map(({ id, role, path }) => ({ id, role, path: sourcePath(root, path) }));
  located(list, () => {
    for (const key of ['id', 'path'] as const) {
      const at = sources.findIndex((source, index) => sources.findIndex((it) => it[key] === source[key]) < index);
      if (at >= 0)
        throw new ValueError(['sources', at, key], `an earlier source has this ${key}`, 'Give each its own.');
    }
  });
  return sources.sort((a, b) => compareUtf8(a.id, b.id));
}

/** By path. */
export function readSources(root: string, sources: readonly SceneEntry[]): Map<string, Uint8Array> {
  let total = 0;
  return new Map(
    sources.map(({ path }) => {
      const bytes = readPlainFile(join(root, path), path, SCENE_SIZE.source_bytes);
      total += bytes.length;
      if (total > SCENE_SIZE.bytes)
        throw new AditError('the sources are over the limit of 64 MiB in all', 'Simplify some.');
      return [path, bytes];
    }),
  );
}

/** The rest of the file, with its comments, stays. */
export function listSource(root: string, entry: SceneEntry): void {
  const [file = join(root, '.adit/scene.yaml')] = listsIn(root) ?? [];
  const old = existsSync(file) ? readPlainFile(file, file, MAX_BYTES) : new Uint8Array();
  const document = parseDocument(decodeText(old, file));
  if (!isSeq(document.get('sources'))) document.set('sources', document.createNode([]));
  document.addIn(['sources'], document.createNode(entry, { flow: true }));
  saveFile(file, encodeLike(old, document.toString({ lineWidth: 0 })));
}
