import { type CommandOutcome, Refusal, type Sandbox, shellWord } from '../../src/sdk/index.js';
import { mutate } from '../shared/mutants/anchors.js';
import type { Mutant } from '../shared/mutants/manifest.js';
import { failingTests } from './junit.js';

export interface Observation {
  readonly observed: 'caught' | 'survived' | 'timed_out' | 'invalid';
  readonly failing?: readonly string[];
  /** Of one that no longer is caught: whether the tests fail if its file is nonsense. */
  readonly loaded?: boolean;
}

export interface Recipe {
  readonly command: string;
  readonly build: string | undefined;
  /** For one command. */
  readonly timeoutMs: number | undefined;
  /** For all of them. */
  readonly budgetMs: number;
}

const NONSENSE = ') not code (\n';
const GRACE_MS = 5_000;
const SLOWDOWN = 3;

/** The baseline, and then each mutant. Those that the budget has no time for are not in the answer. */
export async function runTrials(
  sandbox: Sandbox,
  mutants: readonly Mutant[],
  texts: ReadonlyMap<string, string>,
  recipe: Recipe,
) {
  const testing = (tests: readonly string[]) =>
    recipe.command.replaceAll('{tests}', () => tests.map((path) => shellWord(path.replace(/^-/, './-'))).join(' '));
  let left = recipe.budgetMs;
  async function run(label: string, command: string, timeoutMs: number): Promise<CommandOutcome & { isCut: boolean }> {
    const isCut = left < timeoutMs;
    const outcome = await sandbox.run(label, command, Math.max(1, Math.min(left, timeoutMs)));
    left -= outcome.ms;
    return { ...outcome, isCut: isCut && outcome.ended === 'timed_out' };
  }
  /** Gives the time limit that a mutant then has. */
  async function baseline(what: string, command: string): Promise<number> {
    const { ended, ms, show } = await run('Baseline', command, recipe.timeoutMs ?? left);
    if (ended === 'passed') return recipe.timeoutMs ?? Math.ceil(GRACE_MS + SLOWDOWN * ms);
    show();
    const step =
      ended === 'failed' ? 'Make it pass in a copy of the tree, which has no .git.' : 'Raise --timeout or max_time_ms.';
    throw new Refusal(
      'COMMAND_FAILED',
      `With no mutant, the baseline's ${what} ${ended.replace('_', ' ')}, so no verdict would mean anything. ${step}`,
    );
  }
  const buildMs = recipe.build === undefined ? 0 : await baseline('build', recipe.build);
  // Tests that pass together can fail alone, which would pass for a catch.
  const testMs = new Map<string, number>();
  for (const command of new Set(mutants.map(({ caught_by }) => testing(caught_by))))
    testMs.set(command, await baseline('command', command));
  sandbox.mark();

  async function trial({ id, file, caught_by }: Mutant, text: string, label = id) {
    sandbox.replace(file, texts.get(file)!, text);
    const built = recipe.build === undefined ? undefined : await run(label, recipe.build, buildMs);
    const command = testing(caught_by);
    const last = built && built.ended !== 'passed' ? built : await run(label, command, testMs.get(command)!);
    sandbox.reset();
    return { ...last, isOfBuild: last === built };
  }
  const observations = new Map<number, Observation>();
  for (const mutant of mutants) {
    const { id, position, file, anchor, replacement, verdict } = mutant;
    const { ended, isCut, isOfBuild, reports } = await trial(mutant, mutate(texts.get(file)!, anchor, replacement!));
    if (isCut) break;
    if (ended === 'timed_out' || isOfBuild)
      observations.set(position, { observed: ended === 'timed_out' ? ended : 'invalid' });
    else {
      const canary =
        ended === 'passed' && verdict === 'caught'
          ? await trial(mutant, NONSENSE, `${id}, to see if its file is loaded`)
          : undefined;
      const loaded = canary && !canary.isCut ? canary.ended !== 'passed' : undefined;
      observations.set(position, {
        observed: ended === 'passed' ? 'survived' : 'caught',
        failing: await failingTests(reports),
        loaded,
      });
    }
  }
  return observations;
}
