import { readFileSync, statSync } from 'node:fs';
import { AditError, systemCode } from '../kernel/core/errors.js';
import { grouped } from '../kernel/core/words.js';

export function readPlainFile(path: string, shown: string, most: number): Uint8Array {
  try {
    const stats = statSync(path);
    if (!stats.isFile()) throw new AditError(`${shown} is not a plain file`, 'Name a file.');
    if (stats.size > most)
      throw new AditError(`${shown} is larger than the limit of ${grouped(most / 1_024)} KiB`, 'Split it up.');
    return readFileSync(path);
  } catch (error) {
    if (!systemCode(error)) throw error;
    throw new AditError(`${shown} cannot be read (${systemCode(error)})`, 'Check the path and its permissions.');
  }
}
