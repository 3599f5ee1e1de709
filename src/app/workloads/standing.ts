import { standing } from '../../catalog/qualify/standing.js';
import { bindingOf, operationsOf } from '../../catalog/qualify/suite.js';
import { readSuite, strayScenarioFolders, subjectIds } from '../../catalog/suites.js';
import { digestJson } from '../../kernel/core/digest.js';
import { AditError } from '../../kernel/core/errors.js';
import { own } from '../../kernel/core/json.js';
import type { Listing } from '../../kernel/documents/listing.js';
import type { Standing } from '../../kernel/documents/scenario.js';
import { type Ground, stageOf, workingCopy } from '../admission/area.js';
import { statusOf } from '../staging/listings.js';
import type { Workspace } from '../workspace.js';

/** A workload also fails with any of its operations that fails a local test. */
export async function standingOf(workspace: Workspace, id: string): Promise<Standing> {
  const { catalog } = workspace;
  const store = await workspace.openStore();
  const testsOf = async (subject: string) => (await store?.qualifications.of([subject])) ?? [];
  try {
    const suite = await readSuite(catalog, id);
    const ground = own(workspace.options.copies?.commit?.grounds, id) as Ground | undefined;
    const isApproved = catalog.isApproved(id) && ground?.binding_id === digestJson(bindingOf(suite));
    const found: Standing = isApproved
      ? { state: 'qualified', why: 'when it was committed' }
      : standing(suite, await testsOf(id), { builtIn: catalog.isBuiltIn(id), catalog: catalog.folder });
    if (found.state !== 'qualified') return found;
    for (const { contract } of operationsOf(suite)) {
      if (contract.id === id) continue;
      if ((await testsOf(contract.id)).every(({ verdict }) => verdict !== 'DIFFERENT')) continue;
      const { state, why } = await standingOf(workspace, contract.id);
      if (state === 'failing') return { state, why: `its operation ${contract.id} ${why}` };
    }
    return found;
  } catch (error) {
    if (!(error instanceof AditError)) throw error;
    return { state: 'invalid', why: [error.message, error.hint ?? []].flat().join('. ') };
  }
}

export async function listStandings(workspace: Workspace): Promise<Listing> {
  const catalog = workspace.requireCatalog();
  // Opened first, so that a store that is refused does not pass for an invalid workload.
  await workspace.requireStore();
  for (const warning of strayScenarioFolders(catalog)) workspace.notice(warning);
  const subjects = [];
  const ownFirst = (a: string, b: string) => Number(catalog.isBuiltIn(a)) - Number(catalog.isBuiltIn(b));
  for (const id of subjectIds(catalog).toSorted(ownFirst)) {
    const kind = catalog.workloadIds().includes(id) ? 'workload' : 'operation';
    const { state, why } = await standingOf(workspace, id);
    subjects.push({ id, kind, state, why });
  }
  const qualified = subjects.filter(({ state }) => state === 'qualified').length;
  const { sentence, facts, changes } = await statusOf(stageOf(workspace), workingCopy(workspace));
  return {
    schema: 'adit.status.v1',
    headline: [
      `${qualified} of ${subjects.length} workloads and operations are qualified.`,
      ...(facts.head || changes.length > 0 ? [sentence] : []),
    ],
    facts,
    tables: { subjects, changes },
    notes: qualified < subjects.length ? ['`adit workloads test ID` tests one, and shows what differs.'] : [],
  };
}
