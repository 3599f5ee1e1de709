import { readFileSync, realpathSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { Refusal, sortedUnique } from '../../../src/sdk/index.js';
import { systemCode } from '../../../src/sdk/tools.js';
import type { GitSource } from '../types.js';
import { discoveryEnvironment } from './environment.js';
import { failureOf, gitSaid, missingObjects } from './failures.js';
import { type GitCall, type GitExit, malformed, runGit } from './process.js';

export const OBJECT_ID = /^[0-9a-f]{40}(?:[0-9a-f]{24})?$/;

const LOCATE = ['--show-object-format', '--is-shallow-repository', '--path-format=absolute', '--git-common-dir'];
const LOCATED = /^(sha1|sha256)\n(true|false)\n(.+)\n$/s;
const VERIFY = ['--verify', '--end-of-options'];

/** Where a repository keeps its objects. */
export interface Location {
  readonly commonDir: string;
  readonly objectFormat: GitSource['object_format'];
  readonly shallow: boolean;
}

function parseLocation(output: string): Location {
  const [, format, shallow, commonDir] = LOCATED.exec(output) ?? [];
  if (!commonDir) throw malformed('no location for the repository');
  return { commonDir, objectFormat: format as Location['objectFormat'], shallow: shallow === 'true' };
}

export function shallowBoundary({ commonDir, shallow }: Location): string[] {
  if (!shallow) return [];
  try {
    const ids = readFileSync(join(commonDir, 'shallow'), 'latin1').split('\n');
    return sortedUnique(ids.filter((id) => OBJECT_ID.test(id)));
  } catch (error) {
    throw new Refusal('SOURCE_DRIFT', `The shallow boundary could not be read (${systemCode(error)}). Run again.`);
  }
}

function realFolder(path: string): string {
  try {
    if (statSync(path).isDirectory()) return realpathSync.native(path);
  } catch (error) {
    if (!systemCode(error)) throw error;
  }
  throw new Refusal('NO_REPOSITORY', 'There is no folder to open at that path. Check the path given to --repo.');
}

/** Asks git, in the user's folder and with the user's settings, where things are and what a name means. */
export class Discovery {
  readonly folder: string;
  readonly #signal: AbortSignal;
  readonly #notice: (text: string) => void;

  constructor(folder: string, signal: AbortSignal, notice: (text: string) => void) {
    this.folder = realFolder(folder);
    this.#signal = signal;
    this.#notice = notice;
  }

  git(
    args: readonly string[],
    options: Pick<GitCall, 'onOutput'> & { settings?: Record<string, string>; index?: string } = {},
  ): Promise<GitExit> {
    const guards = ['-c', 'core.useReplaceRefs=false', '-c', 'core.fsmonitor=false', '-c', 'core.commitGraph=false'];
    const env = { ...discoveryEnvironment(options.settings), GIT_INDEX_FILE: options.index };
    return runGit({
      args: ['-C', this.folder, ...guards, ...args],
      env,
      signal: this.#signal,
      onOutput: options.onOutput,
    });
  }

  #git(...args: string[]): Promise<GitExit> {
    return this.git(args);
  }

  failure(exit: GitExit): Refusal {
    return failureOf(exit, [this.folder]);
  }

  async locate(): Promise<Location> {
    const exit = await this.#git('rev-parse', ...LOCATE);
    if (exit.ok) return parseLocation(exit.stdout);
    if (!/not a git repository/i.test(exit.stderr)) throw failureOf(exit, [this.folder]);
    throw new Refusal('NO_REPOSITORY', 'The folder is not in a git repository. Run adit in one, or pass --repo DIR.');
  }

  async resolve(revision: string): Promise<{ location: Location; source: GitSource }> {
    if (revision.includes('\0')) throw this.#unknown(revision);
    const { location, commit } = (await this.#resolveAtOnce(revision)) ?? (await this.#resolveByStep(revision));
    const source = { commit, object_format: location.objectFormat, shallow_boundary: shallowBoundary(location) };
    return { location, source };
  }

  /** One process answers the usual case. The suffix would become part of a `:/text` search. */
  async #resolveAtOnce(revision: string) {
    if (revision.includes(':')) return undefined;
    const exit = await this.#git('rev-parse', ...LOCATE, ...VERIFY, `${revision}^{commit}`);
    const lastLine = exit.stdout.lastIndexOf('\n', exit.stdout.length - 2) + 1;
    const commit = exit.stdout.slice(lastLine).trimEnd();
    if (!exit.ok || !OBJECT_ID.test(commit)) return undefined;
    this.#passWarningsOn(exit);
    return { location: parseLocation(exit.stdout.slice(0, lastLine)), commit };
  }

  /** Separate steps tell one kind of failure from another. */
  async #resolveByStep(revision: string) {
    const location = await this.locate();
    const folders = [this.folder, location.commonDir];
    const named = await this.#git('rev-parse', ...VERIFY, revision);
    const id = named.stdout.trimEnd();
    if (!named.ok || !OBJECT_ID.test(id)) throw await this.#whyUnnamed(revision, named, folders);
    this.#passWarningsOn(named);

    const peeled = await this.#git('rev-parse', ...VERIFY, `${id}^{commit}`);
    const commit = peeled.stdout.trimEnd();
    if (peeled.ok && OBJECT_ID.test(commit)) return { location, commit };
    if (peeled.ok) throw malformed('no commit id');
    if (peeled.status !== 128) throw failureOf(peeled, folders);
    // A full id passes the first step whether or not it exists; a ref to nothing is damage.
    const mistyped = revision.toLowerCase() === id && !/corrupt|empty|inflate/.test(peeled.stderr);
    if (mistyped || /dereferences to \w+ type/.test(peeled.stderr)) throw this.#unknown(revision);
    throw missingObjects(`commit ${id} cannot be read`);
  }

  async #whyUnnamed(revision: string, exit: GitExit, folders: readonly string[]): Promise<Refusal> {
    if (exit.ok) return /^\^[0-9a-f]+\n$/.test(exit.stdout) ? this.#unknown(revision) : malformed('no object id');
    const failure = failureOf(exit, folders);
    if (failure.reason === 'MISSING_OBJECTS' || (exit.status !== 128 && exit.status !== 1)) return failure;
    if (revision !== 'HEAD' && revision !== '@') return this.#unknown(revision, /ambiguous/.test(exit.stderr));
    const head = await this.#git('symbolic-ref', '-q', 'HEAD');
    if (head.ok) {
      return new Refusal('NO_COMMITS', 'The branch has no commits yet. Commit first, or name another with --rev.');
    }
    return new Refusal(
      'GIT_FAILED',
      `HEAD is a broken ref (${gitSaid(head, folders)}). Run \`git fsck\`, or pass --rev.`,
    );
  }

  #unknown(revision: string, ambiguous = false): Refusal {
    const problem = ambiguous ? 'is the start of several ids' : 'names no single commit here';
    return new Refusal('UNKNOWN_REVISION', `"${revision}" ${problem}. Give --rev a branch, a tag or a commit id.`);
  }

  #passWarningsOn({ stderr }: GitExit): void {
    for (const line of new Set(stderr.split('\n'))) if (line.startsWith('warning:')) this.#notice(`git ${line}`);
  }
}
