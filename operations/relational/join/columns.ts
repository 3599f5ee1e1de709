import type { RelationType } from '../../../src/sdk/index.js';

/** The right side's columns that a join adds, each with its name in the output. */
export function addedColumns(
  left: RelationType,
  right: RelationType,
  rightOn: readonly string[],
  suffix: string,
): Map<string, string> {
  const added = Object.keys(right.columns).filter((name) => !rightOn.includes(name));
  return new Map(added.map((name) => [name, Object.hasOwn(left.columns, name) ? name + suffix : name]));
}
