import { defineOperation } from '../../../src/sdk/index.js';
import { BASIS, SOURCE } from '../../git/index.js';
import { PART_INPUTS, PART_OUTPUTS } from '../anchored.js';
import { EXTENT, GROUPING, HISTORY_KIND, MERGED_TIPS, NAMES } from '../relations.js';

export default defineOperation({
  id: 'history-tail',
  revision: 1,
  summary: 'List the changes after an anchor commit, as history-base would have gone on.',
  family: 'source',
  kind: 'retrieve',
  execution: 'exact_read',
  tools: ['git'],
  skims: true,
  inputs: {
    ...PART_INPUTS,
    anchor: SOURCE,
    names: NAMES,
    tips: MERGED_TIPS,
    extent: EXTENT,
    grouping: GROUPING,
    basis: BASIS,
  },
  outputs: { ...PART_OUTPUTS, grouping: GROUPING, basis: BASIS },
  parameters: { history: HISTORY_KIND },
});
