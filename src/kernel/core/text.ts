import { isUtf8 } from 'node:buffer';
import { AditError } from './errors.js';

const MARKS: Record<string, string> = { fffe: 'utf-16le', feff: 'utf-16be' };
const encodingOf = (bytes: Uint8Array) => MARKS[Buffer.from(bytes.subarray(0, 2)).toString('hex')] ?? 'utf-8';

/** UTF-8, or UTF-16 as Windows tools save it, less any BOM. */
export function decodeText(bytes: Uint8Array, shown: string): string {
  const encoding = encodingOf(bytes);
  if (encoding === 'utf-8' && (!isUtf8(bytes) || bytes.includes(0))) {
    const lines = Buffer.from(bytes).toString('latin1').split('\n');
    const line = lines.findIndex((text) => text.includes('\0') || !isUtf8(Buffer.from(text, 'latin1')));
    throw new AditError(`${shown}:${line + 1}:1: this line is not UTF-8 text`, 'Save the file as UTF-8.');
  }
  return new TextDecoder(encoding).decode(bytes);
}

/** Encodes text with the same encoding and BOM as the bytes that it replaces. */
export function encodeLike(old: Uint8Array, text: string): Uint8Array {
  const encoding = encodingOf(old);
  if (encoding === 'utf-8')
    return Buffer.from(Buffer.from(old.subarray(0, 3)).toString() === '\ufeff' ? `\ufeff${text}` : text);
  const bytes = Buffer.from(`\ufeff${text}`, 'utf16le');
  return encoding === 'utf-16be' ? bytes.swap16() : bytes;
}
