// An action that has been through JSON, given to a worker as it is or with one thing in it made false.

import { beforeAll, expect, test } from 'vitest';
import { Workspace } from '../../src/app/workspace.js';
import { accept } from '../../src/execute/accept.js';
import { PoolExecutor } from '../../src/execute/pool-executor.js';
import { digestBytes } from '../../src/kernel/core/digest.js';
import { canonicalJson } from '../../src/kernel/core/json.js';
import { planRun } from '../../src/kernel/graph/plan.js';
import { executePlan } from '../../src/kernel/runtime/run.js';
import { clone, repository, SMALL } from '../support/rig.js';

let repo;
let workspace;
/** The action of `git-first-parent-extract`, with its artifacts and what it gave inline. */
let extract;

beforeAll(async () => {
  repo = (await repository(SMALL)).path;
  workspace = await Workspace.open({ repo, store: false });
  const environment = workspace.environment({ nodes: [] }, {});
  const executor = {
    async execute(action, artifacts, signal) {
      const result = await environment.executor.execute(action, artifacts, signal);
      if (action.key.operation.id === 'git-first-parent-extract') extract = { action, artifacts, result };
      return result;
    },
  };
  const plan = planRun(await workspace.catalog.workload('cochange'), {}, {});
  await executePlan(plan, { ...environment, executor }, { qualification: 'qualified', scenario: null });
});

function changed(change) {
  const action = JSON.parse(canonicalJson(extract.action));
  change(action);
  return action;
}

function sendTo(folder, change = () => undefined) {
  const places = { workspace: { repo: folder, store: false }, run: {} };
  const setting = { id: folder, cwd: folder, env: { ...process.env }, places };
  const pool = new PoolExecutor(setting, { jobs: 1, notice() {}, progress() {} });
  return pool.execute(changed(change), extract.artifacts, new AbortController().signal);
}

const FALSE = () => digestBytes('false');

// In this process, since a real worker runs the build, where a mutant of the source would not be.
test.each([
  ['implementation', ({ key }) => Object.assign(key, { implementation: FALSE() }), 'other code'],
  ['operation', ({ key }) => Object.assign(key.operation, { id: 'unknown' }), 'other code'],
  ['provider', ({ key }) => Object.assign(key, { provider: FALSE() }), 'another build'],
  ['tool', ({ key }) => Object.assign(key.tools, { git: '1.0' }), 'not 1.0'],
  ['unknown tool version', ({ key }) => Object.assign(key.tools, { git: null }), 'not null'],
  ['input', ({ key }) => Object.assign(key.inputs.source, { artifact_id: FALSE() }), 'not those of its key'],
])('a worker refuses a false %s', async (_, change, detail) => {
  const { operations } = workspace.catalog;
  const accepted = accept(changed(change), operations, workspace.machine({}), new AbortController().signal);
  await expect(accepted).rejects.toMatchObject({ reason: 'WRONG_WORKER', message: expect.stringContaining(detail) });
});

test('a worker on another clone gives the same ids', async () => {
  expect(await sendTo(clone(repo))).toEqual(extract.result);
});

test('a worker on another repository refuses', async () => {
  expect(await sendTo((await repository([{ write: ['other'] }])).path)).toMatchObject({
    kind: 'refusal',
    reason: 'WRONG_WORKER',
    detail: expect.stringContaining('its copy of the repository lacks'),
  });
});

test("an operation's own refusal comes back as data", async () => {
  const result = await sendTo(repo, ({ key }) => Object.assign(key.limits, { max_bytes: 1 }));
  expect(result).toEqual({
    kind: 'refusal',
    reason: 'LIMIT_EXCEEDED',
    detail: expect.any(String),
    also: [expect.any(Object)],
  });
});
