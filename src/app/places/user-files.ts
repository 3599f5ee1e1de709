import { basename, join, resolve } from 'node:path';
import { digestJson } from '../../kernel/core/digest.js';
import { AditError } from '../../kernel/core/errors.js';
import { own } from '../../kernel/core/json.js';
import { decodeText, encodeLike } from '../../kernel/core/text.js';
import type { RunDocument } from '../../kernel/documents/run.js';
import type { CheckedWorkload } from '../../kernel/graph/plan.js';
import { refuseEscapingRead, refuseLinkedWrite } from '../../platform/links.js';
import { inside, isRepositoryFile, realPath } from '../../platform/paths.js';
import { readPlainFile } from '../../platform/read-file.js';
import { saveFile } from '../../platform/save-file.js';
import { confine } from './confine.js';

/** No path of a repository has an empty segment, so this cannot name one. */
const OUTSIDE = '...//';

export type Locations = Readonly<Record<string, string>> | undefined;

/** Gives each file that the caller named a name that is hashed, and if it is not in the repository, a location that is not. */
export function nameFiles(
  workload: CheckedWorkload,
  given: Readonly<Record<string, unknown>>,
  root: string,
  roots: readonly string[] | undefined,
) {
  const { writes } = workload.source.value;
  const parameters = { ...given };
  const locations: Record<string, string> = {};
  for (const [name, typed] of Object.entries(given)) {
    if (!own(workload.parameters, name)?.anywhere || typeof typed !== 'string') continue;
    refuseEscapingRead(resolve(root, typed));
    if (writes?.to === name && given[writes.when]) refuseLinkedWrite(resolve(root, typed));
    const file = realPath(resolve(root, typed));
    confine(roots, file);
    const route = inside(root, file);
    parameters[name] = route ?? OUTSIDE + basename(file);
    if (route === undefined) locations[OUTSIDE + basename(file)] = file;
  }
  return { parameters, locations };
}

/** A workload or a config cannot lead out of the repository: only what the caller named has a location. */
export function locateFile(root: string, name: string, locations: Locations): string {
  const file = own(locations, name) ?? realPath(join(root, name));
  if (own(locations, name) || isRepositoryFile(root, file)) return file;
  throw new AditError(`${name} lies outside the repository`, 'Name it on the command line.');
}

/** Saves what a workload `writes`, if that was asked for. Gives the file's name if it changed. */
export function applyWrites({ source }: CheckedWorkload, run: RunDocument, root: string, locations: Locations) {
  const { writes } = source.value;
  const record = writes && (run.outputs[writes.output] as { was: string; text: string | null } | undefined);
  if (writes?.to === undefined || !run.parameters[writes.when] || typeof record?.text !== 'string') return undefined;
  const name = run.parameters[writes.to] as string;
  if (!own(locations, name)) refuseLinkedWrite(join(root, name), root);
  const file = locateFile(root, name, locations);
  const old = readPlainFile(file, name, 2 ** 26);
  if (digestJson(decodeText(old, name)) !== record.was)
    throw new AditError(
      `${name} is not as the run read it, so it is left as it is`,
      'The run is kept: see `adit runs show last`.',
    );
  saveFile(file, encodeLike(old, record.text));
  return file;
}
