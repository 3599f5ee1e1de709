import { resolve } from 'node:path';
import { AditError } from '../../kernel/core/errors.js';
import { type JsonObject, own } from '../../kernel/core/json.js';
import { type CheckedWorkload, repositoryParameters } from '../../kernel/graph/plan.js';
import { checkValue } from '../../kernel/types/values.js';
import { isRepositoryFile, realPath } from '../../platform/paths.js';
import type { WorkspaceOptions } from '../api.js';
import { confine, confineRepository } from '../places/confine.js';
import { type Listed, repositoriesAt } from './list.js';

/** The parameters whose values come from a repository's own files, and that repository. */
interface SuppliedDefaults {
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

/** Turns the folders and YAML lists that a workload is given into names, which are hashed, and locations, which are not. */
export async function nameRepositories(
  workload: CheckedWorkload,
  given: Readonly<Record<string, unknown>>,
  { roots, onNotice = () => undefined }: WorkspaceOptions,
  supplied: SuppliedDefaults,
) {
  const parameters = { ...given };
  const [locations, urls] = [new Map<string, string>(), new Map<string, string>()];
  for (const name of repositoryParameters(workload)) {
    const typed = own(given, name) ?? workload.parameters[name]!.default;
    if (typed === undefined) continue;
    const entries: Listed[] = [];
    for (const written of checkValue(workload.parameters[name]!, typed, ['parameters', name]) as string[]) {
      const path = roots && written ? resolve(roots[0]!, written) : written;
      confine(roots, path);
      confineDefault(supplied, name, path);
      entries.push(...(await repositoriesAt(path, onNotice)));
    }
    parameters[name] = entries.map((entry) => entry.name);
    for (const { name: key, folder, url } of entries) {
      confineRepository(roots, folder);
      confineDefault(supplied, name, folder);
      if ((locations.get(key) ?? folder) !== folder)
        throw new AditError(
          `both ${locations.get(key)} and ${folder} are called "${key}"`,
          'Name them in a YAML list, as "- { name: NAME, path: FOLDER }".',
        );
      locations.set(key, folder);
      if (url) urls.set(key, url);
    }
  }
  return {
    parameters: parameters as JsonObject,
    locations: Object.fromEntries(locations),
    urls: Object.fromEntries(urls),
  };
}
