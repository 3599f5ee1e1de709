// Whether the edits to a sample of a commit's files are mechanical.
import type { SweepKind } from '../../types.js';
import { isNumber, type NetEdit } from './net-edit.js';

/** The share of the files that must be mechanical. */
const NEARLY_ALL = 0.8;
/** A token is part of the common edit if it comes, or goes, in this share of the files. */
const WIDESPREAD = 1 / 3;
/** The share of a file's edit that must be the common one. The rest is such as the names that it was applied to. */
const MOSTLY = 0.5;
/** A file with more distinct tokens of its own has real work in it, which the other files may merely follow. */
const MOST_OWN_TOKENS = 12;

const sum = (counts: Iterable<number>) => [...counts].reduce((total, count) => total + count, 0);

/** The tokens that come, or go, in at least so many of the files. */
function commonTokens(edits: readonly NetEdit[], least: number): Set<string> {
  const files = new Map<string, number>();
  for (const edit of edits) for (const token of edit.keys()) files.set(token, (files.get(token) ?? 0) + 1);
  return new Set([...files.keys()].filter((token) => files.get(token)! >= least && !isNumber(token)));
}

function isMostly(edit: NetEdit, common: ReadonlySet<string>): boolean {
  const shared = sum([...edit].map(([token, count]) => (common.has(token) ? count : 0)));
  return shared >= MOSTLY * sum(edit.values());
}

/** A look at a few files, which most commits fail: is one only laid out anew, or are two edited alike? */
export function mayBeSweep(edits: readonly NetEdit[]): boolean {
  const common = commonTokens(edits, 2);
  return edits.some((edit) => isMostly(edit, common));
}

export function sweepKind(edits: readonly NetEdit[]): SweepKind | undefined {
  const common = commonTokens(edits, Math.max(3, WIDESPREAD * edits.length));
  const isMechanical = (edit: NetEdit) => isMostly(edit, common);
  const isWork = (edit: NetEdit) => [...edit.keys()].filter((token) => !common.has(token)).length > MOST_OWN_TOKENS;
  const areNearlyAll = (test: (edit: NetEdit) => boolean) => edits.filter(test).length >= NEARLY_ALL * edits.length;
  if (edits.some(isWork) || !areNearlyAll(isMechanical)) return undefined;
  return areNearlyAll((edit) => edit.size === 0) ? 'layout' : 'same edit';
}
