import { chmodSync, mkdirSync, realpathSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { AditError, writingTo } from '../core/errors.js';
import { attempt } from './files.js';

/** For before the work, so that it is not done in vain. */
export function checkTarget(file: string): void {
  if (attempt(() => statSync(file).isDirectory())) throw new AditError(`${file} is a folder`, 'Name a file.');
}

/** Replaces a user's file whole or not at all, through any link, and keeps its mode. */
export function saveFile(file: string, content: string | Uint8Array): void {
  writingTo(file, () => {
    const old = attempt(() => statSync(file));
    if (old && !old.isFile()) return writeFileSync(file, content);
    const target = old ? realpathSync(file) : file;
    const draft = `${target}.${process.pid}.tmp`;
    mkdirSync(dirname(target), { recursive: true });
    try {
      writeFileSync(draft, content);
      if (old) chmodSync(draft, old.mode);
      renameSync(draft, target);
    } finally {
      rmSync(draft, { force: true });
    }
  });
}
