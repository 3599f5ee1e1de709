import { isObject, type Json, mapValues } from '../kernel/core/json.js';
import { counted } from '../kernel/core/words.js';

/** Of one answer as it is sent, with both its text and its structured content. */
export const MOST_BYTES = 48 * 1024;

export const bytesOf = (value: unknown) => Buffer.byteLength(JSON.stringify(value));

/** How long a text may be, and how many sentences a list of them may hold. */
export interface Room {
  readonly characters: number;
  readonly sentences: number;
}

export const USUAL_ROOM: Room = { characters: 600, sentences: 20 };
/** With no rows, an answer in this room fits whatever characters it holds. */
export const LEAST_ROOM: Room = { characters: 200, sentences: 4 };

export function clipText(text: string, characters: number): string {
  return text.length <= characters ? text : `${text.slice(0, characters).replace(/[\ud800-\udbff]$/, '')}…`;
}

export function clipValue<T extends Json>(value: T, characters: number): T {
  if (typeof value === 'string') return clipText(value, characters) as T;
  if (Array.isArray(value)) return value.map((item) => clipValue(item, characters)) as Json as T;
  return isObject(value) ? (mapValues(value, (member) => clipValue(member as Json, characters)) as T) : value;
}

export function clipSentences(all: readonly string[], { characters, sentences }: Room): string[] {
  const rest = all.length > sentences ? [`And ${counted(all.length - sentences, 'more sentence')}.`] : [];
  return [...all.slice(0, sentences).map((sentence) => clipText(sentence, characters)), ...rest];
}

/** The largest count, up to `most`, for which `fits` holds. It is 0 if there is none. */
export function mostThatFit(most: number, fits: (count: number) => boolean): number {
  if (fits(most)) return most;
  let [low, high] = [0, most];
  while (high - low > 1) {
    const middle = (low + high) >> 1;
    if (fits(middle)) low = middle;
    else high = middle;
  }
  return low;
}
