// A file's name need not be UTF-8, so here a path holds one byte a character. On Windows it is also rooted, as
// `/C/repo`, so that it can be put under the copy's folder. It takes the system's own form only as it leaves.
import {
  type BigIntStats,
  type Dirent,
  existsSync,
  lstatSync,
  readdirSync,
  readlinkSync,
  realpathSync,
  statSync,
} from 'node:fs';
import { basename, dirname, join } from 'node:path/posix';
import { pathToBytes } from '../../../src/sdk/index.js';
import { attempt, fromRooted, makeLink, toRooted } from '../../../src/sdk/tools.js';

export const asBytes = (path: string) => Buffer.from(pathToBytes(path)).toString('latin1');
export const asText = (bytes: string) => Buffer.from(bytes, 'latin1').toString();
export const onDisk = (...parts: string[]) => Buffer.from(fromRooted(join(...parts)), 'latin1');
/** For a message, a variable or an argument. */
export const systemPath = (...parts: string[]) => onDisk(...parts).toString();

export const exists = (...parts: string[]) => existsSync(onDisk(...parts));
export const statsOf = (...parts: string[]): BigIntStats | undefined =>
  lstatSync(onDisk(...parts), { bigint: true, throwIfNoEntry: false });
export const entriesIn = (...parts: string[]): Dirent[] =>
  readdirSync(onDisk(...parts), { withFileTypes: true, encoding: 'latin1' });

export const linkText = (...parts: string[]) => toRooted(readlinkSync(onDisk(...parts), 'latin1'));

/** `original` shows what kind of thing the link leads to, since the copy of that may not be there yet. */
export function writeLink(text: string, link: string, original: string): void {
  const isToFile = () => attempt(() => statSync(onDisk(original)).isFile()) === true;
  makeLink(Buffer.from(fromRooted(text), 'latin1'), onDisk(link), isToFile);
}

/** Both are absolute and normalized. */
export const isWithin = (folder: string, path: string) => `${path}/`.startsWith(join(folder, '/'));

/** The folders that hold an absolute path, the nearest first. */
export const foldersAbove = (path: string): string[] =>
  dirname(path) === path ? [] : [dirname(path), ...foldersAbove(dirname(path))];

/** With links followed for as much of the path as exists. */
export function realPath(path: string): string {
  try {
    return path === '/' ? path : toRooted(realpathSync.native(Buffer.from(fromRooted(path), 'latin1'), 'latin1'));
  } catch {
    return join(realPath(dirname(path)), basename(path));
  }
}

/** Such a path, like `/dev/stdout`, means something else to each process that opens it. */
export const isPerProcess = (path: string) => /^\/(proc\/|dev\/(fd\/|std(in|out|err)$))/.test(path);

/** The parts of a file's status that any write to it changes. */
export const stampOf = ({ size, mtimeNs, ctimeNs, ino }: BigIntStats) => `${size} ${mtimeNs} ${ctimeNs} ${ino}`;
