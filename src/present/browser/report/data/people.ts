import { historiesOf } from './history.js';
import { isUnder } from './names.js';
import type { Repository } from './repository.js';

export const activityOf = (repository: Repository, person: string) =>
  repository.last('activity')?.having('author', person)[0];

/** All who have a page, the busiest first. */
export function peopleOf(repository: Repository): string[] {
  const sheets = [repository.last('people'), repository.last('authorship'), historiesOf(repository)[0]?.commits[0]];
  return [...new Set(sheets.flatMap((sheet) => sheet?.items.map(({ author }) => author) ?? []))];
}

export interface Knower {
  readonly author: string;
  /** Their commits to each file of the folder, added up. */
  readonly edits: number;
  readonly share: number;
  /** The files of which they are the main author. */
  readonly files: number;
  /** Days since their last edit in the folder. */
  readonly age: number;
}

/** Who has worked in a folder, those with most edits first. */
export function knowersOf(repository: Repository, folder: string): Knower[] {
  const work = repository.last('authorship')?.items.filter(({ path }) => isUnder(path, folder)) ?? [];
  const owned = repository.last('owners')?.items.filter(({ path }) => isUnder(path, folder)) ?? [];
  const filesOf = Map.groupBy(owned, ({ author }) => author);
  const sumOf = (items: typeof work) => items.reduce((sum, { revisions }) => sum + revisions, 0);
  const total = sumOf(work);
  return Array.from(
    Map.groupBy(work, ({ author }) => author),
    ([author, items]) => ({
      author,
      edits: sumOf(items),
      share: sumOf(items) / total,
      files: filesOf.get(author)?.length ?? 0,
      age: items.reduce((least, { age }) => Math.min(least, age), Number.POSITIVE_INFINITY),
    }),
  ).sort((a, b) => b.edits - a.edits);
}
