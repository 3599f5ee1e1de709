// A file's name need not be UTF-8, so here a path holds one byte a character.
import { type BigIntStats, type Dirent, existsSync, lstatSync, readdirSync, realpathSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { pathToBytes } from '../../../src/sdk/index.js';

export const asBytes = (path: string) => Buffer.from(pathToBytes(path)).toString('latin1');
export const asText = (bytes: string) => Buffer.from(bytes, 'latin1').toString();
export const onDisk = (...parts: string[]) => Buffer.from(join(...parts), 'latin1');

export const exists = (...parts: string[]) => existsSync(onDisk(...parts));
export const statsOf = (...parts: string[]): BigIntStats | undefined =>
  lstatSync(onDisk(...parts), { bigint: true, throwIfNoEntry: false });
export const entriesIn = (...parts: string[]): Dirent[] =>
  readdirSync(onDisk(...parts), { withFileTypes: true, encoding: 'latin1' });

/** Both are absolute and normalized. */
export const isWithin = (folder: string, path: string) => `${path}/`.startsWith(join(folder, '/'));

/** The folders that hold an absolute path, the nearest first. */
export const foldersAbove = (path: string): string[] =>
  dirname(path) === path ? [] : [dirname(path), ...foldersAbove(dirname(path))];

/** With links followed for as much of the path as exists. */
export function realPath(path: string): string {
  try {
    return realpathSync.native(Buffer.from(path, 'latin1'), 'latin1');
  } catch {
    return join(realPath(dirname(path)), basename(path));
  }
}

/** Such a path, like `/dev/stdout`, means something else to each process that opens it. */
export const isPerProcess = (path: string) => /^\/(proc\/|dev\/(fd\/|std(in|out|err)$))/.test(path);

/** The parts of a file's status that any write to it changes. */
export const stampOf = ({ size, mtimeNs, ctimeNs, ino }: BigIntStats) => `${size} ${mtimeNs} ${ctimeNs} ${ino}`;
