// What `status`, `diff`, `add`, `commit` and `log` say, for any area.
import { createTwoFilesPatch } from 'diff';
import { shortId } from '../../kernel/core/digest.js';
import { AditError } from '../../kernel/core/errors.js';
import { decodeText } from '../../kernel/core/text.js';
import { counted } from '../../kernel/core/words.js';
import type { Commit } from '../../kernel/documents/kept/staging.schema.js';
import type { Listing } from '../../kernel/documents/listing.js';
import { type Copy, differences } from './area.js';
import { frozenCopy, type Stage } from './stage.js';
import { checkCommit } from './verify.js';

/** Past this many edited lines, a patch would be of no use to a reader, and slow to find. */
const MOST_EDITS = 2_000;

export async function patchLines(before: Copy, after: Copy): Promise<string[]> {
  const lines: string[] = [];
  for (const { id: path } of differences(before.files, after.files)) {
    const textIn = async (copy: Copy) =>
      Object.hasOwn(copy.files, path) ? decodeText(await copy.read(path), path) : '';
    const [old, now] = [await textIn(before), await textIn(after)];
    const patch = createTwoFilesPatch(`a/${path}`, `b/${path}`, old, now, undefined, undefined, {
      maxEditLength: MOST_EDITS,
      stripTrailingCr: true,
    });
    lines.push(...(patch?.split('\n').slice(1, -1) ?? [`${path} differs in too many lines to show.`]));
  }
  return lines;
}

/** It writes nothing. */
export async function statusOf(stage: Stage, working: Copy) {
  const { area } = stage;
  const { state, commit, head, index } = await stage.copies();
  const [staged, unstaged] = [await area.changes(head, index), await area.changes(index, working)];
  const approved = commit ? `${stage.nameOf(commit)} is approved` : 'Nothing is approved';
  return {
    sentence: `${approved}. ${counted(staged.length, 'change is', 'changes are')} staged, and ${unstaged.length} not.`,
    facts: { head: commit ? stage.nameOf(commit) : null, commit_id: state.head, index: state.index },
    changes: [...staged.map((it) => ({ ...it, staged: true })), ...unstaged.map((it) => ({ ...it, staged: false }))],
  };
}

/** From INDEX to `working`, or without that from HEAD to INDEX. */
export async function diffListing(stage: Stage, working: Copy | undefined, { hasPatch = true } = {}): Promise<Listing> {
  const { head, index } = await stage.copies();
  const [before, after] = working ? [index, working] : [head, index];
  const changes = await stage.area.changes(before, after);
  return {
    schema: 'adit.staged-changes.v1',
    headline: [`${counted(changes.length, 'change is', 'changes are')} ${working ? 'not staged' : 'staged'}.`],
    tables: { changes },
    text: hasPatch ? await patchLines(before, after) : [],
  };
}

export async function addedListing(stage: Stage, next: string): Promise<Listing> {
  const { state, head, index } = await stage.copies();
  const changes = await stage.area.changes(head, index);
  return {
    schema: 'adit.staged-changes.v1',
    headline: [
      state.index
        ? `Staged ${counted(changes.length, 'change')}, as ${shortId(state.index)}.`
        : 'There is nothing to stage.',
    ],
    facts: { index: state.index },
    tables: { changes },
    notes: state.index ? [next] : [],
  };
}

export function committedListing(stage: Stage, commit: Commit): Listing {
  return {
    schema: 'adit.committed.v1',
    headline: [`Committed ${stage.nameOf(commit)}, as ${shortId(commit.commit_id)}.`],
    facts: { name: stage.nameOf(commit), commit_id: commit.commit_id },
    tables: { changes: commit.changes },
  };
}

/** A history that does not verify is an error. */
export async function logListing(stage: Stage, withPatches: boolean): Promise<Listing> {
  const commits: Commit[] = [];
  for await (const commit of stage.commits()) commits.push(commit);
  const [problem] = commits[0] ? await checkCommit(stage.workspace, stage.area, commits[0]) : [];
  if (problem)
    throw new AditError(`the history of ${stage.nameOf(commits[0]!)} ${problem}`, 'Restore the store from a backup.');
  const text: string[] = [];
  for (const [at, commit] of withPatches ? commits.entries() : []) {
    const [before, after] = await Promise.all(
      [commits[at + 1], commit].map((it) => frozenCopy(stage.workspace, it?.snapshot)),
    );
    text.push(`${stage.nameOf(commit)} ${commit.message}`, ...(await patchLines(before!, after!)), '');
  }
  return {
    schema: 'adit.log.v1',
    headline: [
      commits.length > 0
        ? `${counted(commits.length, 'commit')}, newest first. The chain verifies.`
        : 'Nothing has been committed.',
    ],
    tables: {
      commits: commits.map((commit) => ({
        ...commit,
        name: stage.nameOf(commit),
        id: shortId(commit.commit_id),
        changed: counted(commit.changes.length, 'change'),
      })),
    },
    columns: ['name', 'id', 'committed_at', 'changed', 'message'],
    text,
  };
}
