import type { Frame } from '../../../src/sdk/index.js';
import type { GitSource } from '../../git/index.js';
import type { BOTH_PARTS } from '../../history/index.js';
import { BasisFiles } from './basis-files.js';
import { Timeline } from './timeline.js';

type IdPorts = 'ids' | 'new_ids';
type Parts = {
  readonly [Port in Exclude<keyof typeof BOTH_PARTS, IdPorts>]: Frame<(typeof BOTH_PARTS)[Port]>;
} & {
  readonly [Port in IdPorts]: Uint8Array;
} & { readonly source: GitSource };

/** A history's two parts as one. */
export function openParts(parts: Parts) {
  const width = parts.source.commit.length / 2;
  function commitAt(position: number): string {
    const inTail = position * width - parts.ids.length;
    const [ids, start] = inTail < 0 ? [parts.ids, position * width] : [parts.new_ids, inTail];
    return Buffer.from(ids.subarray(start, start + width)).toString('hex');
  }
  return {
    timeline: new Timeline([parts.touches, parts.new_touches], [parts.labels, parts.new_labels], commitAt),
    files: new BasisFiles(parts.names, parts.new_names),
  };
}
