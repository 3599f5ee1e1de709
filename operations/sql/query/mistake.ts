import { AditError } from '../../../src/sdk/index.js';

const SHOWN = 40;

/** An error that says where in the query it lies. `position` is in bytes, as DuckDB gives it. */
export function mistake(query: string, problem: string, position: number | undefined, hint?: string): AditError {
  const bytes = Buffer.from(query);
  if (position === undefined || position < 0 || position > bytes.length)
    return new AditError(`query: ${problem}`, hint);
  const lines = bytes.subarray(0, position).toString().split('\n');
  const rest = bytes.subarray(position).toString().split(/\r?\n/)[0]!;
  const near = rest === '' ? '' : `, at: ${[...rest].slice(0, SHOWN).join('')}${[...rest].length > SHOWN ? '…' : ''}`;
  return new AditError(
    `query: ${problem} (line ${lines.length}, column ${[...lines.at(-1)!].length + 1}${near})`,
    hint,
  );
}
