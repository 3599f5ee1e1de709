import {
  Frame,
  foldersAbove,
  joinPath,
  numberColumn,
  type RecordOf,
  sortedUnique,
  stringColumn,
} from '../../src/sdk/index.js';
import type { GitProvider } from './git-provider.js';
import { FILES, IGNORED_REVS, missingBlobs, type PARTIAL_CLONE } from './relations.js';
import type { GitSource, RuleFile, TreeEntry } from './types.js';

const IGNORE_REVS = '.git-blame-ignore-revs';
const ATTRIBUTES = ['linguist-generated', 'linguist-vendored', 'linguist-documentation'];
const MOST_BYTES = 2 ** 24;

function asFlag(value: string | undefined): number {
  if (value === undefined || value === 'unspecified') return Number.NaN;
  return value === 'unset' || value === 'false' ? 0 : 1;
}

export const isAttributeFile = (path: string) => /(^|\/)\.gitattributes$/.test(path);
const usesLinguist = (rules: readonly { text: string | undefined }[]) =>
  rules.some(({ text }) => text?.includes('linguist-'));

function asFiles(paths: readonly string[], stated: readonly string[][]) {
  const flag = (attribute: number) => numberColumn(paths.map((_, row) => asFlag(stated[row]?.[attribute])));
  return new Frame(FILES, { path: stringColumn(paths), generated: flag(0), vendored: flag(1), documentation: flag(2) });
}

/** `rules` are the attribute files that may bear on the paths. */
async function withAttributes(
  git: GitProvider,
  source: GitSource,
  paths: readonly string[],
  rules: readonly { path: string; text: string | undefined }[],
) {
  const marked = rules.filter(({ text }) => text?.[0] === '\ufeff').map(({ path }) => path);
  return asFiles(paths, usesLinguist(rules) ? await git.attributes(source, paths, ATTRIBUTES, marked) : []);
}

/** Every file of the basis. */
export async function allFiles(git: GitProvider, source: GitSource, blobs: RecordOf<typeof PARTIAL_CLONE>) {
  const tree = await git.tree(source);
  const isRules = ({ path, kind }: TreeEntry) => kind === 'file' && isAttributeFile(path);
  const entries = tree.filter(isRules);
  const texts = await git.blobs(
    source,
    entries.map(({ id }) => id),
  );
  const rules = entries.map(({ path }, index) => ({ path, text: texts[index] }));
  const unread = texts.filter((text) => text === undefined).length;
  return {
    files: await withAttributes(git, source, [...new Set(tree.map(({ path }) => path))], rules),
    omissions: missingBlobs(blobs, 'Attribute files that were not read', unread),
  };
}

/** The same for a few files, at a cost that does not grow with the tree. */
export async function filesNamed(git: GitProvider, source: GitSource, paths: readonly string[]) {
  const names = sortedUnique(paths.flatMap(foldersAbove)).map((folder) => joinPath(folder, '.gitattributes')!);
  const wanted = names.map((path) => ({ commit: source.commit, path }));
  const texts = wanted.length > 0 ? await git.filesAt(source, wanted, MOST_BYTES) : [];
  return withAttributes(
    git,
    source,
    paths,
    names.map((path, index) => ({ path, text: texts[index] })),
  );
}

/** The same for files that need be in no commit, by the attribute files beside them. */
export async function filesUnder(git: GitProvider, rules: readonly RuleFile[], paths: readonly string[]) {
  return asFiles(paths, usesLinguist(rules) ? await git.attributesBy(rules, paths, ATTRIBUTES) : []);
}

/** The commits that `.git-blame-ignore-revs` lists at the basis. */
export async function ignoredRevs(git: GitProvider, source: GitSource, blobs: RecordOf<typeof PARTIAL_CLONE>) {
  const entry = (await git.tree(source, IGNORE_REVS)).find(({ path, kind }) => path === IGNORE_REVS && kind === 'file');
  const [text] = entry ? await git.blobs(source, [entry.id]) : [''];
  const ids = text?.toLowerCase().match(/(?<=^[ \t\ufeff]{0,16})[0-9a-f]{40}(?:[0-9a-f]{24})?\b/gm) ?? [];
  return {
    ignored_revs: Frame.fromRows(
      IGNORED_REVS,
      sortedUnique(ids).map((commit) => ({ commit })),
    ),
    omissions: missingBlobs(blobs, `${IGNORE_REVS} was not read`, text === undefined ? 1 : 0),
  };
}
