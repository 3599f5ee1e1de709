import { expect, test } from 'vitest';
import { folder } from '../../../../test/support/rig.js';
import { LocalExecutor } from '../../../execute/local-executor.js';
import { Machine } from '../../../execute/machine.js';
import { folderBackend } from '../../../store/backends/folder.js';
import { Store } from '../../../store/store.js';
import { digestBytes } from '../../core/digest.js';
import { plainSource } from '../../core/source.js';
import { checkWorkload, planRun } from '../../graph/plan.js';
import { defineRecord } from '../../types/data-types.js';
import { executePlan } from '../run.js';

const OUT = defineRecord({ id: 'out', revision: 1, fields: {} });

/** Runs one operation of its own, and says whether the cache served it. */
async function how(root, changed) {
  const { revision = 1, code = 'a', runtime = 'a', driver = 'a', version = '1', repository = 'a' } = changed;
  const { n = 1, limits = {}, node = 'it' } = changed;
  const contract = {
    id: 'op',
    revision,
    summary: 'It.',
    family: 'relational',
    kind: 'measure',
    execution: 'pure_projection',
    tools: ['polars'],
    inputs: {},
    outputs: { out: OUT },
    parameters: { n: { type: 'int', doc: '' } },
  };
  const operation = `op@${revision}`;
  const operations = {
    [operation]: {
      contract,
      origin: 'built-in',
      implementation: digestBytes(code),
      load: async () => ({ run: () => ({ outputs: { out: {} } }) }),
    },
  };
  const tool = {
    id: 'polars',
    enables: '',
    version: async () => version,
    repository: async () => digestBytes(repository),
  };
  const host = new Machine(
    { runtime: digestBytes(runtime), subjects: [], providers: [], tools: [{ tool, code: digestBytes(driver) }] },
    { folderOf: () => '.', memo: () => undefined },
  );
  const workload = {
    id: 'w',
    revision: 1,
    nodes: { [node]: { operation, with: { n } } },
    outputs: { out: `${node}.out` },
  };
  const plan = planRun(checkWorkload(plainSource('w', workload), operations), {}, limits);
  const environment = {
    host,
    executor: new LocalExecutor({ operations, machine: host }),
    store: await Store.open(folderBackend(root), () => {}),
    cache: true,
    jobs: 1,
  };
  return (await executePlan(plan, environment, { qualification: 'qualified', scenario: null })).nodeLogs[0].how;
}

test.each([
  [{ revision: 2 }, 'computed'],
  [{ code: 'b' }, 'computed'],
  [{ runtime: 'b' }, 'computed'],
  [{ driver: 'b' }, 'computed'],
  [{ repository: 'b' }, 'computed'],
  [{ version: '2' }, 'computed'],
  [{ n: 2 }, 'computed'],
  [{ limits: { max_rows: 5 } }, 'computed'],
  [{ node: 'renamed' }, 'reused'],
])('after a change of %j, a node is %s', async (change, expected) => {
  const root = folder();
  await how(root, {});
  expect([await how(root, {}), await how(root, change)]).toEqual(['reused', expected]);
});
