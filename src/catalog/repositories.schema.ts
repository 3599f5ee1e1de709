import Type from 'typebox';
import { either, list, mapping, optional, text } from '../kernel/documents/builders.schema.js';
import type { TypeOf } from '../kernel/documents/definition.js';

const folder = Type.String({ minLength: 1 });
const url = optional(text('Where a worker that may fetch gets it from.'));
const entry = either([folder, mapping({ path: optional(folder), url, name: optional(text()) })], {
  description: 'A folder, relative to this file; a URL; or { name, path, url }.',
});
const SIZE = { minItems: 1, maxItems: 10_000 };

export const REPOSITORIES = either(
  [
    list(entry, SIZE),
    mapping({
      repositories: list(entry, { ...SIZE, description: 'List each folder on a line that starts with "- ".' }),
    }),
  ],
  { title: 'A list of repositories, alone or under "repositories"' },
);

export type RepositoryList = TypeOf<typeof REPOSITORIES>;
export type RepositoryEntry = TypeOf<typeof entry>;
