import { append, compareUtf8, foldersAbove, sum } from '../../../src/sdk/index.js';
import { weightOfAge } from '../../history/index.js';
import type { Work, WorkDone } from './work.js';

export interface AskedFile {
  readonly path: string;
  readonly role: string;
  readonly isNew: boolean;
  readonly work: readonly Work[];
}

/** What one person has done to one changed file, or else in a `folder` that stands in for it. */
export interface Knowledge {
  readonly path: string;
  readonly folder: string | null;
  readonly work: readonly Work[];
  readonly score: number;
}

export interface Activity {
  /** Days since their last commit. */
  readonly idle: number;
  /** Their commits of late, to anything. */
  readonly commits: number;
}

export interface Reviewer {
  readonly author: string;
  readonly inferred: boolean;
  /** The best known first. */
  readonly knows: readonly Knowledge[];
  readonly score: number;
}

/** Everybody changes these, and learns little by it. */
const MINOR_ROLES = ['changelog', 'lockfile', 'generated', 'vendored'];
const MINOR_WEIGHT = 0.1;
const FOLDER_WEIGHT = 0.25;

/** Recent and small commits count most. The root lets knowing many of the files outweigh knowing one very well. */
const familiarity = (work: readonly Work[]) =>
  Math.sqrt(sum(work.map((it) => weightOfAge(it.age) / Math.sqrt(it.size))));

/** One who sent a single patch long ago is less likely to answer than one who is here every week. */
const presence = ({ idle, commits }: Activity) => Math.sqrt(weightOfAge(idle) * Math.sqrt(1 + commits));

/** Those who worked on a changed file come before those who only worked near one. */
export function rankReviewers(
  files: readonly AskedFile[],
  done: WorkDone,
  candidates: ReadonlyMap<string, Activity>,
): Reviewer[] {
  function byPerson(all: readonly Work[]) {
    const own = new Map<string, Work[]>();
    for (const work of all) for (const person of work.people) if (candidates.has(person)) append(own, person, work);
    return Array.from(own, ([person, work]) => ({ person, work, score: familiarity(work) }));
  }
  const inFolder = new Map<string, ReturnType<typeof byPerson>>();
  function knowersOf({ path, isNew, work }: AskedFile) {
    const people = byPerson(work);
    if (people.length > 0) return { folder: null, people };
    // Work anywhere in the repository says nothing of a file that has a history of its own.
    for (const folder of foldersAbove(path).filter((it) => isNew || it !== '.')) {
      if (!inFolder.has(folder)) inFolder.set(folder, byPerson(done.under(folder)));
      if (inFolder.get(folder)!.length > 0) return { folder, people: inFolder.get(folder)! };
    }
    return { folder: null, people };
  }

  const known = new Map<string, Knowledge[]>();
  for (const file of files) {
    const { folder, people } = knowersOf(file);
    const weight = (MINOR_ROLES.includes(file.role) ? MINOR_WEIGHT : 1) * (folder === null ? 1 : FOLDER_WEIGHT);
    for (const { person, work, score } of people)
      append(known, person, { path: file.path, folder, work, score: weight * score });
  }
  return Array.from(known, ([author, knows]) => ({
    author,
    inferred: knows.every(({ folder }) => folder !== null),
    knows: knows.sort((a, b) => b.score - a.score),
    score: sum(knows.map(({ score }) => score)) * presence(candidates.get(author)!),
  })).sort((a, b) => Number(a.inferred) - Number(b.inferred) || b.score - a.score || compareUtf8(a.author, b.author));
}
