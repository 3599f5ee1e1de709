import {
  copyFileSync,
  existsSync,
  lstatSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { Refusal } from '../../contracts/refusal.js';
import { systemCode } from '../../core/errors.js';
import type { Sandbox, SandboxProvider } from '../../sdk/sandbox.js';
import { Discovery } from '../git/discover.js';
import type { GitOptions } from '../git/provider.js';
import { findRoot } from '../source/list-work-tree.js';
import type { Reading } from '../source/provider.js';
import { drift } from '../source/stable-files.js';
import { Copier } from './copy.js';
import { MAX_REPORT_BYTES, runShell } from './shell.js';

const TAIL_LINES = 20;
const STEPS_A_TURN = 200;

/** Everything in a folder, each file with what any write would change. No link is followed. */
function marksOf(root: string, folder = '', marks = new Map<string, string>()): Map<string, string> {
  for (const entry of readdirSync(join(root, folder), { withFileTypes: true })) {
    const path = join(folder, entry.name);
    const stats = entry.isFile() ? lstatSync(join(root, path), { bigint: true, throwIfNoEntry: false }) : undefined;
    marks.set(path, stats ? `${stats.size} ${stats.ctimeNs} ${stats.ino}` : '');
    if (entry.isDirectory()) marksOf(root, path, marks);
  }
  return marks;
}

/** `saved` keeps the corpus's files as they were at the mark. */
function sandboxIn(
  copy: string,
  saved: string,
  paths: readonly string[],
  notice: (text: string) => void,
  signal: AbortSignal,
): Sandbox {
  let marked = new Map<string, string>();
  /** By a new file, and only in a real folder, so that no link can carry a write out of the copy. */
  const renew = (path: string, write: (file: string) => void) => {
    const file = join(copy, path);
    mkdirSync(dirname(file), { recursive: true });
    if (realpathSync(dirname(file)) !== dirname(file)) throw drift(path);
    rmSync(file, { force: true, recursive: true });
    write(file);
  };
  return {
    replace(path, before, after) {
      const file = join(copy, path);
      if (!existsSync(file) || readFileSync(file, 'utf8').replaceAll('\r\n', '\n') !== before.replaceAll('\r\n', '\n'))
        throw drift(path);
      const { mode } = statSync(file);
      renew(path, () => writeFileSync(file, after, { mode }));
    },
    async run(command, timeoutMs) {
      notice(`Running in a copy: ${command}`);
      const before = marksOf(copy);
      const { stdout, tail, ...outcome } = await runShell(command, copy, timeoutMs, signal);
      const written = [...marksOf(copy)].filter(
        ([path, mark]) =>
          /\.xml$/i.test(path) && mark !== before.get(path) && Number.parseInt(mark, 10) <= MAX_REPORT_BYTES,
      );
      return {
        ...outcome,
        reports: [stdout, ...written.map(([path]) => readFileSync(join(copy, path), 'utf8'))],
        show: () =>
          tail
            .trimEnd()
            .split('\n')
            .slice(-TAIL_LINES)
            .map((line) => notice(`| ${line}`)),
      };
    },
    mark() {
      marked = marksOf(copy);
      for (const path of paths.filter((it) => marked.get(it))) {
        mkdirSync(dirname(join(saved, path)), { recursive: true });
        copyFileSync(join(copy, path), join(saved, path));
      }
    },
    reset() {
      const now = marksOf(copy);
      for (const path of now.keys()) if (!marked.has(path)) rmSync(join(copy, path), { force: true, recursive: true });
      for (const path of paths.filter((it) => marked.get(it) && marked.get(it) !== now.get(it)))
        renew(path, (file) => copyFileSync(join(saved, path), file));
      marked = marksOf(copy);
    },
  };
}

export function sandboxProvider(
  { folder, notice }: Omit<GitOptions, 'memo'>,
  reading: Reading,
  signal: AbortSignal,
): SandboxProvider {
  return {
    async with({ commit, object_format }, paths, use) {
      const root = (await findRoot(new Discovery(folder, signal, notice)))?.root;
      let scratch: string | undefined;
      // Ctrl-C gives one turn before the process exits, so the copy goes as the signal is raised.
      const remove = () => scratch && rmSync(scratch, { recursive: true, force: true, maxRetries: 5 });
      const onAbort = () => queueMicrotask(remove);
      signal.addEventListener('abort', onAbort);
      try {
        scratch = realpathSync(mkdtempSync(join(tmpdir(), 'adit-copy-')));
        if (root && commit === null && scratch.startsWith(`${realpathSync(root)}/`))
          throw new Refusal(
            'COMMAND_FAILED',
            'The temporary folder lies in the repository. Set TMPDIR to one outside it.',
          );
        const copy = join(scratch, 'copy', basename(root ?? 'repository'));
        mkdirSync(copy, { recursive: true });
        if (commit !== null) {
          const args = ['-c', 'core.bare=false', `--work-tree=${copy}`, 'read-tree', '--reset', '-u', commit];
          await reading(object_format, async (read) => void (await read({ args, signal })));
        }
        let steps = 0;
        for (const _ of root ? new Copier(realpathSync(root), copy, paths).folder('', commit !== null) : []) {
          if (++steps % STEPS_A_TURN === 0) await new Promise(setImmediate);
          signal.throwIfAborted();
        }
        return await use(sandboxIn(copy, join(scratch, 'saved'), paths, notice, signal));
      } catch (error) {
        if (!systemCode(error) || signal.aborted) throw error;
        throw new Refusal(
          'COMMAND_FAILED',
          `The copy could not be made or used (${systemCode(error)}). Check the space in TMPDIR, and the files' permissions.`,
        );
      } finally {
        signal.removeEventListener('abort', onAbort);
        remove();
      }
    },
  };
}
