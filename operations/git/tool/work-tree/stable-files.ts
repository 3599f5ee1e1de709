import { createHash } from 'node:crypto';
import { closeSync, constants, fstatSync, lstatSync, openSync, readSync, type Stats } from 'node:fs';
import { pathToBytes, Refusal } from '../../../../src/sdk/index.js';
import { systemCode } from '../../../../src/sdk/tools.js';
import type { GitSource } from '../../types.js';

/** A `submodule` is any repository within this one. */
export type FileKind = 'file' | 'symlink' | 'submodule' | 'oversized' | 'unreadable';

// A pipe that takes a file's place must not block the open.
const FLAGS = constants.O_RDONLY | constants.O_NOFOLLOW | constants.O_NONBLOCK;
// Not the device: on Windows, some releases of Node give a path another one than its handle.
const markOf = ({ ino, size, mtimeMs, ctimeMs }: Stats) => [ino, size, mtimeMs, ctimeMs].join();

export function drift(path: string): Refusal {
  return new Refusal('SOURCE_DRIFT', `${path} changed while it was being read. Run again, or pass --rev.`);
}

export function blobId(format: GitSource['object_format'], bytes: Uint8Array): string {
  return createHash(format).update(`blob ${bytes.length}\0`).update(bytes).digest('hex');
}

/** The files under one root, reached through real folders only. */
export class StableFiles {
  readonly #root: Buffer;
  readonly #folders = new Map<string, boolean>();

  constructor(root: string) {
    this.#root = Buffer.from(`${root}/`);
  }

  /** `name` holds one byte a character. */
  #onDisk(name: string): Buffer {
    return Buffer.concat([this.#root, Buffer.from(name, 'latin1')]);
  }

  /** Where a path lies, if only real folders lead to it. */
  locate(path: string): Buffer | undefined {
    const name = Buffer.from(pathToBytes(path)).toString('latin1');
    return this.#inRealFolder(name) ? this.#onDisk(name) : undefined;
  }

  /** The index may still list the files of a folder that is now a link. */
  #inRealFolder(name: string): boolean {
    const folder = name.slice(0, Math.max(0, name.lastIndexOf('/')));
    if (folder !== '' && !this.#folders.has(folder))
      this.#folders.set(
        folder,
        !/(^|\/)\.\.$/.test(folder) && this.#inRealFolder(folder) && lstatSync(this.#onDisk(folder)).isDirectory(),
      );
    return this.#folders.get(folder) ?? true;
  }

  /** What is at a path, with its bytes if it is a file and `most` is given. Undefined if nothing is. */
  look(path: string, most: number | undefined): { kind: FileKind; bytes?: Buffer } | undefined {
    let seen = false;
    try {
      const file = this.locate(path);
      if (!file) return undefined;
      const before = lstatSync(file);
      if (!before.isFile())
        return { kind: before.isSymbolicLink() ? 'symlink' : before.isDirectory() ? 'submodule' : 'unreadable' };
      if (most === undefined) return { kind: 'file' };
      if (before.size > most) return { kind: 'oversized' };
      seen = true;
      const handle = openSync(file, FLAGS);
      try {
        const bytes = Buffer.allocUnsafe(before.size);
        let done = 0;
        for (let got = 1; got > 0 && done < bytes.length; done += got)
          got = readSync(handle, bytes, done, bytes.length - done, done);
        if (done < bytes.length || markOf(fstatSync(handle)) !== markOf(before)) throw drift(path);
        return { kind: 'file', bytes };
      } finally {
        closeSync(handle);
      }
    } catch (error) {
      const code = systemCode(error);
      if (!code) throw error;
      if (code !== 'ENOENT' && code !== 'ENOTDIR' && code !== 'ELOOP') return { kind: 'unreadable' };
      if (seen) throw drift(path);
      return undefined;
    }
  }
}
