import { type CommandOutcome, Refusal, type Sandbox, shellWord, sortedUnique } from '../../src/sdk/index.js';
import { mutate } from '../shared/mutants/anchors.js';
import type { Mutant } from '../shared/mutants/manifest.js';
import { failingTests } from './junit.js';

export interface Observation {
  readonly observed: 'caught' | 'survived' | 'timed_out' | 'invalid';
  readonly failing?: readonly string[];
}

export interface Recipe {
  readonly command: string;
  readonly build: string | undefined;
  /** For one command. */
  readonly timeoutMs: number | undefined;
  /** For all of them. */
  readonly budgetMs: number;
}

const GRACE_MS = 5_000;
const SLOWDOWN = 3;

/** The baseline, and then each mutant. Those that the budget has no time for are not in the answer. */
export async function runTrials(
  sandbox: Sandbox,
  mutants: readonly Mutant[],
  texts: ReadonlyMap<string, string>,
  recipe: Recipe,
) {
  const allTests = sortedUnique(mutants.flatMap(({ caught_by }) => caught_by));
  const testing = (tests: readonly string[]) =>
    recipe.command.replaceAll('{tests}', () => tests.map((path) => shellWord(path.replace(/^-/, './-'))).join(' '));
  let left = recipe.budgetMs;
  async function run(command: string, timeoutMs: number): Promise<CommandOutcome & { isCut: boolean }> {
    const isCut = left < timeoutMs;
    const outcome = await sandbox.run(command, Math.max(1, Math.min(left, timeoutMs)));
    left -= outcome.ms;
    return { ...outcome, isCut: isCut && outcome.ended === 'timed_out' };
  }
  /** Gives the time limit that a mutant then has. */
  async function baseline(what: string, command: string): Promise<number> {
    const { ended, ms, show } = await run(command, recipe.timeoutMs ?? left);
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
  const testMs = await baseline('command', testing(allTests));
  sandbox.mark();

  const observations = new Map<number, Observation>();
  for (const { position, file, anchor, replacement, caught_by } of mutants) {
    sandbox.replace(file, texts.get(file)!, mutate(texts.get(file)!, anchor, replacement!));
    const built = recipe.build === undefined ? undefined : await run(recipe.build, buildMs);
    const last =
      built && built.ended !== 'passed'
        ? built
        : await run(testing(caught_by.length > 0 ? caught_by : allTests), testMs);
    if (last.isCut) break;
    if (last.ended === 'timed_out') observations.set(position, { observed: 'timed_out' });
    else if (last === built) observations.set(position, { observed: 'invalid' });
    else
      observations.set(position, {
        observed: last.ended === 'passed' ? 'survived' : 'caught',
        failing: await failingTests(last.reports),
      });
    sandbox.reset();
  }
  return observations;
}
