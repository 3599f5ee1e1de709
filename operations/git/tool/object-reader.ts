import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { Refusal } from '../../../src/sdk/index.js';
import { makeScratchFolder, type ScratchFolder, systemCode } from '../../../src/sdk/tools.js';
import type { GitSource } from '../types.js';
import { isolatedEnvironment } from './environment.js';
import { failureOf } from './failures.js';
import { type GitCall, type GitExit, runGit } from './process.js';

/** Runs a git command on the repository's objects, and refuses unless it succeeds, or `mayBeNo` and it exits 1. */
export type ObjectReader = (call: Omit<GitCall, 'env' | 'scratch'> & { mayBeNo?: boolean }) => Promise<GitExit>;

export type Objects = Omit<GitSource, 'commit'>;

function fillScratch(folder: string, source: Objects, undiffed: readonly string[]): void {
  mkdirSync(join(folder, 'refs'));
  writeFileSync(join(folder, 'HEAD'), 'ref: refs/heads/none\n');
  const core = ['repositoryformatversion = 1', 'bare = true', 'commitGraph = false', 'attributesFile = /dev/null'];
  const config = ['[core]', ...core, 'longpaths = true', '[extensions]', `objectformat = ${source.object_format}`];
  writeFileSync(join(folder, 'config'), `${config.join('\n')}\n`);
  if (undiffed.length > 0) {
    mkdirSync(join(folder, 'info'));
    writeFileSync(join(folder, 'info/attributes'), undiffed.map((name) => `${name} -diff\n`).join(''));
  }
  if (source.shallow_boundary.length > 0)
    writeFileSync(join(folder, 'shallow'), `${source.shallow_boundary.join('\n')}\n`);
}

function makeGitFolder(source: Objects, undiffed: readonly string[]): ScratchFolder {
  let scratch: ScratchFolder | undefined;
  try {
    scratch = makeScratchFolder('adit-git-');
    fillScratch(scratch.path, source, undiffed);
    return scratch;
  } catch (error) {
    void scratch?.remove();
    const cause = `The temporary folder cannot be written to (${systemCode(error)}).`;
    throw new Refusal('GIT_FAILED', `${cause} Set TMPDIR to one that can.`);
  }
}

interface OpenObjects {
  readonly read: ObjectReader;
  /** Ends the commands that still run, and removes the temporary folder. */
  close(): Promise<void>;
}

/**
 * Gives a reader whose git folder is a temporary one that shares only the objects. The repository's configuration,
 * attributes, refs and remotes are then out of reach, which no set of flags achieves. With no
 * `commonDir`, it has no objects. It takes files of the names in `undiffed` for binary.
 */
function openObjects(commonDir: string | undefined, source: Objects, undiffed: readonly string[]): OpenObjects {
  const scratch = makeGitFolder(source, undiffed);
  const objects = commonDir === undefined ? scratch.path : join(commonDir, 'objects');
  const env = { ...isolatedEnvironment(), GIT_DIR: scratch.path, GIT_OBJECT_DIRECTORY: objects };
  // Outside the scratch folder, git would read attributes from the current one.
  const inScratch = ['-C', scratch.path];
  return {
    async read(call) {
      const exit = await runGit({ ...call, args: [...inScratch, ...call.args], env, scratch });
      if (!exit.ok && !(call.mayBeNo && exit.status === 1))
        throw failureOf(exit, commonDir ? [commonDir, dirname(commonDir)] : []);
      return exit;
    },
    close: () => scratch.remove(),
  };
}

/** Lends a reader with a git folder of its own, so its commands may write an index or files there. */
export async function withObjects<T>(
  commonDir: string | undefined,
  source: Objects,
  use: (read: ObjectReader) => Promise<T>,
): Promise<T> {
  const { read, close } = openObjects(commonDir, source, []);
  try {
    return await use(read);
  } finally {
    await close();
  }
}

const readersUntil = new WeakMap<AbortSignal, Map<string, ObjectReader>>();

/** A reader that lasts until `end` is aborted. All who ask with that signal share it, so none may write in its folder. */
export function sharedReader(
  commonDir: string,
  source: Objects,
  undiffed: readonly string[],
  end: AbortSignal,
): ObjectReader {
  end.throwIfAborted();
  const readers = readersUntil.get(end) ?? new Map<string, ObjectReader>();
  readersUntil.set(end, readers);
  const key = JSON.stringify([commonDir, source.object_format, source.shallow_boundary, undiffed]);
  if (!readers.has(key)) {
    const { read, close } = openObjects(commonDir, source, undiffed);
    end.addEventListener('abort', close);
    readers.set(key, read);
  }
  return readers.get(key)!;
}
