import { Frame, numberColumn, type Run, sortedUnique, stringColumn } from '../../../src/sdk/index.js';
import { FILES, missingBlobs } from '../relations.js';
import type contract from './contract.js';

const IGNORE_REVS = '.git-blame-ignore-revs';
const ATTRIBUTES = ['linguist-generated', 'linguist-vendored', 'linguist-documentation'];

function asFlag(value: string | undefined): number {
  if (value === undefined || value === 'unspecified') return Number.NaN;
  return value === 'unset' || value === 'false' ? 0 : 1;
}

export const run: Run<typeof contract> = async ({ inputs: { source, blobs }, providers: { git } }) => {
  const tree = await git.tree(source);
  const paths = [...new Set(tree.map(({ path }) => path))];
  const special = tree.filter(
    ({ path, kind }) => kind === 'file' && (path === IGNORE_REVS || /(^|\/)\.gitattributes$/.test(path)),
  );
  const texts = await git.blobs(
    source,
    special.map(({ id }) => id),
  );
  const unread = texts.filter((text) => text === undefined).length;

  const usesLinguist = special.some(({ path }, index) => path !== IGNORE_REVS && texts[index]?.includes('linguist-'));
  const marked = special.flatMap(({ path }, index) =>
    path !== IGNORE_REVS && texts[index]?.[0] === '\ufeff' ? path : [],
  );
  const stated = usesLinguist ? await git.attributes(source, paths, ATTRIBUTES, marked) : [];
  const flag = (attribute: number) => numberColumn(paths.map((_, row) => asFlag(stated[row]?.[attribute])));
  const listed = texts[special.findIndex(({ path }) => path === IGNORE_REVS)] ?? '';
  const ignored = sortedUnique(
    listed.toLowerCase().match(/(?<=^[ \t\ufeff]{0,16})[0-9a-f]{40}(?:[0-9a-f]{24})?\b/gm) ?? [],
  );
  return {
    outputs: {
      files: new Frame(FILES, {
        path: stringColumn(paths),
        generated: flag(0),
        vendored: flag(1),
        documentation: flag(2),
      }),
      ignored_revs: ignored.map((commit) => ({ commit })),
    },
    omissions: missingBlobs(blobs, 'Attribute and ignore-revs files that were not read', unread),
    consumption: { files: paths.length },
  };
};
