// The files that a user has asked not to be warned of, in one change.
import type { ObjectReader } from './object-reader.js';
import { readFields } from './process.js';

const TRAILER = /^adit-dismiss:(.*)$/gim;

const splitList = (list: string) =>
  list
    .split(',')
    .map((path) => path.trim())
    .filter(Boolean);

/** A variable reaches a hook through `git commit`, where a flag cannot. */
export const dismissedByCaller = () => splitList(process.env.ADIT_DISMISS ?? '');

export async function dismissedInTrailers(read: ObjectReader, commit: string, start: string, signal: AbortSignal) {
  const args = ['log', '-z', '--format=%B', '-i', '--grep=^adit-dismiss:', commit, `^${start}`, '--'];
  const messages = await readFields((onOutput) => read({ args, signal, onOutput }));
  const text = Buffer.from(messages.join('\n'), 'latin1').toString();
  return Array.from(text.matchAll(TRAILER), (match) => splitList(match[1]!)).flat();
}
