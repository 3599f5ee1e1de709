import { append, type RowOf } from '../../../src/sdk/index.js';
import type { Definition, Outline } from '../../source/index.js';
import type { FUNCTION_TRENDS } from './contract.js';
import { COMPLEXITY_VERDICTS, directionOf } from './verdict.js';

const functionsOf = ({ definitions }: Outline) => definitions.filter(({ kind }) => kind === 'function');
const keyOf = ({ scope, name }: Definition) => `${scope} ${name}`;

/** Today's functions of a file, each beside the earlier one of its name. Those that share a name pair up in order. */
export function functionTrends(path: string, then: Outline, now: Outline): RowOf<typeof FUNCTION_TRENDS>[] {
  const earlier = new Map<string, number[]>();
  for (const it of functionsOf(then).reverse()) append(earlier, keyOf(it), it.complexity);
  return functionsOf(now).map((it) => {
    const before = earlier.get(keyOf(it))?.pop() ?? null;
    return {
      path,
      name: it.name,
      scope: it.scope || null,
      line: it.line,
      start_byte: it.start,
      complexity_then: before,
      complexity_now: it.complexity,
      verdict: before === null ? 'new' : COMPLEXITY_VERDICTS[directionOf([before, it.complexity]) + 1]!,
    };
  });
}
