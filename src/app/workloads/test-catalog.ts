import { tmpdir } from 'node:os';
import { type Bench, runSuite } from '../../catalog/qualify/run-suite.js';
import { buildFixture } from '../../catalog/registry.js';
import { readSuite, strayScenarioFolders, subjectIds } from '../../catalog/suites.js';
import { writingTo } from '../../kernel/core/errors.js';
import { plainSource } from '../../kernel/core/source.js';
import type { TestOutcome } from '../../kernel/documents/scenario.js';
import { columnNames } from '../../kernel/frames/artifact.js';
import { makeScratchFolder } from '../../platform/scratch-folder.js';
import { renderRun } from '../../present/render.js';
import type { Workspace } from '../workspace.js';

const NO_FIXTURE = plainSource('an empty folder', { repository: false });

export function benchFor(workspace: Workspace, allowExec: boolean): Bench {
  return {
    allowExec,
    async withFixture(fixture, use) {
      const { path: folder, remove } = writingTo(tmpdir(), () => makeScratchFolder('adit-fixture-'));
      try {
        return await use(folder, await buildFixture(fixture ?? NO_FIXTURE, folder, workspace.options.signal));
      } finally {
        await remove();
      }
    },
    execute: (plan, on) => workspace.execute(plan, { ...on, qualification: 'under_test', given: [], cache: false }),
    render: ({ run, outputs }, views, format, output) =>
      renderRun({ run, views, output, columns: columnNames(outputs[output]), reader: 'thorough' }, format, {}),
  };
}

/** Tests one workload or operation, or all of them. Every file is read before any scenario runs. */
export async function testCatalog(
  workspace: Workspace,
  id: string | undefined,
  allowExec = false,
): Promise<TestOutcome[]> {
  const [catalog, store] = [workspace.requireCatalog(), await workspace.openStore()];
  if (id === undefined) for (const warning of strayScenarioFolders(catalog)) workspace.notice(warning);
  const suites = [];
  for (const subject of id === undefined ? subjectIds(catalog) : [id]) suites.push(await readSuite(catalog, subject));

  const outcomes: TestOutcome[] = [];
  for (const suite of suites) {
    const outcome = await runSuite(
      suite,
      benchFor(workspace.with({ onNotice: allowExec ? workspace.options.onNotice : undefined }), allowExec),
    );
    await store?.qualifications.put({ ...outcome, catalog: catalog.folder, tested_at: new Date().toISOString() });
    outcomes.push(outcome);
  }
  return outcomes;
}
