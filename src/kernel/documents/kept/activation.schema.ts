import Type from 'typebox';
import { byName, exactly, flag, openMapping, orNull, text } from '../builders.schema.js';
import type { TypeOf } from '../definition.js';
import { digest } from './staging.schema.js';

const objectId = Type.String({ pattern: '^[0-9a-f]{40}([0-9a-f]{24})?$' });

const state = openMapping({
  head: orNull(objectId, { description: 'Null on a branch with no commit yet.' }),
  branch: orNull(text(), { description: 'The ref that HEAD names. Null if it is detached.' }),
  refs: byName(orNull(objectId), { description: 'The watched refs, by full name. Null for one that is absent.' }),
  index: orNull(digest, { description: 'Of its paths, stages, modes and objects. Null if there is no work tree.' }),
  is_conflicted: flag(),
});

export const GIT_CURSOR = openMapping(
  {
    schema: exactly('adit.git-cursor.v1'),
    cursor_id: digest,
    after: orNull(digest, { description: 'The transition that was acknowledged. Null for the first cursor.' }),
    state,
  },
  { title: 'adit.git-cursor.v1: the state of a repository that has been dealt with' },
);

export type RepositoryState = TypeOf<typeof state>;
export type Cursor = TypeOf<typeof GIT_CURSOR>;
