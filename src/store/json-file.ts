// A JSON file of the store is a checksum line and then the JSON, which is compressed if it is large.
import { constants, gunzipSync, gzipSync } from 'node:zlib';
import { addChecksumLine, checkedContent, LINE_BYTES } from './checksum-line.js';

/** A smaller file takes one block of the disk anyway. */
const LEAST_TO_COMPRESS = 4_000;
/** No JSON starts with this byte. */
const GZIP_START = 0x1f;

export function toJsonFile(value: unknown): Uint8Array {
  const json = Buffer.from(JSON.stringify(value));
  return addChecksumLine(json.length < LEAST_TO_COMPRESS ? json : gzipSync(json));
}

/** Undefined if the file is missing or damaged. */
export function fromJsonFile<T>(file: Uint8Array | undefined): T | undefined {
  const content = checkedContent(file);
  return content && JSON.parse((content[0] === GZIP_START ? gunzipSync(content) : content).toString());
}

/** All that can still be read of a file, which may be damaged. */
export function legibleText(file: Uint8Array): string {
  if (file[LINE_BYTES] !== GZIP_START) return Buffer.from(file).toString('latin1');
  try {
    return gunzipSync(file.subarray(LINE_BYTES), { finishFlush: constants.Z_SYNC_FLUSH }).toString('latin1');
  } catch {
    return '';
  }
}
