import { defineOperation, defineRelation } from '../../../src/sdk/index.js';

const TOOLS = defineRelation({
  id: 'adit.environment.tools',
  revision: 1,
  columns: {
    name: { type: 'text' },
    version: { type: 'text', nullable: true, doc: 'Null if it is not available.' },
    available: { type: 'bool' },
    enables: { type: 'text', doc: 'What works only with it.' },
    digest: { type: 'text', nullable: true, doc: "The BLAKE3 of an outside program's file." },
    problem: { type: 'text', nullable: true, doc: 'Why it is not available, and what to do.' },
  },
  key: ['name'],
});

export default defineOperation({
  id: 'tools-discover',
  revision: 1,
  summary: 'Ask each program and library that adit can use for its version.',
  family: 'source',
  kind: 'retrieve',
  execution: 'probe',
  inputs: {},
  outputs: { tools: TOOLS },
  parameters: {},
  limits: { max_time_ms: 60_000 },
});
