// Whether the edits to a sample of a commit's files are mechanical.
import { sum } from '../../../../src/sdk/index.js';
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

/** Whether no file has real work in it, and this share of them is mechanical. */
function areMechanical(edits: readonly NetEdit[], common: ReadonlySet<string>, share: number): boolean {
  const isWork = (edit: NetEdit) => [...edit.keys()].filter((token) => !common.has(token)).length > MOST_OWN_TOKENS;
  return !edits.some(isWork) && edits.filter((edit) => isMostly(edit, common)).length >= share * edits.length;
}

/** A milder test, for a first look at a few files. Most commits fail it. */
export const mayBeSweep = (edits: readonly NetEdit[]) => areMechanical(edits, commonTokens(edits, 2), 1 / 2);

export function sweepKind(edits: readonly NetEdit[]): SweepKind | undefined {
  const common = commonTokens(edits, Math.max(3, WIDESPREAD * edits.length));
  if (!areMechanical(edits, common, NEARLY_ALL)) return undefined;
  return edits.filter(({ size }) => size === 0).length >= NEARLY_ALL * edits.length ? 'layout' : 'same edit';
}
