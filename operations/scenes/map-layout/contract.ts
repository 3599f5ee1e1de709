import { defineOperation } from '../../../src/sdk/index.js';
import { CHANGES, FILES } from '../../git/index.js';
import { DISTRICTS, MAP_LIMITS, PLOTS } from '../map-relations.js';

export default defineOperation({
  id: 'map-layout',
  revision: 1,
  summary: 'Give each file a plot within its folder, by replaying how history added and deleted them.',
  family: 'relational',
  kind: 'visualize',
  execution: 'pure_projection',
  inputs: { changes: CHANGES, files: FILES },
  outputs: { plots: PLOTS, districts: DISTRICTS },
  parameters: {},
  limits: MAP_LIMITS,
});
