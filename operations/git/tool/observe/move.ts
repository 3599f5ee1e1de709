// What one ref gained, lost and changed, from the objects alone.

import { grouped } from '../../../../src/sdk/index.js';
import { type Gap, type GitEvent, pathFromLatin1 } from '../../../../src/sdk/tools.js';
import { noneIfMissing } from '../../refusals.js';
import type { ObjectReader, Objects } from '../object-reader.js';
import { readFields } from '../process.js';
import { cutsIn } from '../shallow.js';

const MOST_COMMITS = 4_096;
const PATH_CLASSES = { A: 'path.added', D: 'path.deleted', M: 'path.modified', T: 'path.type_changed' } as const;
const EMPTY_TREES = {
  sha1: '4b825dc642cb6eb9a060e54bf8d69288fbee4904',
  sha256: '6ef19b41225c5369f1c104d45d8d85efa9b057b53b14b4b9b939dd74decc5321',
};
const GONE = 'the repository lacks objects that would tell';
const SHALLOW = 'the clone is shallow';

export interface Reading {
  readonly read: ObjectReader;
  readonly objects: Objects;
  readonly signal: AbortSignal;
}

/** Null stands for a ref that is absent. */
type End = string | null;

export interface Move {
  readonly class: GitEvent['class'];
  readonly gained: readonly string[];
  readonly lost: readonly string[];
  readonly paths: readonly Pick<GitEvent, 'class' | 'path'>[];
  readonly gaps: readonly Omit<Gap, 'ref'>[];
}

type Descent = Omit<Move, 'paths'>;

const holds = async ({ read, signal }: Reading, ...args: string[]) => (await read({ args, signal, mayBeNo: true })).ok;

/** What one end reaches and the other does not, newest first, and whether a shallow boundary hides more of it. */
async function onlyIn({ read, objects, signal }: Reading, commit: End, other: End) {
  if (commit === null) return { commits: [], isCut: false };
  const list = async (flag: string) => {
    const { stdout } = await read({ args: ['rev-list', flag, commit, ...(other ? [`^${other}`] : []), '--'], signal });
    return stdout.split('\n').filter(Boolean);
  };
  const cuts = objects.shallow_boundary.length > 0 ? await cutsIn(read, { ...objects, commit }, signal) : [];
  const isCut = cuts.length > 0 && (await list('--max-parents=0')).some((end) => cuts.includes(end));
  return { commits: await list(`--max-count=${MOST_COMMITS + 1}`), isCut };
}

function untoldDescent(from: End, to: End, why: string): Descent {
  const kind = from === null ? 'ref.created' : to === null ? 'ref.deleted' : 'ref.unknown';
  return { class: kind, gained: [], lost: [], gaps: [{ lacks: 'commits', why }] };
}

/** A move that is not looked into. */
export function untold(from: End, to: End, why: string): Move {
  const descent = untoldDescent(from, to, why);
  return { ...descent, paths: [], gaps: [...descent.gaps, { lacks: 'paths', why }] };
}

async function classOf(reading: Reading, from: End, to: End): Promise<Move['class']> {
  if (from === null) return 'ref.created';
  if (to === null) return 'ref.deleted';
  if (await holds(reading, 'merge-base', '--is-ancestor', from, to)) return 'ref.fast_forward';
  return (await holds(reading, 'merge-base', '--is-ancestor', to, from)) ? 'ref.rewound' : 'ref.rewritten';
}

async function descentOf(reading: Reading, from: End, to: End): Promise<Descent> {
  const kind = await classOf(reading, from, to);
  const gained = await onlyIn(reading, kind === 'ref.rewound' ? null : to, from);
  const lost = await onlyIn(reading, kind === 'ref.fast_forward' ? null : from, to);
  const isCut = gained.isCut || lost.isCut;
  // Behind the cut, one end may yet descend from the other.
  if (isCut && kind === 'ref.rewritten') return untoldDescent(from, to, SHALLOW);
  const isLong = Math.max(gained.commits.length, lost.commits.length) > MOST_COMMITS;
  const why = isLong ? `there are over ${grouped(MOST_COMMITS)}` : isCut && SHALLOW;
  return {
    class: kind,
    gained: gained.commits.slice(0, MOST_COMMITS),
    lost: lost.commits.slice(0, MOST_COMMITS),
    gaps: why ? [{ lacks: 'commits', why }] : [],
  };
}

async function pathsOf({ read, objects, signal }: Reading, from: End, to: End): Promise<Move['paths']> {
  const ends = [from, to].map((end) => end ?? EMPTY_TREES[objects.object_format]);
  const args = ['diff-tree', '-r', '-z', '--name-status', '--no-renames', '--ignore-submodules=none', ...ends];
  const fields = await readFields((onOutput) => read({ args, signal, onOutput }));
  return Array.from({ length: fields.length / 2 }, (_, at) => ({
    class: PATH_CLASSES[fields[2 * at] as keyof typeof PATH_CLASSES],
    path: pathFromLatin1(fields[2 * at + 1]!),
  }));
}

export async function readMove(reading: Reading, from: End, to: End): Promise<Move> {
  for (const end of [from, to]) {
    const isThere =
      !end || (await holds(reading, 'rev-parse', '-q', '--verify', `${end}^{commit}`).catch(noneIfMissing));
    if (!isThere) return untold(from, to, GONE);
  }
  // Missing objects stay missing, so they must not hold the cursor back. Any other failure may pass, and is thrown.
  const descent = (await descentOf(reading, from, to).catch(noneIfMissing)) ?? untoldDescent(from, to, GONE);
  const paths = await pathsOf(reading, from, to).catch(noneIfMissing);
  return {
    ...descent,
    paths: paths ?? [],
    gaps: paths ? descent.gaps : [...descent.gaps, { lacks: 'paths', why: GONE }],
  };
}
