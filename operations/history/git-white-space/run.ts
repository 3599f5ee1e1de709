import { Frame, numberColumn, type Run, shareDictionary } from '../../../src/sdk/index.js';
import { missingBlobs } from '../../git/index.js';
import { within } from '../../source/index.js';
import { isLongLockfile, LONG_LOCKFILES } from '../lockfiles.js';
import { LINES } from '../relations.js';
import { isTooling, isWork, rolesByPosition } from '../roles.js';
import type contract from './contract.js';

type Call = Parameters<Run<typeof contract>>[0];

/** The edits to the files that count, in the commits that do. Each has its row in `touches` and in `lines`. */
function editsIn({ inputs: { touches, lines, labels, roles }, parameters }: Call) {
  const counted = roles.rows().flatMap(({ path, role, included }) => (included && !isTooling(role) ? path : []));
  const asked = new Set(within(roles.columns.path.dictionary!, parameters.paths));
  const files = new Set(counted.filter((path) => asked.has(path)));
  const roleAt = rolesByPosition(labels);
  const [touched, measured] = shareDictionary([touches.columns.path, lines.columns.path]);
  const positions = lines.columns.position.values;
  const edits: { position: number; path: string; touch: number; line: number }[] = [];
  let line = 0;
  for (const [touch, position] of touches.columns.position.values.entries()) {
    const status = touches.cell('status', touch);
    if (status === 'A' || status === 'D' || !isWork(roleAt.get(position))) continue;
    if (!files.has(touches.cell('today', touch) as string)) continue;
    // Both relations are in the order of position and path, and the lines have every touch.
    while (positions[line]! < position || measured!.values[line]! < touched!.values[touch]!) line++;
    edits.push({ position, path: touches.cell('path', touch) as string, touch, line });
  }
  return edits;
}

export const run: Run<typeof contract> = async (call) => {
  const { source, blobs, commits, touches, lines, mode_changes } = call.inputs;
  const { git } = call.providers;
  if (call.parameters.all_roles) return { outputs: { touches, lines, receipt: { changes: 0, lines: 0 } } };

  const [added, deleted] = [lines.columns.added.values.slice(), lines.columns.deleted.values.slice()];
  const edits = editsIn(call);
  const commitOf = ({ position }: { position: number }) => commits.cell('commit', position) as string;
  const ofText = edits.filter(({ line }) => added[line]! + deleted[line]! > 0);
  const wanted = new Set(ofText.map(commitOf));
  const list = await git.history(source, 'commits');
  const undiffed = ofText.some(({ path }) => isLongLockfile(path)) ? [] : LONG_LOCKFILES;
  const counts = await git.linesBeyondWhiteSpace(source, list.commits, wanted, blobs.partial_clone, undiffed);

  const modes = new Set(mode_changes.rows().map(({ position, path }) => `${position} ${path}`));
  const aside = new Set(edits.flatMap(({ position, path, touch }) => (modes.has(`${position} ${path}`) ? touch : [])));
  let linesAside = 0;
  for (const edit of ofText) {
    const { path, touch, line } = edit;
    const ofCommit = counts.get(commitOf(edit));
    if (!ofCommit) continue;
    // Git leaves out a file in which only white space changed.
    const real = ofCommit.get(path) ?? { added: 0, deleted: 0 };
    // The two diffs can match lines differently, and this one must not be the longer.
    const [realAdded, realDeleted] = [Math.min(real.added, added[line]!), Math.min(real.deleted, deleted[line]!)];
    linesAside += added[line]! - realAdded + deleted[line]! - realDeleted;
    [added[line], deleted[line]] = [realAdded, realDeleted];
    if (realAdded + realDeleted === 0) aside.add(touch);
  }
  return {
    outputs: {
      touches: touches.filter((row) => !aside.has(row)),
      lines: new Frame(LINES, { ...lines.columns, added: numberColumn(added), deleted: numberColumn(deleted) }),
      receipt: { changes: aside.size, lines: linesAside },
    },
    omissions: missingBlobs(blobs, 'Commits in which white space counts', wanted.size - counts.size),
  };
};
