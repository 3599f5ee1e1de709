// The tables of `adit sql`. Each `doc` is what the command lists as the column's meaning.
import { type ColumnTypes, defineRelation, type OrderTerm } from '../../src/sdk/index.js';
import { SECONDS } from './sql-types.js';

const table = <const C extends ColumnTypes>(name: string, columns: C, key: (keyof C & string)[], order?: OrderTerm[]) =>
  defineRelation({ id: `adit.sql.${name}`, revision: 1, columns, key, order });

const commits = table(
  'commits',
  {
    commit: { type: 'text', doc: 'The id of each commit that is no merge.' },
    author: { type: 'text', doc: 'The person who wrote it, as in people.' },
    time: { type: 'int', unit: SECONDS, doc: 'When it was written, in UTC.' },
    subject: { type: 'text', doc: 'The first line of its message.' },
    role: { type: 'text', doc: 'ordinary, or bot, release, bulk, sweep…' },
    fix: { type: 'bool', doc: 'Whether its subject names a fix or bug.' },
    age: { type: 'int', unit: 'days', doc: 'Whole days from then to HEAD, or --rev.' },
    nth: { type: 'int', doc: "1 for its author's first commit, then 2…" },
    coauthors: { type: 'text', nullable: true, doc: 'Its other authors, as "A; B", or null.' },
    position: { type: 'int', doc: 'Its place in history. The oldest has 0.' },
  },
  ['position'],
  [{ column: 'position', descending: true }],
);

const changes = table(
  'changes',
  {
    commit: { type: 'text', doc: 'A commit, once for each file it changed.' },
    path: { type: 'path', doc: "The file's name today, or its last name." },
    added: { type: 'int', nullable: true, doc: 'Lines added. Null for a binary file.' },
    deleted: { type: 'int', nullable: true, doc: 'Lines deleted. Null for a binary file.' },
    status: { type: 'text', doc: 'A added, M modified, D deleted, R renamed.' },
    path_then: { type: 'path', doc: "The file's name in that commit." },
    live: { type: 'bool', doc: 'Whether this file still exists.' },
  },
  ['commit', 'path_then'],
);

const files = table(
  'files',
  {
    path: { type: 'path', doc: 'Each file that exists today.' },
    role: { type: 'text', doc: 'source, test, docs, generated, manifest…' },
    lines: { type: 'int', nullable: true, doc: 'Its lines. Null if it is not text.' },
    included: { type: 'bool', doc: 'False if the config excludes it.' },
  },
  ['path'],
);

const people = table(
  'people',
  {
    person: { type: 'text', doc: 'Each author or co-author, by one name.' },
    email: { type: 'text', doc: 'Their main address.' },
    bot: { type: 'bool', doc: 'Whether it is a bot.' },
    commits: { type: 'int', doc: 'The commits that have them as author.' },
    coauthored: { type: 'int', doc: 'Those that have them as a co-author.' },
    first_time: { type: 'int', nullable: true, unit: SECONDS, doc: 'When the first of all these was written.' },
    last_time: { type: 'int', nullable: true, unit: SECONDS, doc: 'When the last was.' },
    idle: { type: 'int', unit: 'days', doc: 'The age of their last commit, in days.' },
  },
  ['person'],
);

const pairs = table(
  'pairs',
  {
    file_a: { type: 'path', doc: 'One of two files that changed together.' },
    file_b: { type: 'path', doc: 'The other, which sorts after it.' },
    support: { type: 'int', doc: 'The commits that changed both.' },
    ordinary: { type: 'int', doc: 'Those of them whose role is ordinary.' },
    commits_a: { type: 'int', doc: 'The commits that changed file_a.' },
    commits_b: { type: 'int', doc: 'The commits that changed file_b.' },
    role_a: { type: 'text', doc: 'The role of file_a.' },
    role_b: { type: 'text', doc: 'The role of file_b.' },
  },
  ['file_a', 'file_b'],
);

const imports = table(
  'imports',
  {
    path: { type: 'path', doc: 'A file, once for each import in it.' },
    line: { type: 'int', doc: "The import's line, from 1." },
    name: { type: 'text', doc: 'What is imported, as it is written.' },
    ecosystem: { type: 'text', doc: 'Such as npm, python, go, cargo or jvm.' },
    resolution: { type: 'text', doc: 'resolved, external, unresolved, ambiguous.' },
    target: { type: 'path', nullable: true, doc: 'The file that it means, or null.' },
    target_package: { type: 'text', nullable: true, doc: 'The package here, if it is no one file.' },
  },
  [],
);

const functions = table(
  'functions',
  {
    path: { type: 'path', doc: 'A file, once for each function in it.' },
    name: { type: 'text', doc: "The function's name." },
    scope: { type: 'text', nullable: true, doc: 'The type or function around it, or null.' },
    line: { type: 'int', doc: 'Its first line, from 1.' },
    end_line: { type: 'int', doc: 'Its last line.' },
    complexity: { type: 'int', doc: "McCabe's: 1, and one for each branch." },
    nesting: { type: 'int', doc: 'How deep its branches and loops lie.' },
    revisions: { type: 'int', doc: 'The commits that added or changed it.' },
    authors: { type: 'int', doc: 'The people who wrote those commits.' },
    role: { type: 'text', doc: "Its file's role." },
  },
  [],
  [{ column: 'path' }, { column: 'line' }],
);

export const TABLES = { commits, changes, files, people, pairs, imports, functions } as const;

/** What the contract of each operation that makes a table starts with. */
export const TABLE_MAKER = {
  revision: 1,
  family: 'relational',
  kind: 'join',
  execution: 'pure_projection',
  parameters: {},
} as const;
