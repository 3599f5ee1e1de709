import { basename, join } from 'node:path';
import { AditError } from '../kernel/core/errors.js';
import { suggest } from '../kernel/core/near-match.js';
import { sortedUnique } from '../kernel/core/order.js';
import { partOf, type Source } from '../kernel/core/source.js';
import { packageRoot } from '../platform/package-root.js';
import type { Fixture } from '../sdk/fixture.schema.js';
import type { Catalog } from './catalog.js';
import type { Case, Suite } from './qualify/suite.js';
import type { Scenario } from './scenario.schema.js';
import { readOnly, yamlFilesIn } from './yaml/files.js';

/** Every workload, and then every operation. */
export function subjectIds(catalog: Catalog): string[] {
  const operations = sortedUnique(Object.values(catalog.operations).map(({ contract }) => contract.id));
  return [...new Set([...catalog.workloadIds(), ...operations])];
}

const foldersIn = ({ files }: Catalog, folder: string) => files.entries(folder).map((name) => join(folder, name));
const idOf = (folder: string) => basename(folder).toLowerCase();

/** Scenarios lie in `scenarios/ID/`, or grouped by subject in `scenarios/SUBJECT/ID/`. */
function scenarioFolders(catalog: Catalog, root: string, id: string): string[] {
  const tops = foldersIn(catalog, join(root, 'scenarios'));
  return [...tops, ...tops.flatMap((top) => foldersIn(catalog, top))].filter((folder) => idOf(folder) === id);
}

/** A warning for each scenario folder that tests nothing, since its scenarios would never run. */
export function strayScenarioFolders(catalog: Catalog): string[] {
  const ids = subjectIds(catalog);
  const isKnown = (folder: string) => ids.includes(idOf(folder));
  return foldersIn(catalog, join(catalog.folder, 'scenarios'))
    .filter((folder) => !isKnown(folder))
    .flatMap((folder) =>
      foldersIn(catalog, folder).some(isKnown) ? foldersIn(catalog, folder).filter((it) => !isKnown(it)) : folder,
    )
    .map(
      (folder) =>
        `${folder} is named after no workload or loaded operation, and is not run. ${suggest(basename(folder), ids)}`,
    );
}

async function readFixture(
  { files: source }: Catalog,
  scenario: Source<Scenario>,
  folders: readonly string[],
): Promise<Source<Fixture> | undefined> {
  const { fixture } = scenario.value;
  if (typeof fixture !== 'string') return fixture && partOf(scenario, ['fixture'], fixture);
  const known = new Map(folders.flatMap((folder) => [...yamlFilesIn(join(folder, 'fixtures'), source.entries)]));
  const files = known.get(fixture.toLowerCase().replace(/\.ya?ml$/, ''));
  if (files) return readOnly<Fixture>(files, 'fixture', source);
  throw new AditError(
    `${scenario.locate(['fixture'])}: unknown fixture "${fixture}"`,
    suggest(fixture, [...known.keys()]),
  );
}

/** `folders` are where fixtures are looked for. The last wins, and is the one that holds the scenarios. */
async function readCases(catalog: Catalog, id: string, folders: readonly string[], prefix: string): Promise<Case[]> {
  const cases: Case[] = [];
  for (const folder of scenarioFolders(catalog, folders.at(-1)!, id)) {
    const nested = foldersIn(catalog, folder).find(
      (it) => yamlFilesIn(it, catalog.files.entries).size > 0 && !subjectIds(catalog).includes(idOf(it)),
    );
    if (nested) throw new AditError(`${nested} holds scenarios that would never run`, `Move them up into ${folder}.`);
    for (const [name, files] of yamlFilesIn(folder, catalog.files.entries)) {
      const scenario = await readOnly<Scenario>(files, 'scenario', catalog.files);
      cases.push({
        name: prefix + name,
        isReleased: folders.length === 1,
        scenario,
        fixture: await readFixture(catalog, scenario, folders),
      });
    }
  }
  return cases;
}

/** A catalog may add scenarios to a built-in subject, but cannot replace those of the release. */
export async function readSuite(whole: Catalog, id: string): Promise<Suite> {
  const catalog = whole.holderOf(id);
  const operation = catalog.workloadIds().includes(id) ? undefined : catalog.findOperation(id);
  if (!operation && !catalog.workloadIds().includes(id)) {
    throw new AditError(`unknown workload or operation "${id}"`, suggest(id, subjectIds(catalog)));
  }
  const subject = operation ? { operation } : { workload: await catalog.workload(id) };
  const name = operation?.contract.id ?? id;
  const builtIn = catalog.isBuiltIn(name);
  const released = builtIn ? await readCases(catalog, name, [packageRoot()], '') : [];
  const local = await readCases(catalog, name, [packageRoot(), catalog.folder], builtIn ? 'local/' : '');
  return { id: name, subject, cases: [...released, ...local] };
}
