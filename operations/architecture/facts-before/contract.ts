import { defineOperation } from '../../../src/sdk/index.js';
import { CORPUS_PORTS, FACTS, PARSED } from '../../source/index.js';

export default defineOperation({
  id: 'facts-before',
  revision: 1,
  summary: 'Give the facts from before a change: those of the old versions, and of the files that it left alone.',
  family: 'relational',
  kind: 'traverse',
  execution: 'pure_projection',
  inputs: { files: CORPUS_PORTS.files, facts: FACTS, parsed: PARSED, old_facts: FACTS, old_parsed: PARSED },
  outputs: { facts: FACTS, parsed: PARSED },
  parameters: {},
});
