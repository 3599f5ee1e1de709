// Walks along the main line, and shows each commit with only what was known before it.
import { pace, type RowOf } from '../../src/sdk/index.js';
import type { FileChange } from '../git/index.js';
import type { LANDINGS } from '../history/index.js';
import { readPastPatches } from './model/precedents.js';
import { Past } from './past/past.js';
import type { Timeline } from './past/timeline.js';
import { Needs, type Scene, type Site, sceneOf } from './scene.js';
import { type Edit, readEdit, readShift, type Shift } from './text/edit.js';
import { isSearched } from './text/kinds.js';
import { readPairs } from './text/read-pairs.js';
import { TreeText } from './text/tree-text.js';

export type Landing = RowOf<typeof LANDINGS>;

export interface Stop {
  readonly landing: Landing;
  readonly edits: readonly Edit[];
  readonly scene: Scene;
  /** False if the repository lacks a blob of the tree from which the walk set out. */
  readonly isTreeWhole: boolean;
}

type WantedTest = (landing: Landing, changes: readonly FileChange[]) => boolean;

/** No more commits than this are held at a time. */
const LEG = 320;

/** Each commit's changes: in full if it is wanted, and otherwise only as far as they move the tree's keys. */
async function readCommits({ git, source, index }: Site, landings: readonly Landing[], isWanted: WantedTest) {
  const links = landings.slice(1).map(({ commit }, at) => ({ commit, parent: landings[at]!.commit }));
  const changesOf = await git.fileChanges(source, links);
  const commits = landings.slice(1).map((landing) => {
    const changes = changesOf.get(landing.commit)!;
    const wanted = landing.position !== null && isWanted(landing, changes);
    return {
      landing,
      wanted,
      changes: wanted ? changes : changes.filter(({ path }) => isSearched(path)),
      shifts: [] as Shift[],
    };
  });
  const all = commits.flatMap((commit) => commit.changes.map((change) => ({ commit, change })));
  let done = 0;
  const shifts = await readPairs(
    git,
    source,
    all.map(({ change }) => change),
    (at, before, after) => {
      const { commit, change } = all[at]!;
      index.progress('Reading earlier commits', ++done, all.length);
      return (commit.wanted ? readEdit : readShift)(change, before, after);
    },
  );
  for (const [at, { commit }] of all.entries()) commit.shifts.push(shifts[at]!);
  return commits.map(({ landing, wanted, shifts }) => ({
    landing,
    shifts,
    edits: wanted ? (shifts as Edit[]) : undefined,
  }));
}

async function* replayLeg(
  site: Site,
  timeline: Timeline,
  landings: readonly Landing[],
  isWanted: WantedTest,
): AsyncGenerator<Stop> {
  const { git, index, source, partialClone, roleOf } = site;
  const commits = await readCommits(site, landings, isWanted);
  const total = commits.filter(({ edits }) => edits).length;
  if (total === 0) return;

  const [needs, scout] = [new Needs(), new Past(timeline)];
  for (const { landing, edits } of commits) {
    if (!edits) continue;
    scout.learnUpTo(landing.position!);
    needs.add(scout, edits, roleOf);
  }
  // A key that is too common at the start may become rare enough, but by no more files than the walk touches.
  const touched = new Set(commits.flatMap(({ shifts }) => shifts.map(({ path }) => path))).size;
  const wanted = new Map(Array.from(needs.keys, ([key, most]) => [key, most + touched]));
  const [postings, patches] = await Promise.all([
    index.postings({ ...source, commit: landings[0]!.commit }, partialClone, wanted),
    readPastPatches(git, source, needs.patches),
  ]);

  const [past, tree] = [new Past(timeline), new TreeText(postings)];
  let done = 0;
  for (const { landing, shifts, edits } of commits) {
    if (edits) {
      await pace(site.signal);
      index.progress('Judging earlier commits', ++done, total);
      past.learnUpTo(landing.position!);
      yield { landing, edits, scene: sceneOf(past, tree, patches, roleOf), isTreeWhole: postings.missing === 0 };
    }
    for (const shift of shifts) tree.apply(shift);
  }
}

/** `landings` follow each other, and the first only says where to start. */
export async function* replay(
  site: Site,
  timeline: Timeline,
  landings: readonly Landing[],
  isWanted: WantedTest,
): AsyncGenerator<Stop> {
  for (let start = 0; start < landings.length - 1; start += LEG)
    yield* replayLeg(site, timeline, landings.slice(start, start + LEG + 1), isWanted);
}
