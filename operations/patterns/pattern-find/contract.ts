import { defineOperation, defineRecord } from '../../../src/sdk/index.js';
import { SETTINGS } from '../../history/index.js';
import { CORPUS_PARAMETERS, CORPUS_PORTS, LANGUAGES } from '../../source/index.js';
import { HITS, RECIPE, SPECIMENS } from '../relations.js';

const LANGUAGE_NAMES = LANGUAGES.filter(({ dialectOf }) => !dialectOf).map(({ name }) => name);
const GLOBS = { type: 'list', of: { type: 'text' }, default: [] } as const;

const RECEIPT = defineRecord({
  id: 'adit.patterns.search-receipt',
  revision: 1,
  fields: { files: { type: 'int' }, kept: { type: 'int' }, excluded: { type: 'int' } },
});

export default defineOperation({
  id: 'pattern-find',
  revision: 1,
  summary: 'Find the matches of an ast-grep pattern, a rule or a text, and keep each or say why not.',
  family: 'source',
  kind: 'search',
  execution: 'exact_read',
  tools: ['git', 'ast-grep'],
  inputs: { ...CORPUS_PORTS, settings: SETTINGS },
  outputs: { hits: HITS, specimens: SPECIMENS, recipe: RECIPE, receipt: RECEIPT },
  parameters: {
    pattern: { type: 'text', doc: 'An ast-grep pattern, in single quotes.' },
    language: { type: 'text', doc: `One of ${LANGUAGE_NAMES.join(', ')}.` },
    rule: { type: 'bool', default: false, doc: 'Read the pattern as an ast-grep rule, in YAML or JSON.' },
    text: { type: 'bool', default: false, doc: 'Search for the pattern as a text. A hit is a function that has it.' },
    text_regex: { type: 'bool', default: false, doc: 'As --text, with a regular expression in RE2 syntax.' },
    paths: CORPUS_PARAMETERS.paths,
    glob: { ...GLOBS, doc: 'Search only the files that match. Can be repeated.' },
    exclude: { ...GLOBS, doc: 'Exclude the hits in files that match. Can be repeated.' },
  },
  limits: { max_matches: 1_000 },
});
