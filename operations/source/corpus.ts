import { defineRecord, defineRelation } from '../../src/sdk/index.js';

export const CORPUS = defineRecord({
  id: 'adit.source.corpus',
  revision: 1,
  fields: {
    commit: { type: 'text', nullable: true, doc: 'Null for the work tree.' },
    object_format: { type: 'choice', of: ['sha1', 'sha256'] },
    max_file_bytes: { type: 'int' },
  },
});

export const SOURCE_FILES = defineRelation({
  id: 'adit.source.files',
  revision: 1,
  columns: {
    path: { type: 'path' },
    kind: { type: 'text', doc: 'file; or symlink, submodule, oversized, unreadable, too_deep or too_many.' },
    content_id: { type: 'text', nullable: true, doc: 'The git blob id of its bytes, if they were asked for.' },
  },
  key: ['path'],
});

export const CORPUS_PORTS = { corpus: CORPUS, files: SOURCE_FILES } as const;

export const CORPUS_PARAMETERS = {
  paths: { type: 'list', of: { type: 'path' }, default: [], doc: 'Only these files and folders. Default: all.' },
  contents: {
    type: 'choice',
    of: ['all', 'markdown', 'docs', 'code'],
    default: 'all',
    doc: 'The files whose content is pinned. The rest are only listed.',
  },
  max_file_bytes: { type: 'int', min: 1, max: 2 ** 26, default: 2 ** 22, doc: 'Leave larger files out.' },
} as const;

export const CORPUS_LIMITS = { max_files: 250_000, max_rows: 2_000_000, max_depth: 64 } as const;

export const SPAN = {
  line: { type: 'int', doc: 'From 1.' },
  start_byte: { type: 'int', doc: 'From 0, at the start of the file.' },
  end_byte: { type: 'int', doc: 'Exclusive.' },
} as const;
