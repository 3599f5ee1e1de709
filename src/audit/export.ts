import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Blob } from '../contracts/artifact.js';
import type { RunRecord } from '../contracts/run.js';
import { hexOf } from '../core/digest.js';
import { AditError, writingTo } from '../core/errors.js';
import { canonicalJson } from '../core/json.js';

export const RUN_FILE = 'run.json';
export const MANIFEST_NAMES = ['operation', 'request', 'result'] as const;

export const manifestFile = (node: string, name: string) => `nodes/${node}/${name}.json`;
export const artifactFile = (id: string) => `artifacts/${hexOf(id)}`;

const EXPORTED = /^(run\.json|nodes\/\w+(\/[^/]+(\/\w+)?)?\/(operation|request|result)\.json|artifacts\/[0-9a-f]{64})$/;
const EXPORT_FOLDER = /^(nodes(\/\w+(\/[^/]+(\/\w+)?)?)?|artifacts)$/;
/** What file managers leave in any folder that they show. */
const LITTER = /^(\.DS_Store|Thumbs\.db|desktop\.ini)$/;

/** The files under a folder, where a folder or a link that no export has counts as one file. */
export function filesUnder(root: string, folder = ''): string[] {
  return readdirSync(join(root, folder), { withFileTypes: true }).flatMap((entry) => {
    const name = folder + entry.name;
    if (entry.isDirectory()) return EXPORT_FOLDER.test(name) ? filesUnder(root, `${name}/`) : [`${name}/`];
    return LITTER.test(entry.name) ? [] : [name];
  });
}

/** Each JSON file of an export, by name. */
export function documentFiles({ run, manifests }: RunRecord): Map<string, Uint8Array> {
  const documents = Object.entries(manifests).flatMap(([node, triple]) =>
    MANIFEST_NAMES.map((name) => [manifestFile(node, name), triple[name]] as const),
  );
  return new Map([...documents, [RUN_FILE, run] as const].map(([name, it]) => [name, Buffer.from(canonicalJson(it))]));
}

/** An export replaces an earlier export, and nothing else. */
export function checkExportTarget(folder: string): void {
  if (!existsSync(folder)) return;
  writingTo(folder, () => {
    const names = filesUnder(folder);
    const isExport = names.includes(RUN_FILE) && readFileSync(join(folder, RUN_FILE)).includes('"adit.run.v1"');
    const foreign = names.find((name) => !isExport || !EXPORTED.test(name));
    if (foreign === undefined) return;
    throw new AditError(
      `${folder} holds ${foreign}, which is no part of an exported run`,
      'Name a new or empty folder.',
    );
  });
}

/** Writes a run as a folder that can be verified on its own. `run.json` comes last, so a cut export has none. */
export function exportRun(result: RunRecord & { readonly artifacts: readonly Blob[] }, folder: string): void {
  checkExportTarget(folder);
  const artifacts = result.artifacts.map(({ info, bytes }) => [artifactFile(info.artifact_id), bytes] as const);
  writingTo(folder, () => {
    for (const name of [RUN_FILE, 'nodes', 'artifacts']) rmSync(join(folder, name), { recursive: true, force: true });
    for (const [name, bytes] of [...artifacts, ...documentFiles(result)]) {
      mkdirSync(dirname(join(folder, name)), { recursive: true });
      writeFileSync(join(folder, name), bytes);
    }
  });
}
