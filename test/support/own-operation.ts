import { folder, writeFiles } from './rig.js';

/**
 * A folder with a user's operation that has this body, and a workload `mine` in which it runs beside a node that lists
 * the folder. Gives the folder, and the arguments that run it.
 */
export function ownOperation(body, { preamble = '', contract = '' } = {}) {
  const cwd = writeFiles(folder(), {
    'own.ts': `import { defineOperation, defineRecord } from 'adit-miner/sdk';
${preamble}
export default defineOperation({
  id: 'own', revision: 1, summary: 'Own.', family: 'relational', kind: 'measure', execution: 'pure_projection',
  inputs: {}, parameters: {},
  outputs: { out: defineRecord({ id: 'out', revision: 1, fields: { text: { type: 'text' } } }) },
  ${contract}
  async run({ providers }) { ${body} },
});`,
    '.adit/workloads/mine.yaml': `{ schema: adit.workload.v1, id: mine, revision: 1, summary: Mine.,
  nodes: { own: { operation: own@1 }, list: { operation: source-snapshot@1 } },
  outputs: { out: own.out, files: list.files } }`,
  });
  return { cwd, args: ['mine', '--operations', 'own.ts', '--unqualified'] };
}
