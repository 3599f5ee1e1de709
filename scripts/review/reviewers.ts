// Asks `adit reviewers` about real changes, and compares its answer with who reviewed, merged or next changed them.
import { basename } from 'node:path';
import { type IDENTITIES, personFinder } from '../../operations/history/authors.js';
import authorsContract from '../../operations/history/git-authors/contract.js';
import { run as readAuthors } from '../../operations/history/git-authors/run.js';
import peopleContract from '../../operations/history/git-people/contract.js';
import { run as readPeople } from '../../operations/history/git-people/run.js';
import { activePeople, ageInDays, BULK_FILES, isTooling, QUIET_DAYS } from '../../operations/history/index.js';
import { joinMoves } from '../../operations/review/moves.js';
import { type Activity, type AskedFile, rankReviewers } from '../../operations/review/reviewer-rank/rank.js';
import { creditFinder, WorkDone } from '../../operations/review/reviewer-rank/work.js';
import { compareUtf8, type Frame } from '../../src/sdk/index.js';
import { openClone } from '../train/site.js';
import { readMainLine } from './main-line.js';
import { type Clone, pastBefore, percent, perform } from './replay.js';

const LENGTHS = [1, 3, 5];
/** A larger branch is not one change. */
const MOST_COMMITS = 50;

async function openPeople({ site: { git, source } }: Clone) {
  const inputs = { source, blobs: { partial_clone: null }, settings: {} };
  const providers = { git };
  const people = await perform(peopleContract, readPeople, { inputs, providers });
  const identities: Frame<typeof IDENTITIES> = people.identities;
  const call = { inputs: { ...inputs, identities }, providers };
  const { authors } = await perform(authorsContract, readAuthors, call);
  return {
    creditOf: creditFinder(authors),
    personOf: personFinder(identities),
    humans: activePeople(identities, Number.POSITIVE_INFINITY),
  };
}

/** The baseline. */
function byCommits(files: readonly AskedFile[], isCandidate: (person: string) => boolean): string[] {
  const counts = new Map<string, number>();
  for (const people of new Map(files.flatMap(({ work }) => work.map((it) => [it.commit, it.people]))).values())
    for (const person of people.filter(isCandidate)) counts.set(person, (counts.get(person) ?? 0) + 1);
  return [...counts].sort(([a, ofA], [b, ofB]) => ofB - ofA || compareUtf8(a, b)).map(([person]) => person);
}

export async function measure(folder: string, sample: number): Promise<void> {
  const clone = await openClone(folder, 'commits');
  const { timeline, site } = clone;
  const { git, source, roleOf } = site;
  const { creditOf, personOf, humans } = await openPeople(clone);
  const ids = timeline.changes.map((_, at) => timeline.commitOf(at));
  const [credits, placeOf] = [ids.map(creditOf), new Map(ids.map((id, at) => [id, at]))];
  const cases = { reviewed: [], merged: [], 'next changed': [] } as Record<string, Record<string, number>[]>;

  for (const { commit, parent, time, landed, mergers, reviewers } of readMainLine(folder)) {
    const places = landed.flatMap((id) => placeOf.get(id) ?? []);
    if (places.length === 0 || places.length > MOST_COMMITS) continue;
    const [start, after] = [Math.min(...places), timeline.changes[Math.max(...places)]!.end];
    const landing = { commit, parent, position: timeline.changes[start]!.position };
    const own = new Set(places.flatMap((at) => credits[at]?.people ?? []));
    const isOther = (person: string) => humans.has(person) && !own.has(person);
    const peopleOf = (contacts: readonly string[]) => contacts.map((it) => personOf(it).author);
    const truths: Record<string, string[]> = { reviewed: peopleOf(reviewers), merged: peopleOf(mergers) };
    const isWanted = (kind: string) => cases[kind]!.length < sample && (truths[kind]?.some(isOther) ?? true);
    if (![...own].some((it) => humans.has(it)) || !Object.keys(cases).some(isWanted)) continue;

    const changes = await git.since({ ...source, commit: landing.commit }, landing.parent);
    if (changes.length === 0 || changes.length > BULK_FILES) continue;
    const paths = (await git.tree({ ...source, commit: landing.parent })).map(({ path }) => path);
    const past = pastBefore(clone, landing, paths);
    const done = new WorkDone({ ...past, time, creditOf });
    const files = joinMoves(changes).map(({ path, from }) => {
      return { path, role: roleOf(path), isNew: from === undefined, work: from === undefined ? [] : done.on(from) };
    });
    const all = new WorkDone({ ...past, rows: timeline.file.length, time, creditOf });
    const later = files.flatMap(({ path, role }) => (isTooling(role) ? [] : all.on(path)));
    const next = later.filter(({ row, people }) => row >= after && people.some(isOther)).sort((a, b) => a.row - b.row);
    truths['next changed'] = [...(next[0]?.people ?? [])];
    if (!Object.keys(cases).some(isWanted)) continue;

    const active = new Map<string, Activity>();
    for (const credit of credits.slice(0, start)) {
      const idle = credit ? ageInDays(credit.time, time) : QUIET_DAYS.default;
      if (idle >= QUIET_DAYS.default) continue;
      for (const person of credit!.people.filter(isOther)) {
        const sofar = active.get(person) ?? { idle, commits: 0 };
        active.set(person, { idle: Math.min(idle, sofar.idle), commits: sofar.commits + 1 });
      }
    }
    const answers = {
      adit: rankReviewers(files, done, active).map(({ author }) => author),
      'most commits': byCommits(files, isOther),
      'most commits, active': byCommits(files, (person) => active.has(person)),
    };
    for (const kind of Object.keys(cases).filter(isWanted)) {
      const placeIn = (answer: string[]) => answer.findIndex((person) => truths[kind]!.includes(person));
      cases[kind]!.push(Object.fromEntries(Object.entries(answers).map(([name, it]) => [name, placeIn(it)])));
    }
  }

  for (const [kind, some] of Object.entries(cases).filter(([, { length }]) => length >= sample / 2)) {
    const hits = (name: string) =>
      LENGTHS.map((n) => percent(some.map((it) => Number(it[name]! >= 0 && it[name]! < n))));
    const figures = Object.keys(some[0]!).map((name) => `${name} ${hits(name).join(' ')}`);
    console.log(`${basename(folder)} at ${source.commit.slice(0, 7)}, ${some.length} ${kind}: ${figures.join('; ')}`);
  }
}
