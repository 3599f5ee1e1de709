// A file's name need not be UTF-8, so here a path holds one byte a character.
import { type Dirent, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { pathToBytes } from '../../core/paths.js';

export const asBytes = (path: string) => Buffer.from(pathToBytes(path)).toString('latin1');
export const onDisk = (...parts: string[]) => Buffer.from(join(...parts), 'latin1');

export const entriesIn = (...parts: string[]): Dirent[] =>
  readdirSync(onDisk(...parts), { withFileTypes: true, encoding: 'latin1' });
