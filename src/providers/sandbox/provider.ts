import { mkdirSync, mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { Refusal } from '../../contracts/refusal.js';
import { systemCode } from '../../core/errors.js';
import type { SandboxProvider } from '../../sdk/sandbox.js';
import { Discovery } from '../git/discover.js';
import type { GitOptions } from '../git/provider.js';
import { findRoot } from '../source/list-work-tree.js';
import type { Reading } from '../source/provider.js';
import { Copier } from './copy.js';
import { asBytes } from './names.js';
import { sandboxIn } from './sandbox.js';

const STEPS_A_TURN = 200;

export function sandboxProvider(
  { folder, notice }: Omit<GitOptions, 'memoOf'>,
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
        const copier = root && new Copier(asBytes(realpathSync(root)), asBytes(copy), paths.map(asBytes));
        for (const _ of copier ? copier.folder('', commit !== null) : []) {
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
