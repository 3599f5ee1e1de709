// What `runs verify` and `log` check of staged history.
import { sameJson } from '../../kernel/core/json.js';
import type { Commit, Snapshot } from '../../kernel/documents/kept/staging.schema.js';
import { journalOf, kept } from '../kept/kept.js';
import type { Workspace } from '../workspace.js';
import type { Area } from './area.js';
import { frozenCopy } from './stage.js';

async function readAll(workspace: Workspace, ids: Iterable<string>): Promise<void> {
  const journal = await journalOf(workspace);
  for (const id of ids) await journal.frozen(id);
}

export async function checkSnapshot(workspace: Workspace, { files }: Snapshot): Promise<string[]> {
  await readAll(workspace, Object.values(files));
  return [];
}

/** The whole chain: each number and list of changes is worked out again, and each file is read once. */
export async function checkCommit(workspace: Workspace, area: Area, newest: Commit): Promise<string[]> {
  const [problems, contents] = [[] as string[], new Set<string>()];
  for (let commit: Commit | undefined = newest; commit; ) {
    const parent: Commit | undefined =
      commit.parent === null ? undefined : await kept<Commit>(workspace, commit.parent, 'adit.commit.v1');
    const [before, after] = [
      await frozenCopy(workspace, parent?.snapshot),
      await frozenCopy(workspace, commit.snapshot),
    ];
    const name = `${area.label}@${commit.number}`;
    if (commit.number !== (parent?.number ?? 0) + 1 || commit.area !== area.name)
      problems.push(`has ${name} out of its place`);
    if (!sameJson(await area.changes(before, after), commit.changes))
      problems.push(`has other changes in ${name} than its files give`);
    for (const id of Object.values(after.files)) contents.add(id);
    commit = parent;
  }
  await readAll(workspace, contents);
  return problems;
}
