import { defineOperation, defineRecord, defineRelation } from '../../../src/sdk/index.js';
import { CORPUS_PARAMETERS, CORPUS_PORTS } from '../corpus.js';
import { FACTS, IMPORTS, MEMBERS, PACKAGES, PARSED, SKIPPED } from '../relations.js';

const LANGUAGES = defineRelation({
  id: 'adit.imports.languages',
  revision: 1,
  columns: {
    language: { type: 'text' },
    files: { type: 'int' },
    parsed: { type: 'int', doc: 'Files, without a syntax error.' },
    resolved: { type: 'int', doc: 'This and the rest count imports.' },
    external: { type: 'int' },
    unresolved: { type: 'int' },
    ambiguous: { type: 'int' },
  },
  key: ['language'],
  order: [{ column: 'files', descending: true }],
});

const RECEIPT = defineRecord({
  id: 'adit.imports.receipt',
  revision: 1,
  fields: {
    files: { type: 'int', doc: 'Of code.' },
    resolved: { type: 'int' },
    external: { type: 'int' },
    unresolved: { type: 'int' },
    ambiguous: { type: 'int' },
  },
});

export default defineOperation({
  id: 'imports-resolve',
  revision: 1,
  summary: "Resolve each import to a file or a package, by its language's rules and the manifests.",
  family: 'source',
  kind: 'index',
  execution: 'exact_read',
  tools: ['git'],
  inputs: { ...CORPUS_PORTS, facts: FACTS, parsed: PARSED },
  outputs: {
    imports: IMPORTS,
    packages: PACKAGES,
    members: MEMBERS,
    files: PARSED,
    languages: LANGUAGES,
    skipped: SKIPPED,
    receipt: RECEIPT,
  },
  parameters: {
    paths: { ...CORPUS_PARAMETERS.paths, doc: 'Only the imports in these files and folders. Default: all.' },
  },
});
