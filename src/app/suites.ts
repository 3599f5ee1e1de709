import { join } from 'node:path';
import type { Fixture } from '../contracts/fixture.js';
import type { Scenario } from '../contracts/scenario.js';
import { AditError } from '../core/errors.js';
import { suggest } from '../core/near-match.js';
import { sortedUnique } from '../core/order.js';
import { partOf, type Source } from '../core/source.js';
import type { Case, Suite } from '../qualify/suite.js';
import type { Catalog } from './catalog.js';
import { packageRoot } from './places.js';
import { entriesOf, readOnly, yamlFilesIn } from './yaml-files.js';

/** Every workload, and then every operation. */
export function subjectIds(catalog: Catalog): string[] {
  const operations = sortedUnique(Object.values(catalog.operations).map(({ contract }) => contract.id));
  return [...new Set([...catalog.workloadIds(), ...operations])];
}

/** A warning for each scenario folder that tests nothing, since its scenarios would never run. */
export function strayScenarioFolders(catalog: Catalog): string[] {
  const ids = subjectIds(catalog);
  const folder = join(catalog.folder, 'scenarios');
  return entriesOf(folder)
    .filter((name) => !ids.includes(name.toLowerCase()))
    .map(
      (name) =>
        `${join(folder, name)} is named after no workload or loaded operation, and is not run. ${suggest(name, ids)}`,
    );
}

async function readFixture(
  scenario: Source<Scenario>,
  folders: readonly string[],
): Promise<Source<Fixture> | undefined> {
  const { fixture } = scenario.value;
  if (typeof fixture !== 'string') return fixture && partOf(scenario, ['fixture'], fixture);
  const known = new Map(folders.flatMap((folder) => [...yamlFilesIn(join(folder, 'fixtures'))]));
  const files = known.get(fixture.toLowerCase().replace(/\.ya?ml$/, ''));
  if (files) return readOnly<Fixture>(files, 'fixture');
  throw new AditError(
    `${scenario.locate(['fixture'])}: unknown fixture "${fixture}"`,
    suggest(fixture, [...known.keys()]),
  );
}

/** `folders` are where fixtures are looked for. The last wins, and is the one that holds the scenarios. */
async function readCases(id: string, folders: readonly string[], prefix: string): Promise<Case[]> {
  const root = join(folders.at(-1)!, 'scenarios');
  const cases: Case[] = [];
  for (const entry of entriesOf(root).filter((name) => name.toLowerCase() === id)) {
    const nested = entriesOf(join(root, entry))
      .map((name) => join(root, entry, name))
      .find((path) => yamlFilesIn(path).size > 0);
    if (nested)
      throw new AditError(`${nested} holds scenarios that would never run`, `Move them up into ${join(root, entry)}.`);
    for (const [name, files] of yamlFilesIn(join(root, entry))) {
      const scenario = await readOnly<Scenario>(files, 'scenario');
      cases.push({
        name: prefix + name,
        isReleased: folders.length === 1,
        scenario,
        fixture: await readFixture(scenario, folders),
      });
    }
  }
  return cases;
}

/** A catalog may add scenarios to a built-in subject, but cannot replace those of the release. */
export async function readSuite(catalog: Catalog, id: string): Promise<Suite> {
  const operation = catalog.workloadIds().includes(id) ? undefined : catalog.findOperation(id);
  if (!operation && !catalog.workloadIds().includes(id)) {
    throw new AditError(`unknown workload or operation "${id}"`, suggest(id, subjectIds(catalog)));
  }
  const subject = operation ? { operation } : { workload: await catalog.workload(id) };
  const name = operation?.contract.id ?? id;
  const builtIn = catalog.isBuiltIn(name);
  const released = builtIn ? await readCases(name, [packageRoot()], '') : [];
  const local = await readCases(name, [packageRoot(), catalog.folder], builtIn ? 'local/' : '');
  return { id: name, subject, cases: [...released, ...local] };
}
