import {
  type BigIntStats,
  constants,
  copyFileSync,
  mkdirSync,
  readFileSync,
  statfsSync,
  unlinkSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { Refusal } from '../../../src/sdk/index.js';
import { onDisk, stampOf, statsOf, systemPath, writeLink } from './names.js';
import type { Layout, Plan } from './plan.js';
import { mayNamePlaces, type Relocator } from './relocate.js';

const MAX_RELOCATED_BYTES = 2 ** 26;

/** For each installed file that was copied as it is, the stamps of both at that moment. */
export type Twins = Map<string, { readonly original: string; readonly copy: string }>;

/** A build tool tells by a file's time whether it is out of date. */
function keepTime(file: string, { mtimeNs }: BigIntStats): void {
  const seconds = Number(mtimeNs / 1000n) / 1e6;
  utimesSync(onDisk(file), seconds, seconds);
}

/** By reflink where the file system can. Never by hard link, through which a write would reach the original. */
export function copyFile(from: string, to: string): void {
  copyFileSync(onDisk(from), onDisk(to), constants.COPYFILE_FICLONE | constants.COPYFILE_EXCL);
  keepTime(to, statsOf(from)!);
}

/** Returns whether the file changed. */
function relocateFile(file: string, relocator: Relocator): boolean {
  const stats = statsOf(file)!;
  if (stats.size > MAX_RELOCATED_BYTES) return false;
  const bytes = readFileSync(onDisk(file));
  if (bytes.includes(0)) return false;
  const text = bytes.toString('latin1');
  const moved = relocator.text(text);
  if (moved === text) return false;
  // The file may be read-only.
  unlinkSync(onDisk(file));
  writeFileSync(onDisk(file), moved, { encoding: 'latin1', mode: Number(stats.mode) });
  keepTime(file, stats);
  return true;
}

function checkSpace(scratch: string, bytes: number): void {
  const { bavail, bsize } = statfsSync(onDisk(scratch));
  if (bytes <= bavail * bsize) return;
  const mib = (count: number) => `${Math.ceil(count / 2 ** 20)} MiB`;
  throw new Refusal(
    'COMMAND_FAILED',
    `The copy needs ${mib(bytes)}, and ${systemPath(scratch)} has ${mib(bavail * bsize)} free. Set TMPDIR to a larger disk.`,
  );
}

/** Fills the mirror, and `twins`. It yields often, so that Ctrl-C gets in. */
export function* carryOut(
  plan: Plan,
  { scratch, mirror }: Layout,
  relocator: Relocator,
  twins: Twins,
): Generator<void> {
  checkSpace(scratch, plan.bytes);
  for (const [path, entry] of plan.entries) {
    const copy = mirror + path;
    if (entry.kind === 'folder') mkdirSync(onDisk(copy), { recursive: true });
    else if (entry.kind === 'link') writeLink(entry.to, copy, path);
    else {
      const isPackage = entry.kind === 'file' && entry.isPackage;
      if (entry.kind === 'file') copyFile(path, copy);
      const isMoved = mayNamePlaces(path, isPackage) && relocateFile(copy, relocator);
      if (isPackage && !isMoved) twins.set(path, { original: stampOf(statsOf(path)!), copy: stampOf(statsOf(copy)!) });
    }
    yield;
  }
}
