import { defineOperation } from '../../../src/sdk/index.js';
import { ALLOW_SHALLOW, BASE } from '../../git/index.js';
import { CORPUS_LIMITS, CORPUS_PORTS } from '../../source/index.js';
import { SIDES } from '../relations.js';

export default defineOperation({
  id: 'change-sides',
  revision: 1,
  summary: 'Pin the code before and after a change. With no change named, there is nothing before.',
  family: 'source',
  kind: 'retrieve',
  execution: 'probe',
  seesWorkTree: ({ staged, as_check }) => staged || as_check,
  tools: ['git'],
  inputs: CORPUS_PORTS,
  outputs: { ...CORPUS_PORTS, old_corpus: CORPUS_PORTS.corpus, old_files: CORPUS_PORTS.files, sides: SIDES },
  parameters: {
    base: { ...BASE, doc: 'Count only what is new since the merge base with this revision.' },
    staged: {
      type: 'bool',
      default: false,
      callerOnly: true,
      doc: 'Read what is staged, and count only what is new since HEAD, or since --base.',
    },
    as_check: {
      type: 'bool',
      default: false,
      doc: 'Take the change as check does: by default the work tree against HEAD, and with --base only commits.',
    },
    allow_shallow: { ...ALLOW_SHALLOW, doc: 'Accept a --base whose history is shallow, as a partial result.' },
  },
  limits: CORPUS_LIMITS,
});
