import Type from 'typebox';
import {
  byName,
  either,
  exactly,
  flag,
  list,
  mapping,
  optional,
  orNull,
  text,
} from '../kernel/documents/builders.schema.js';
import type { TypeOf } from '../kernel/documents/definition.js';

const name = Type.String({
  pattern: '^[A-Za-z0-9][\\w-]{0,63}$',
  description: 'A name is letters, digits, hyphens and underscores.',
});

const content = mapping({
  text: optional(text()),
  mode: optional(Type.Enum(['file', 'executable', 'symlink', 'gitlink'])),
});

const file = either([text(), Type.Null(), content], {
  description: "The file's text, { text, mode }, or nothing for an edit of its last line.",
});

const commit = mapping({
  /** A tag for the commit. A scenario writes `@label` for its id. */
  label: optional(name),
  branch: optional(name),
  /** The branch that a new one starts from. */
  from: optional(name),
  merge: optional(list(name, { description: 'A list of branches. Each brings the files that it has changed.' })),
  message: optional(text()),
  author: optional(
    Type.String({ pattern: '^[^<>\\n\\u0000]+ <[^<>\\n\\u0000]*>$', description: 'Write NAME <EMAIL>.' }),
  ),
  /** In UTC. Without one, a commit comes an hour after the last. */
  date: optional(
    Type.String({
      pattern: '^\\d{4}-\\d\\d-\\d\\d(T\\d\\d:\\d\\d:\\d\\dZ)?$',
      description: 'Write 2024-03-31 or 2024-03-31T12:00:00Z.',
    }),
  ),
  rename: optional(byName(text(), { description: 'OLD: NEW' })),
  delete: optional(list(text())),
  write: optional(
    either([list(text()), byName(file)], {
      description: 'Paths to add or edit, or PATH: CONTENT. f{1..3} is f1, f2 and f3.',
    }),
  ),
  repeat: optional(Type.Integer({ minimum: 1, maximum: 20_000 })),
});

const damage = mapping(
  { label: text(), object: Type.Enum(['commit', 'tree']) },
  { description: 'Removes an object of a labelled commit.' },
);

const edits = byName(orNull(text()), { description: 'PATH: TEXT, or null to delete it.' });
const workTree = mapping(
  { staged: optional(edits), unstaged: optional(edits) },
  { description: 'Checks main out, stages some files, and then writes others.' },
);

export const FIXTURE = mapping(
  {
    schema: optional(exactly('adit.fixture.v1')),
    summary: optional(text()),
    repository: optional(flag('With false, a plain folder.')),
    object_format: optional(Type.Enum(['sha1', 'sha256'])),
    commits: optional(list(commit, { description: 'Oldest first.' })),
    shallow_at: optional(text('Makes a shallow clone whose oldest commit has this label.')),
    damage: optional(damage),
    work_tree: optional(workTree),
    repositories: optional(
      byName(Type.Ref('#'), {
        description: 'NAME: FIXTURE, each built in a folder of that name.',
        maxProperties: 100,
        propertyNames: name,
      }),
    ),
  },
  { title: 'An adit fixture: a declarative git history' },
);

/** A git history. The same fixture always gives the same commit ids. */
export interface Fixture extends TypeOf<typeof FIXTURE> {
  /** Stated here because a definition cannot name its own type. */
  readonly repositories?: Readonly<Record<string, Fixture>>;
}

export type FixtureCommit = TypeOf<typeof commit>;
export type FixtureFile = TypeOf<typeof file>;
export type FileMode = NonNullable<TypeOf<typeof content>['mode']>;
