import { defineOperation, defineRecord } from '../../../src/sdk/index.js';
import { CORPUS_PARAMETERS, CORPUS_PORTS } from '../corpus.js';
import { FACTS, IMPORTS, MEMBERS, PARSED } from '../relations.js';
import { DEFINITIONS, REFERENCES, USES } from './relations.js';

const RECEIPT = defineRecord({
  id: 'adit.symbols.receipt',
  revision: 1,
  fields: {
    files: { type: 'int', doc: 'Of code.' },
    observed: { type: 'int', doc: 'References.' },
    inferred: { type: 'int' },
    ambiguous: { type: 'int', doc: 'Uses of a name that too many files define. They have no row.' },
  },
});

export default defineOperation({
  id: 'symbols-link',
  revision: 1,
  summary: 'Find what each file of code defines, and lead each use of such a name to its definition.',
  family: 'source',
  kind: 'index',
  execution: 'exact_read',
  tools: ['git', 'ast-grep'],
  inputs: { ...CORPUS_PORTS, facts: FACTS, imports: IMPORTS, members: MEMBERS },
  outputs: { definitions: DEFINITIONS, references: REFERENCES, uses: USES, parsed: PARSED, receipt: RECEIPT },
  parameters: {
    name: { type: 'text', optional: true, doc: 'Only the symbols of this name, such as parse or Parser.parse.' },
    paths: { ...CORPUS_PARAMETERS.paths, doc: 'Only the symbols that these files and folders define. Default: all.' },
    only_uses: {
      type: 'bool',
      default: false,
      doc: 'Give only uses, and only for the languages in which one file can use another with no import.',
    },
  },
  limits: { max_rows: 20_000_000 },
});
