import { pathFromLatin1 } from '../../../src/sdk/tools.js';
import type { CommitLink, FileChange } from '../types.js';
import { diffCommits } from './history/diff.js';
import type { ObjectReader } from './object-reader.js';
import { malformed, readFields } from './process.js';

export const RAW = ['--raw', '--no-abbrev', '--no-renames', '--no-ext-diff', '--no-textconv', '--no-relative'];
const RAW_FIELD = /^:(\d+) (\d+) (\w+) (\w+) ([ADMTU])$/;

/** A link or a submodule has no text. */
export const plainBlob = (mode: string, id: string) => (mode.startsWith('100') ? id : null);

/** The fields of `diff --raw -z` as changes. An unmerged path counts as modified. */
export function parseRaw(fields: readonly string[]): FileChange[] {
  const changes: FileChange[] = [];
  for (let at = 0; at < fields.length; at += 2) {
    const [, oldMode, newMode, before, after, status] = RAW_FIELD.exec(fields[at]!) ?? [];
    const path = fields[at + 1];
    if (!status || !path) throw malformed('something other than changes');
    changes.push({
      path: pathFromLatin1(path),
      status: status === 'A' || status === 'D' ? status : 'M',
      before: plainBlob(oldMode!, before!),
      after: plainBlob(newMode!, after!),
      in_work_tree: false,
    });
  }
  return changes;
}

export async function changesSince(read: ObjectReader, commit: string, earlier: string, signal: AbortSignal) {
  const args = ['diff-tree', '-r', '-z', '--ignore-submodules=none', ...RAW, earlier, commit];
  return parseRaw(await readFields((onOutput) => read({ args, signal, onOutput })));
}

export async function changesOfEach(
  read: ObjectReader,
  commits: readonly CommitLink[],
  jobs: number,
  signal: AbortSignal,
) {
  const found = new Map<string, FileChange[]>();
  await diffCommits(read, commits, {
    jobs,
    signal,
    flags: RAW,
    pathsAfter: (field) => (field[0] === ':' ? 1 : undefined),
    onCommit: (commit, printed) => void found.set(commit, parseRaw(printed.split('\0').slice(0, -1))),
  });
  return found;
}
