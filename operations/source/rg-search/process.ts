import { Refusal } from '../../../src/sdk/index.js';
import { discoverProgram, elapsedMs, type Place, runProgram } from '../../../src/sdk/tools.js';
import { Messages, malformed } from './messages.js';
import type { LineFinder } from './provider.js';
import { RIPGREP } from './tool.js';

/** Every byte is searched as it is: ripgrep is not to look for a BOM, or for binary files. */
const FLAGS = ['--json', '--no-config', '--text', '--encoding=none', '--line-number'];
/** Takes in the rest of the line, so that a line with many matches is still a short message. */
const REST_OF_LINE = '(?-u:.*)';
/** ripgrep takes about a second for the largest text that it is given. */
const MOST_MS_A_CALL = 20_000;
/** A line of one byte takes the most: a whole message. */
const MOST_PRINTED_A_BYTE = 256;

export async function lineFinder(place: Place, expression: string, mostMs: number): Promise<LineFinder> {
  const deadline = elapsedMs() + mostMs;
  const program = await discoverProgram(RIPGREP, place);
  return async (text) => {
    const messages = new Messages(text);
    const end = await runProgram({
      file: program.file,
      args: [...FLAGS, `--regexp=(?:${expression})${REST_OF_LINE}`, '-'],
      input: text,
      mostMs: Math.min(MOST_MS_A_CALL, Math.max(0, deadline - elapsedMs())),
      mostBytes: 2 ** 16 + MOST_PRINTED_A_BYTE * text.length,
      signal: place.signal,
      onOutput: (chunk) => messages.take(chunk),
    });
    // Its answer would be cached under the digest of the program that it replaced.
    if (!program.isUnchanged()) throw new Refusal('WRONG_WORKER', 'rg was replaced during the search. Run again.');
    if (end.how === 'not started') throw new Refusal('RG_FAILED', `rg could not be started (${end.code}). Run again.`);
    if (end.how === 'too long') throw malformed('an answer far too long');
    if (end.how !== 'exited') return undefined;
    // 1 means that nothing matched.
    if (end.status === 0 || end.status === 1) return messages.finish(end.status === 0);
    const cause = end.stderr.trim().split('\n').at(-1)!.replaceAll(program.file, 'rg').slice(0, 300);
    throw new Refusal('RG_FAILED', `rg ended with ${end.status}${cause && ` (${cause})`}. Search without --engine rg.`);
  };
}
