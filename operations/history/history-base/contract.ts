import { defineOperation } from '../../../src/sdk/index.js';
import { BASIS, EVENTS, WINDOW } from '../../git/index.js';
import { PART_INPUTS, PART_OUTPUTS } from '../anchored.js';
import { EXTENT, GROUPING, HISTORY_KIND, MERGED_TIPS } from '../relations.js';

export default defineOperation({
  id: 'history-base',
  revision: 1,
  summary: 'List the changes up to an anchor commit, with their files, their roles, and what each path names.',
  family: 'source',
  kind: 'retrieve',
  execution: 'exact_read',
  tools: ['git'],
  inputs: PART_INPUTS,
  outputs: { ...PART_OUTPUTS, commits: EVENTS, tips: MERGED_TIPS, extent: EXTENT, grouping: GROUPING, basis: BASIS },
  parameters: { window: WINDOW, history: HISTORY_KIND },
});
