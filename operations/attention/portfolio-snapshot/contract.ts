import { defineOperation } from '../../../src/sdk/index.js';
import { PORTFOLIO_PORTS, UNRUN } from '../relations.js';

export default defineOperation({
  id: 'portfolio-snapshot',
  revision: 1,
  summary: 'Pin the catalog, its qualifications, the latest runs, the tools, and the areas and policy in the config.',
  family: 'source',
  kind: 'retrieve',
  execution: 'probe',
  inputs: {},
  outputs: { ...PORTFOLIO_PORTS, unrun: UNRUN },
  parameters: {},
});
