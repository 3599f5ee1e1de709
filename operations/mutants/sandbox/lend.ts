import { mkdirSync } from 'node:fs';
import { join } from 'node:path/posix';
import { Refusal } from '../../../src/sdk/index.js';
import {
  makeScratchFolder,
  type Place,
  realPath,
  type ScratchFolder,
  systemCode,
  toRooted,
} from '../../../src/sdk/tools.js';
import { Discovery, Repository } from '../../git/index.js';
import { findRoot } from '../../source/index.js';
import type { SandboxProvider } from '../types.js';
import { carryOut, type Twins } from './copy.js';
import { asBytes, isWithin, onDisk, systemPath } from './names.js';
import { packagesInUse } from './packages.js';
import { type Layout, Plan } from './plan.js';
import { Relocator } from './relocate.js';
import { type Copy, sandboxIn } from './sandbox.js';

const STEPS_A_TURN = 200;

const realPathOf = (folder: string) => toRooted(asBytes(realPath(folder)));

async function paced(steps: Iterable<void>, signal: AbortSignal): Promise<void> {
  let count = 0;
  for (const _ of steps) {
    if (++count % STEPS_A_TURN === 0) await new Promise(setImmediate);
    signal.throwIfAborted();
  }
}

async function makeCopy(
  layout: Layout,
  corpus: readonly string[],
  isCheckedOut: boolean,
  signal: AbortSignal,
): Promise<Copy> {
  const plan = new Plan(layout, corpus.map(asBytes));
  if (isCheckedOut) plan.addCheckout();
  else plan.addWorkTree();
  await paced(plan.complete(), signal);
  for (const folder of packagesInUse(process.env)) plan.addPlace(folder, true);
  await paced(plan.complete(), signal);
  const relocator = new Relocator(layout.mirror, plan.places);
  const twins: Twins = new Map();
  await paced(carryOut(plan, layout, relocator, twins), signal);
  return { ...layout, relocator, twins };
}

export function sandboxProvider(place: Place): SandboxProvider {
  const { folder, notice, signal } = place;
  return {
    async with({ commit, object_format }, paths, use) {
      const found = await findRoot(new Discovery(folder, signal, notice));
      const root = realPathOf(found?.root ?? folder);
      let made: ScratchFolder | undefined;
      try {
        made = makeScratchFolder('adit-copy-');
        const scratch = realPathOf(made.path);
        const layout = { root, scratch, mirror: join(scratch, 'copy') };
        if (isWithin(root, layout.scratch))
          throw new Refusal(
            'COMMAND_FAILED',
            'The temporary folder lies in the repository. Set TMPDIR to one outside it.',
          );
        mkdirSync(onDisk(layout.mirror, root), { recursive: true });
        if (commit !== null) {
          const copy = systemPath(layout.mirror, root);
          const args = ['-c', 'core.bare=false', `--work-tree=${copy}`, 'read-tree', '--reset', '-u', commit];
          await new Repository(place).readingApart(
            { object_format, shallow_boundary: [] },
            async (read) => void (await read({ args, signal })),
          );
        }
        const copy = await makeCopy(layout, paths, commit !== null, signal);
        return await use(sandboxIn(copy, paths, notice, signal));
      } catch (error) {
        if (!systemCode(error) || signal.aborted) throw error;
        throw new Refusal(
          'COMMAND_FAILED',
          `The copy could not be made or used (${(error as Error).message}). Check the space in TMPDIR, and the files' permissions.`,
        );
      } finally {
        await made?.remove();
      }
    },
  };
}
