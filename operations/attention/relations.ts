import { defineRecord, defineRelation } from '../../src/sdk/index.js';

const TEXT = { type: 'text' } as const;
const MAYBE = { type: 'text', nullable: true } as const;
const FILE = { type: 'path', nullable: true, doc: 'The file that defines it, if that is in the repository.' } as const;

export const PORTFOLIO_PORTS = {
  subjects: defineRelation({
    id: 'adit.portfolio.subjects',
    revision: 1,
    columns: {
      subject: TEXT,
      kind: { ...TEXT, doc: 'workload or operation.' },
      state: { ...TEXT, doc: 'As `workloads status` gives it.' },
      why: TEXT,
      qualification_id: { ...MAYBE, doc: 'The id of its test, if any scenario did not pass.' },
      file: FILE,
    },
    key: ['subject'],
  }),
  claims: defineRelation({
    id: 'adit.portfolio.claims',
    revision: 1,
    columns: { subject: TEXT, claim: { ...TEXT, doc: 'needs (a tool), or owns (an area).' }, object: TEXT },
    key: ['subject', 'claim', 'object'],
  }),
  scenarios: defineRelation({
    id: 'adit.portfolio.scenarios',
    revision: 1,
    columns: { subject: TEXT, scenario: TEXT, required: { type: 'bool' }, verdict: TEXT, run_id: MAYBE, file: FILE },
    key: ['subject', 'scenario'],
  }),
  runs: defineRelation({
    id: 'adit.portfolio.runs',
    revision: 1,
    columns: {
      subject: TEXT,
      run_id: TEXT,
      scope: { ...TEXT, doc: 'A digest of the arguments that the run was given.' },
      latest: { type: 'bool' },
      completeness: TEXT,
      stale: { ...MAYBE, doc: 'Why, if it is.' },
      command: TEXT,
      built_in: { type: 'bool', doc: 'Whether its workload comes with adit.' },
    },
    key: ['subject', 'scope'],
    order: [{ column: 'latest', descending: true }],
  }),
  capabilities: defineRelation({
    id: 'adit.portfolio.capabilities',
    revision: 1,
    columns: { tool: TEXT, version: { ...MAYBE, doc: 'Null if it is missing.' } },
    key: ['tool'],
  }),
  policy: defineRecord({
    id: 'adit.portfolio.policy',
    revision: 1,
    fields: {
      surfaces: { type: 'list', of: TEXT },
      exclude: { type: 'map', of: TEXT, doc: 'Names or globs, each with its reason.' },
    },
  }),
} as const;

export const UNRUN = defineRelation({
  id: 'adit.portfolio.unrun',
  revision: 1,
  columns: { subject: TEXT, command: { ...TEXT, doc: 'A run that would look for work, and has not been made.' } },
  key: ['subject', 'command'],
});
