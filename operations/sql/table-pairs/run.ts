import { Frame, gather, numberColumn, type Run, stringColumn } from '../../../src/sdk/index.js';
import { runsOf } from '../../git/index.js';
import { BULK_FILES, rolesByPosition } from '../../history/index.js';
import type contract from './contract.js';

interface Commit {
  /** Today's files, by their ids. */
  readonly files: ReadonlySet<number>;
  readonly isOrdinary: boolean;
}

/** One commit to thousands of files would make millions of pairs. So it counts for a pair, and makes none. */
const isWide = ({ files }: Commit) => files.size > BULK_FILES;

/** The commits that a file shares with each later one. */
function partnersOf(file: number, commits: readonly Commit[]) {
  const shared = new Map<number, { support: number; ordinary: number }>();
  const count = (other: number, { isOrdinary }: Commit) => {
    const { support = 0, ordinary = 0 } = shared.get(other) ?? {};
    shared.set(other, { support: support + 1, ordinary: ordinary + Number(isOrdinary) });
  };
  for (const commit of commits.filter((it) => !isWide(it)))
    for (const other of commit.files) if (other > file) count(other, commit);
  for (const commit of commits.filter(isWide))
    for (const other of shared.keys()) if (commit.files.has(other)) count(other, commit);
  return [...shared].sort(([a], [b]) => a - b);
}

export const run: Run<typeof contract> = ({ inputs: { touches, labels, roles }, outputTypes }) => {
  const { position, today } = touches.columns;
  const labelled = rolesByPosition(labels);
  const commitsOf = today.dictionary!.map((): Commit[] => []);
  for (const run of runsOf(position.values)) {
    const files = new Set(today.values.subarray(run.start, run.end).filter((id) => !Number.isNaN(id)));
    const commit = { files, isOrdinary: !labelled.has(run.position) };
    for (const file of files) commitsOf[file]!.push(commit);
  }

  const [a, b, support, ordinary]: [number[], number[], number[], number[]] = [[], [], [], []];
  for (const [file, commits] of commitsOf.entries()) {
    for (const [other, shared] of partnersOf(file, commits)) {
      a.push(file);
      b.push(other);
      support.push(shared.support);
      ordinary.push(shared.ordinary);
    }
  }
  const roleOf = new Map(roles.rows().map(({ path, role }) => [path, role]));
  const role = stringColumn(today.dictionary!.map((path) => roleOf.get(path)!));
  const totals = numberColumn(commitsOf.map(({ length }) => length));
  const rows = new Frame(outputTypes.rows, {
    file_a: { ...numberColumn(a), dictionary: today.dictionary },
    file_b: { ...numberColumn(b), dictionary: today.dictionary },
    support: numberColumn(support),
    ordinary: numberColumn(ordinary),
    commits_a: gather(totals, a),
    commits_b: gather(totals, b),
    role_a: gather(role, a),
    role_b: gather(role, b),
  });
  return { outputs: { rows } };
};
