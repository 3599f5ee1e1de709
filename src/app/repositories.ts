import { statSync } from 'node:fs';
import { basename, dirname, resolve } from 'node:path';
import type { RepositoryEntry, RepositoryList } from '../catalog/repositories.schema.js';
import { readOnly } from '../catalog/yaml/files.js';
import { AditError } from '../kernel/core/errors.js';
import { type JsonObject, own } from '../kernel/core/json.js';
import type { CheckedWorkload } from '../kernel/graph/plan.js';
import { checkValue } from '../kernel/types/values.js';
import { attempt } from '../platform/attempt.js';
import { isRepositoryFile, realPath } from '../platform/paths.js';
import { rootOf } from './places.js';
import { confine, confineRepository } from './roots.js';

function located(entry: RepositoryEntry, from: string): [name: string, folder: string] {
  const { path, name } = typeof entry === 'string' ? { path: entry, name: undefined } : entry;
  if (path === '') throw new AditError('a repository is named by an empty path', 'Give its folder.');
  const folder = resolve(from, path);
  const root = rootOf(folder);
  // A link to a repository lends it its own name, and a folder within one does not.
  return [name ?? basename(root === realPath(folder) ? folder : root), root];
}

async function listedIn(file: string): Promise<[string, string][]> {
  const { value } = await readOnly<RepositoryList>([file], 'repositories');
  return ('repositories' in value ? value.repositories : value).map((entry) => located(entry, dirname(file)));
}

/** The parameters whose values come from a repository's own files, and that repository. */
export interface SuppliedDefaults {
  readonly root: string;
  readonly names: readonly string[];
}

function confineDefault({ root, names }: SuppliedDefaults, name: string, path: string): void {
  if (!names.includes(name) || isRepositoryFile(root, realPath(path))) return;
  throw new AditError(
    `the repository's own default for "${name}" names ${path}, which lies outside it`,
    'Name that on the command line.',
  );
}

/** Turns the folders and YAML lists that a map is given into names, which are hashed, and locations, which are not. */
export async function nameRepositories(
  workload: CheckedWorkload,
  given: Readonly<Record<string, unknown>>,
  roots: readonly string[] | undefined,
  supplied: SuppliedDefaults,
) {
  const parameters = { ...given };
  const locations = new Map<string, string>();
  for (const name of new Set(workload.wired.flatMap(({ map }) => map?.over ?? []))) {
    const typed = own(given, name) ?? workload.parameters[name]!.default;
    if (typed === undefined) continue;
    const entries: [string, string][] = [];
    for (const written of checkValue(workload.parameters[name]!, typed, ['parameters', name]) as string[]) {
      const path = roots && written ? resolve(roots[0]!, written) : written;
      confine(roots, path);
      confineDefault(supplied, name, path);
      const isList = attempt(() => statSync(path).isFile()) ?? /\.ya?ml$/i.test(path);
      entries.push(...(isList ? await listedIn(path) : [located(path, '.')]));
    }
    parameters[name] = entries.map(([key]) => key);
    for (const [key, folder] of entries) {
      confineRepository(roots, folder);
      confineDefault(supplied, name, folder);
      if ((locations.get(key) ?? folder) !== folder)
        throw new AditError(
          `both ${locations.get(key)} and ${folder} are called "${key}"`,
          'Name them in a YAML list, as "- { name: NAME, path: FOLDER }".',
        );
      locations.set(key, folder);
    }
  }
  return {
    parameters: parameters as JsonObject,
    locations: Object.fromEntries(locations),
  };
}
