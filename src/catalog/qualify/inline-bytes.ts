import { isUtf8 } from 'node:buffer';
import { type Pointer, ValueError } from '../../kernel/core/errors.js';
import { isObject, type Json } from '../../kernel/core/json.js';
import { checkFields } from '../../kernel/types/values.js';

const OPTIONAL_TEXT = { type: 'text', optional: true } as const;

/** Whether an expectation gives the bytes themselves, as against their size or id. */
export const statesBytes = (written: Json) => isObject(written) && ('text' in written || 'hex' in written);

/** Bytes that a scenario writes as `{ text }`, in UTF-8, or as `{ hex }`, in which white space does not count. */
export function inlineBytes(written: Json, at: Pointer): Uint8Array {
  if (!isObject(written) || Object.keys(written).length !== 1)
    throw new ValueError(at, 'these are bytes', 'Write either "text" or "hex".');
  const { text, hex } = checkFields({ text: OPTIONAL_TEXT, hex: OPTIONAL_TEXT }, written, at);
  if (typeof text === 'string') return Buffer.from(text);
  const digits = String(hex).replace(/\s/g, '');
  if (digits.length % 2 === 0 && !/[^0-9a-f]/i.test(digits)) return Buffer.from(digits, 'hex');
  throw new ValueError([...at, 'hex'], 'expected two hex digits for each byte');
}

/** The two sides as texts that are equal just if the bytes are: in hex, 32 bytes a line, unless both are UTF-8. */
export function comparableTexts(expected: Uint8Array, observed: Uint8Array): [string, string] {
  const areText = isUtf8(expected) && isUtf8(observed);
  const spell = (bytes: Uint8Array) =>
    areText
      ? Buffer.from(bytes).toString()
      : Buffer.from(bytes)
          .toString('hex')
          .replace(/.{1,64}/g, '$&\n');
  return [spell(expected), spell(observed)];
}
