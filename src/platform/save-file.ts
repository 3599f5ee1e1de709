import { chmodSync, linkSync, lstatSync, mkdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { AditError, systemCode, writingTo } from '../kernel/core/errors.js';
import { attempt } from './attempt.js';
import { draftName, syncToDisk } from './durable.js';
import { removePath, renamePath } from './held-files.js';
import { refuseLinkedWrite } from './links.js';
import { realPath } from './paths.js';

/** Call it before the work too, so that the work is not done in vain. */
export function checkTarget(file: string): void {
  refuseLinkedWrite(file);
  if (attempt(() => statSync(file).isDirectory())) throw new AditError(`${file} is a folder`, 'Name a file.');
}

/** Replaces a user's file whole or not at all, and keeps its mode. */
export function saveFile(file: string, content: string | Uint8Array): void {
  checkTarget(file);
  writingTo(file, () => {
    const old = attempt(() => statSync(resolve(file)));
    // A device or a pipe, such as /dev/stdout, cannot be replaced.
    if (old && !old.isFile()) return writeFileSync(resolve(file), content);
    const target = realPath(file);
    const draft = join(dirname(target), draftName());
    mkdirSync(dirname(target), { recursive: true });
    try {
      writeFileSync(draft, content, { flag: 'wx', mode: old?.mode });
      syncToDisk(draft);
      if (old) chmodSync(draft, old.mode);
      renamePath(draft, target);
      syncToDisk(dirname(target));
    } finally {
      removePath(draft);
    }
  });
}

/** Gives the draft its name, unless something has that already. Some file systems have no hard links. */
function claimName(draft: string, file: string, content: string): void {
  try {
    linkSync(draft, file);
  } catch (error) {
    if (systemCode(error) === 'EEXIST') throw error;
    writeFileSync(file, content, { flag: 'wx' });
  }
}

/** Makes a file, and replaces none. False if it is there already with this content. */
export function saveNewFile(file: string, content: string): boolean {
  checkTarget(file);
  const isNew = writingTo(file, () => {
    mkdirSync(dirname(file), { recursive: true });
    const draft = join(dirname(file), draftName());
    try {
      writeFileSync(draft, content, { flag: 'wx' });
      syncToDisk(draft);
      claimName(draft, file, content);
      syncToDisk(dirname(file));
      return true;
    } catch (error) {
      if (systemCode(error) === 'EEXIST') return false;
      throw error;
    } finally {
      removePath(draft);
    }
  });
  if (isNew || attempt(() => lstatSync(file).isFile() && readFileSync(file, 'utf8') === content)) return isNew;
  throw new AditError(`${file} is there with other content, so it is left as it is`, 'Move it away, and run again.');
}
