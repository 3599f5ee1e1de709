import { overLimit } from '../../../../src/sdk/index.js';
import type { ObjectReader } from '../object-reader.js';
import { malformed } from '../process.js';

const HEADER = /^([0-9a-f]+) (?:missing|\w+ (\d+))$/;
const MAX_HEADER = 200;
export const MAX_OBJECT_BYTES = 2 ** 26;

/** Reads objects by id, in order, through one `cat-file --batch`. One that the repository lacks is `undefined`, and an
 * `oversized` one passes by without being held. */
export async function readObjects(
  read: ObjectReader,
  ids: readonly string[],
  signal: AbortSignal,
  onObject: (id: string, bytes: Buffer | undefined) => void,
  oversized?: { readonly over: number; onSkip(): void },
): Promise<void> {
  let chunks: Buffer[] = [];
  let held = 0;
  let needed = 0;
  let done = 0;
  let toSkip = 0;
  const onOutput = (whole: Buffer) => {
    const chunk = whole.subarray(toSkip);
    toSkip -= whole.length - chunk.length;
    chunks.push(chunk);
    held += chunk.length;
    if (held < needed) return;
    let rest = Buffer.concat(chunks);
    needed = 0;
    for (let end = rest.indexOf(10); end !== -1; end = rest.indexOf(10)) {
      const [, id, size] = HEADER.exec(rest.toString('latin1', 0, Math.min(end, MAX_HEADER))) ?? [];
      if (id === undefined || id !== ids[done]) throw malformed('something other than the objects asked for');
      if (oversized && Number(size) > oversized.over) {
        toSkip = Math.max(0, end + Number(size) + 2 - rest.length);
        rest = rest.subarray(end + Number(size) + 2);
        done++;
        oversized.onSkip();
        continue;
      }
      if (Number(size) > MAX_OBJECT_BYTES)
        throw overLimit('max_bytes', `Object ${id} is over 64 MiB. Choose another --rev.`);
      const after = size === undefined ? end + 1 : end + Number(size) + 2;
      if (after > rest.length) {
        needed = after;
        break;
      }
      onObject(ids[done++]!, size === undefined ? undefined : rest.subarray(end + 1, after - 1));
      rest = rest.subarray(after);
    }
    if (needed === 0 && rest.length > MAX_HEADER) throw malformed('something other than objects');
    [chunks, held] = [[rest], rest.length];
  };
  if (ids.length > 0)
    await read({ args: ['cat-file', '--batch', '--buffer'], input: `${ids.join('\n')}\n`, signal, onOutput });
  if (done < ids.length || held > 0 || toSkip > 0) throw malformed('a list of objects that stops short');
}
