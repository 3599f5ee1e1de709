// What the explorer lays over the repository's map. Neither is a function of the commit, so neither is in the scene.

import { AditError } from '../../kernel/core/errors.js';
import { plainSource } from '../../kernel/core/source.js';
import { counted } from '../../kernel/core/words.js';
import type { RunDocument } from '../../kernel/documents/run.js';
import type { Workload } from '../../kernel/documents/workload.js';
import { checkWorkload, planRun } from '../../kernel/graph/plan.js';
import { isAnswer } from '../../kernel/types/completeness.js';
import { caveats } from '../../present/answer/caveats.js';
import type { ExplorerOverlay } from '../../sdk/explorer.js';
import { append } from '../../sdk/helpers/lists.js';
import { runIn } from '../running/run-workload.js';
import type { Workspace } from '../workspace.js';

const MOST_LINES_NAMED = 8;
const STATUSES: Readonly<Record<string, string>> = { A: 'added', D: 'deleted', M: 'modified' };

const PENDING: Workload = {
  schema: 'adit.workload.v1',
  id: 'pending',
  revision: 1,
  summary: 'The files of the change.',
  parameters: { base: null, staged: null },
  nodes: {
    resolve: { operation: 'git-resolve@1', with: { allow_shallow: true } },
    start: {
      operation: 'git-merge-base@1',
      inputs: { source: 'resolve.source' },
      with: { base: '$base', allow_shallow: true },
    },
    pending: {
      operation: 'git-pending@1',
      inputs: { source: 'resolve.source', start: 'start.source' },
      with: { staged: '$staged', base: '$base' },
    },
  },
  outputs: { changes: 'pending.changes' },
};

export const pendingWorkload = ({ catalog }: Workspace) =>
  checkWorkload(plainSource('the change', PENDING), catalog.operations);

function requireAnswer(run: RunDocument, flag: string): void {
  if (!isAnswer(run.completeness))
    throw new AditError(`${flag}: ${caveats(run).join(' ')}`, 'Mend it, or leave it out.');
}

/** None if nothing has changed, or if there is no work tree and no change was named. */
export async function changeOverlay(
  workspace: Workspace,
  given: { base?: string; staged?: boolean },
): Promise<ExplorerOverlay[]> {
  const plan = planRun(pendingWorkload(workspace), given, {});
  const { run } = await workspace.execute(plan, { qualification: 'qualified', given: [], keep: false });
  const isAsked = given.base !== undefined || given.staged === true;
  if (isAsked) requireAnswer(run, given.base === undefined ? '--staged' : '--base');
  const changes = (run.outputs.changes ?? []) as { path: string; status: string }[];
  if (changes.length === 0 && !isAsked) return [];
  const what = given.staged ? 'What is staged' : 'What is not committed';
  const title = given.base === undefined ? what : `The change since ${given.base}`;
  const files = changes.map(({ path, status }) => [path, STATUSES[status]!] as const);
  return [{ id: 'change', title, files, caveats: caveats(run) }];
}

/** It names lines, and holds none of their text, since the page is made to be shared. */
export async function hitsOverlay(workspace: Workspace, text: string, rev: string): Promise<ExplorerOverlay> {
  const { run } = await runIn(workspace, 'search', { parameters: { text, rev } }, { isPart: true, lazyBlobs: true });
  requireAnswer(run, '--search');
  const linesIn = new Map<string, number[]>();
  for (const { path, line, matches } of run.outputs.lines as { path: string; line: number; matches: number }[])
    if (matches > 0) append(linesIn, path, line);
  const mostFirst = [...linesIn].sort((a, b) => b[1].length - a[1].length);
  const files = mostFirst.map(([path, lines]) => {
    const named = [...lines.slice(0, MOST_LINES_NAMED), ...(lines.length > MOST_LINES_NAMED ? ['…'] : [])];
    return [path, counted(lines.length, 'line'), named.join(', ')] as const;
  });
  return { id: 'hits', title: `Files with "${text}"`, files, caveats: caveats(run) };
}
