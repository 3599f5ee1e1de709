import { Refusal, shellWord } from '../../../src/sdk/index.js';
import { mutate } from '../anchors.js';
import type { Mutant } from '../manifest.js';
import type { CommandOutcome, Sandbox } from '../types.js';
import { failingTests } from './junit.js';

export interface Observation {
  readonly observed: 'caught' | 'survived' | 'timed_out' | 'invalid';
  readonly failing?: readonly string[];
  /** For a survivor: whether the tests load its file, as shown by failing when the file is made nonsense. */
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
  texts: ReadonlyMap<string, Buffer>,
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
  sandbox.mark();
  // Tests that pass together can fail alone, or on what an earlier run left behind. Either would look like a caught mutant.
  const testMs = new Map<string, number>();
  for (const command of new Set(mutants.map(({ caught_by }) => testing(caught_by)))) {
    testMs.set(command, await baseline('command', command));
    sandbox.reset({ keepCaches: true });
  }

  /** Nonsense goes in after the build, which would refuse it and so say nothing of the tests. */
  async function trial({ id, file, anchor, replacement, caught_by }: Mutant, asNonsense = false) {
    const label = asNonsense ? `${id}, to see if its file is loaded` : id;
    const bytes = texts.get(file)!;
    sandbox.replace(file, bytes.toString(), mutate(bytes, anchor, replacement!));
    const built = recipe.build === undefined ? undefined : await run(label, recipe.build, buildMs);
    if (asNonsense) sandbox.spoil(NONSENSE);
    const command = testing(caught_by);
    const last = built && built.ended !== 'passed' ? built : await run(label, command, testMs.get(command)!);
    sandbox.reset();
    return { ...last, isOfBuild: last === built };
  }
  async function isLoaded(mutant: Mutant): Promise<boolean | undefined> {
    const { ended, isCut, isOfBuild } = await trial(mutant, true);
    return isOfBuild || isCut ? undefined : ended !== 'passed';
  }
  const observations = new Map<number, Observation>();
  for (const mutant of mutants) {
    const { ended, isCut, isOfBuild, reports } = await trial(mutant);
    if (isCut) break;
    const observe = (observation: Observation) => observations.set(mutant.position, observation);
    if (ended === 'timed_out') observe({ observed: ended });
    else if (isOfBuild) observe({ observed: 'invalid' });
    else if (ended === 'failed') observe({ observed: 'caught', failing: await failingTests(reports) });
    else observe({ observed: 'survived', failing: await failingTests(reports), loaded: await isLoaded(mutant) });
  }
  return observations;
}
