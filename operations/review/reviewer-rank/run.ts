import type { Run } from '../../../src/sdk/index.js';
import { EDITED, type Timeline } from '../../advice/index.js';
import { type FileChange, missingBlobs } from '../../git/index.js';
import { activePeople, pathClassifier, peopleBehind } from '../../history/index.js';
import { joinMoves } from '../moves.js';
import { changesWithin, openPast } from '../past.js';
import type contract from './contract.js';
import { type AskedFile, type Reviewer, rankReviewers } from './rank.js';
import { creditFinder, recentCommits, type Work, WorkDone } from './work.js';

type Call = Parameters<Run<typeof contract>>[0];

/** Drops the candidates' edits of white space or mode alone, which teach nobody a file. */
async function beyondWhiteSpace(
  files: readonly AskedFile[],
  isCandidate: (person: string) => boolean,
  timeline: Timeline,
  { inputs: { source, blobs }, providers: { git } }: Call,
) {
  const isInDoubt = ({ row, people }: Work) => timeline.status[row] === EDITED && people.some(isCandidate);
  const wanted = new Set(files.flatMap(({ work }) => work.filter(isInDoubt).map(({ commit }) => commit)));
  if (wanted.size === 0) return { files, omissions: [] };
  const { commits } = await git.history(source, 'commits');
  const counts = await git.linesBeyondWhiteSpace(source, commits, wanted, blobs.partial_clone);
  function isReal(work: Work): boolean {
    if (!isInDoubt(work) || !counts.has(work.commit)) return true;
    const lines = counts.get(work.commit)!.get(timeline.nameAfter(work.row)!);
    return lines !== undefined && lines.added + lines.deleted !== 0;
  }
  return {
    files: files.map((file) => ({ ...file, work: file.work.filter(isReal) })),
    omissions: missingBlobs(blobs, 'Commits in which white space counts', wanted.size - counts.size),
  };
}

const latestOf = (work: readonly Work[]) => work.reduce((latest, it) => (it.age <= latest.age ? it : latest));

function rowsOf({ author, inferred, knows }: Reviewer, rank: number, idle: number) {
  const counted = knows.filter(({ folder }) => inferred || folder === null);
  // The files of one folder share one list.
  const work = [...new Set(counted.map((it) => it.work))].flat();
  const { path, folder } = counted[0]!;
  const revisions = new Set(work.map(({ commit }) => commit)).size;
  return {
    reviewer: { rank, author, files: counted.length, revisions, idle, age: latestOf(work).age, path, folder, inferred },
    evidence: knows.map(({ path, folder, work }) => {
      const { age, commit } = latestOf(work);
      return { rank, author, path, revisions: work.length, age, commit, folder, inferred: folder !== null };
    }),
  };
}

export const run: Run<typeof contract> = async (call) => {
  const { inputs, parameters, providers } = call;
  const past = openPast(inputs);
  const done = new WorkDone({ ...past, time: inputs.clock.time, creditOf: creditFinder(inputs.authors) });
  const classify = pathClassifier(inputs.settings);
  const changes = changesWithin(inputs.versions.rows() as FileChange[], parameters.paths, past);
  const changed = joinMoves(changes).map(({ path, from }) => ({
    path,
    role: classify({ path }).role,
    isNew: from === undefined,
    work: from === undefined ? [] : done.on(from),
  }));

  const own = await peopleBehind(changed.length > 0 ? inputs.own.contacts : [], inputs, providers.git);
  const idleOf = activePeople(inputs.identities, parameters.quiet_days);
  for (const person of own) idleOf.delete(person);
  const isCandidate = (person: string) => idleOf.has(person);
  const { files: asked, omissions } = await beyondWhiteSpace(changed, isCandidate, past.timeline, call);
  const recent = recentCommits(inputs.authors, inputs.clock.time, parameters.quiet_days);
  const candidates = new Map(
    Array.from(idleOf, ([person, idle]) => [person, { idle, commits: recent.get(person) ?? 0 }]),
  );
  const all = rankReviewers(asked, done, candidates);
  const shown = all.slice(0, parameters.top === 'all' ? undefined : parameters.top);
  const rows = shown.map((it, at) => rowsOf(it, at + 1, idleOf.get(it.author)!));

  const everybody = activePeople(inputs.identities, Number.POSITIVE_INFINITY);
  const knowers = new Set(asked.flatMap(({ work }) => work.flatMap(({ people }) => people)));
  const receipt = {
    changed_files: asked.length,
    unknown_files: asked.filter(({ work }) => !work.some(({ people }) => people.some(isCandidate))).length,
    candidates: all.length,
    inferred: shown.filter(({ inferred }) => inferred).length,
    own_authors: [...own].sort(),
    quiet_authors: [...knowers].filter((it) => everybody.has(it) && !isCandidate(it) && !own.has(it)).length,
    user_unknown: inputs.own.user_unknown,
  };
  return {
    outputs: { reviewers: rows.map((it) => it.reviewer), evidence: rows.flatMap((it) => it.evidence), receipt },
    omissions,
  };
};
