// `workloads add`, `test --staged` and `commit`.

import { bindingOf } from '../../catalog/qualify/suite.js';
import { readSuite } from '../../catalog/suites.js';
import { digestJson } from '../../kernel/core/digest.js';
import { AditError } from '../../kernel/core/errors.js';
import { type JsonObject, own } from '../../kernel/core/json.js';
import { suggest } from '../../kernel/core/near-match.js';
import type { Listing } from '../../kernel/documents/listing.js';
import type { TestOutcome } from '../../kernel/documents/scenario.js';
import { addedListing, committedListing } from '../staging/listings.js';
import { testCatalog } from '../workloads/test-catalog.js';
import type { Workspace } from '../workspace.js';
import { type Ground, seenAs, stageOf, workingCopy } from './area.js';
import { checkAnswer } from './requests.js';

const MOST_WORKLOADS = 128;

/** It reads the files once, and checks just the bytes that it then stores. */
export async function addWorkloads(workspace: Workspace): Promise<Listing> {
  workspace.requireCatalog();
  const copy = workingCopy(workspace);
  const { catalog } = seenAs(workspace, copy);
  const [shadowed] = catalog.shadowedFiles();
  if (shadowed) throw new AditError(`${shadowed} has the name of a built-in, and would never run`, 'Rename it.');
  if (catalog.ownIds().length > MOST_WORKLOADS)
    throw new AditError(`there are more than the limit of ${MOST_WORKLOADS} workloads`, 'Split them among catalogs.');
  for (const id of catalog.ownIds()) {
    await readSuite(catalog, id);
    await checkAnswer(await catalog.workload(id), copy);
  }
  const stage = stageOf(workspace);
  await stage.add(copy);
  return addedListing(stage, 'Next: `adit workloads test --staged`, and then `adit workloads commit -m MESSAGE`.');
}

export async function testStaged(
  workspace: Workspace,
  id: string | undefined,
  allowExec?: boolean,
): Promise<TestOutcome[]> {
  const stage = stageOf(workspace);
  const { state, index } = await stage.copies();
  const snapshot = stage.requireIndex(state);
  const staged = seenAs(workspace, index);
  const ids = staged.catalog.ownIds();
  if (id !== undefined && !ids.includes(id)) throw new AditError(`no workload "${id}" is staged`, suggest(id, ids));
  const outcomes: TestOutcome[] = [];
  for (const subject of id === undefined ? ids : [id])
    outcomes.push(...(await testCatalog(staged, subject, allowExec)));
  const grounds = outcomes.map(({ subject, verdict, binding_id, qualification_id }): [string, Ground] => [
    subject,
    { verdict, binding_id, qualification_id },
  ]);
  if (!(await stage.addGrounds(snapshot, Object.fromEntries(grounds))))
    throw new AditError('other files were staged during the test', 'Run it again.');
  return outcomes;
}

export async function commitWorkloads(workspace: Workspace, message: string): Promise<Listing> {
  const stage = stageOf(workspace);
  const commit = await stage.commit(message, async (index, { grounds }) => {
    const staged = seenAs(workspace, index);
    for (const id of staged.catalog.ownIds()) {
      const ground = own(grounds, id) as Ground | undefined;
      const again = `Run \`adit workloads test --staged ${id}\`.`;
      if (!ground) throw new AditError(`${id} has not been tested as it is staged`, again);
      if (ground.verdict !== 'EQUAL')
        throw new AditError(
          `${id} is not qualified: its staged test was ${ground.verdict}`,
          'Mend it, and add and test it again.',
        );
      if (ground.binding_id !== digestJson(bindingOf(await readSuite(staged.catalog, id))))
        throw new AditError(`the code under ${id} has changed since its staged test`, again);
    }
    return grounds as JsonObject;
  });
  return committedListing(stage, commit);
}
