import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { hexOf } from '../../kernel/core/digest.js';
import { AditError, writingTo } from '../../kernel/core/errors.js';
import { canonicalJson } from '../../kernel/core/json.js';
import type { RunDocument, RunRecord } from '../../kernel/documents/run.js';
import type { LoadedBlob } from '../../kernel/types/artifact.js';
import { DRAFT_NAME, draftName, syncToDisk } from '../../platform/durable.js';
import { removePath, renamePath } from '../../platform/held-files.js';
import { refuseLinkedWrite } from '../../platform/links.js';
import { portableNames } from '../../platform/portable-names.js';

export const RUN_FILE = 'run.json';
export const MANIFEST_NAMES = ['operation', 'request', 'result'] as const;

export const manifestFile = (folder: string, name: string) => `nodes/${folder}/${name}.json`;
export const artifactFile = (id: string) => `artifacts/${hexOf(id)}`;

const EXPORTED = /^(run\.json|nodes\/\w+(\/[^/]+(\/\w+)?)?\/(operation|request|result)\.json|artifacts\/[0-9a-f]{64})$/;
const EXPORT_FOLDER = /^(nodes(\/\w+(\/[^/]+(\/\w+)?)?)?|artifacts)$/;
/** What file managers leave in any folder that they show. */
const LITTER = /^(\.DS_Store|Thumbs\.db|desktop\.ini)$/;
/** In the order in which they are put in place, so that a folder with `run.json` has the rest. */
const TOP_LEVEL = ['artifacts', 'nodes', RUN_FILE];

/** The files under a folder, where a folder or a link that no export has counts as one file. */
export function filesUnder(root: string, folder = ''): string[] {
  return readdirSync(join(root, folder), { withFileTypes: true }).flatMap((entry) => {
    const name = folder + entry.name;
    if (DRAFT_NAME.test(name)) return [];
    if (entry.isDirectory()) return EXPORT_FOLDER.test(name) ? filesUnder(root, `${name}/`) : [`${name}/`];
    return LITTER.test(entry.name) ? [] : [name];
  });
}

/** The folder of each node, which is its id, unless a part of that would not be a folder of its own on every system. */
export function nodeFolders({ nodes }: RunDocument): Map<string, string> {
  const partsOf = new Map(nodes.map(({ id }) => [id, id.split('/')]));
  const siblings = new Map<string, string[]>();
  const parentOf = (parts: readonly string[], at: number) => parts.slice(0, at).join('/');
  for (const parts of partsOf.values()) {
    for (const [at, part] of parts.entries()) {
      const parent = parentOf(parts, at);
      if (!siblings.has(parent)) siblings.set(parent, []);
      siblings.get(parent)!.push(part);
    }
  }
  const files = MANIFEST_NAMES.map((name) => `${name}.json`);
  const names = new Map(Array.from(siblings, ([parent, parts]) => [parent, portableNames(parts, files)]));
  const folderOf = (parts: readonly string[]) => parts.map((part, at) => names.get(parentOf(parts, at))!.get(part));
  return new Map(Array.from(partsOf, ([id, parts]) => [id, folderOf(parts).join('/')]));
}

/** Each JSON file of an export, by name. */
export function documentFiles({ run, manifests }: RunRecord): Map<string, Uint8Array> {
  const folders = nodeFolders(run);
  const documents = Object.entries(manifests).flatMap(([node, triple]) =>
    MANIFEST_NAMES.map((name) => [manifestFile(folders.get(node) ?? node, name), triple[name]] as const),
  );
  return new Map([...documents, [RUN_FILE, run] as const].map(([name, it]) => [name, Buffer.from(canonicalJson(it))]));
}

/** What an export that was killed has left in a folder. */
const draftsIn = (folder: string) => readdirSync(folder).filter((name) => DRAFT_NAME.test(name));

/** An export replaces an earlier export, and nothing else. */
export function checkExportTarget(target: string): void {
  refuseLinkedWrite(target);
  const folder = resolve(target);
  if (!existsSync(folder)) return;
  writingTo(target, () => {
    const names = filesUnder(folder);
    const isExport = names.includes(RUN_FILE)
      ? readFileSync(join(folder, RUN_FILE)).includes('"adit.run.v1"')
      : draftsIn(folder).length > 0;
    const foreign = names.find((name) => !isExport || !EXPORTED.test(name));
    if (foreign === undefined) return;
    throw new AditError(
      `${target} holds ${foreign}, which is no part of an exported run`,
      'Name a new or empty folder.',
    );
  });
}

function writeDraft(draft: string, files: ReadonlyMap<string, Uint8Array>): void {
  try {
    mkdirSync(join(draft, 'artifacts'), { recursive: true });
    for (const [name, bytes] of files) {
      mkdirSync(dirname(join(draft, name)), { recursive: true });
      writeFileSync(join(draft, name), bytes);
    }
    for (const name of readdirSync(draft, { recursive: true, encoding: 'utf8' })) syncToDisk(join(draft, name));
  } catch (error) {
    removePath(draft);
    throw error;
  }
}

/** Only renames, which need no space. The folder itself stays, since it may be a mount point or the current one. */
function swapIn(draft: string, folder: string): void {
  for (const name of TOP_LEVEL.toReversed()) {
    if (existsSync(join(folder, name))) renamePath(join(folder, name), join(draft, `earlier-${name}`));
  }
  for (const name of TOP_LEVEL) renamePath(join(draft, name), join(folder, name));
  syncToDisk(folder);
}

/** Writes a run as a folder that can be verified on its own. An earlier export stays until this one is whole. */
export function exportRun(result: RunRecord & { readonly artifacts: readonly LoadedBlob[] }, target: string): void {
  checkExportTarget(target);
  const folder = resolve(target);
  const artifacts = result.artifacts.map(({ info, bytes }) => [artifactFile(info.artifact_id), bytes] as const);
  writingTo(target, () => {
    const draft = join(folder, draftName());
    writeDraft(draft, new Map([...artifacts, ...documentFiles(result)]));
    swapIn(draft, folder);
    for (const name of draftsIn(folder)) removePath(join(folder, name));
  });
}
