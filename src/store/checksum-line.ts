// A file whose content no id covers starts with a line that is the checksum of the rest.
import { checksum } from '../kernel/core/checksum.js';

export const LINE_BYTES = 65;

const lineFor = (content: Uint8Array) => Buffer.from(`${checksum(content)}\n`);

export function addChecksumLine(content: Uint8Array): Uint8Array {
  return Buffer.concat([lineFor(content), content]);
}

/** Undefined if the file is missing or damaged. */
export function checkedContent(file: Uint8Array | undefined): Buffer | undefined {
  if (!file) return undefined;
  const content = Buffer.from(file.buffer, file.byteOffset, file.length).subarray(LINE_BYTES);
  return lineFor(content).equals(file.subarray(0, LINE_BYTES)) ? content : undefined;
}
