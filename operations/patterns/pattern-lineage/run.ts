import { type Omission, omission, pace, Refusal, type Run } from '../../../src/sdk/index.js';
import { compileRecipe, searchedLanguage } from '../recipe.js';
import { fingerprintOf } from '../tree.js';
import type contract from './contract.js';
import { type Copy, copies } from './copies.js';
import { arrive, formOf, type Life } from './forms.js';
import { trace } from './trace.js';
import { openVersions } from './versions.js';

async function readPast(
  lives: readonly Life[],
  { inputs: { corpus, recipe }, providers, limits, workers, signal }: Parameters<Run<typeof contract>>[0],
): Promise<Omission[]> {
  try {
    const find = await compileRecipe(recipe, providers.syntax);
    const paths = lives.map(({ path }) => path);
    const versions = await openVersions(providers.git, corpus.commit ?? 'HEAD', paths, { limits, workers });
    await trace(lives, {
      versions,
      isCode: (path) => searchedLanguage(recipe.language, path) !== undefined,
      find: (path, text) =>
        find(searchedLanguage(recipe.language, path)!, text).filter((it) => !it.isStray && !it.isTooDeep()),
      pace: () => pace(signal),
    });
    return versions.omissions();
  } catch (error) {
    if (!(error instanceof Refusal) || signal.aborted) throw error;
    const reason = `No history could be read (${error.reason}), so a copy that was edited passes for independent`;
    return [omission('provider_unavailable', reason)];
  }
}

export const run: Run<typeof contract> = async (call) => {
  const lives = call.inputs.specimens.rows().map(
    ({ hit, path, text, tree }): Life => ({
      hit,
      path,
      tree: JSON.parse(tree),
      forms: [formOf(text, { position: Number.POSITIVE_INFINITY })],
      arrivals: [],
    }),
  );
  const differ = new Set(lives.map(({ tree }) => fingerprintOf(tree))).size > 1;
  // Old versions of the files are parsed one after another, and any of them may be large.
  if (differ) call.workers.moveToWorker();
  const omissions = differ ? await readPast(lives, call) : [];
  for (const life of lives) if (life.arrivals.length === 0) arrive(life);

  const leaders = new Map(lives.map((life) => [life, life]));
  const leaderOf = (life: Life): Life => (leaders.get(life) === life ? life : leaderOf(leaders.get(life)!));
  const reasons = new Map<Life, Pick<Copy, 'why' | 'twin'>>();
  for (const found of copies(lives)) {
    const both = [leaderOf(found.copy), leaderOf(found.original)];
    if (both[0] === both[1]) continue;
    const [first, second] = both.sort((a, b) => lives.indexOf(a) - lives.indexOf(b));
    leaders.set(second!, first!);
    // Of the two hits that stood for these lineages, one stops counting, and must say why.
    const { copy, original } = found;
    const standing = lives.filter((life) => !reasons.has(life) && leaderOf(life) === first);
    if (standing.includes(copy)) reasons.set(copy, found);
    else if (standing.includes(original)) reasons.set(original, { why: `it shares its origin with ${copy.hit}` });
    else reasons.set(standing[1]!, { why: `it shares its origin with ${standing[0]!.hit}` });
  }
  const lineages = lives.map((life) => {
    const reason = reasons.get(life);
    return {
      hit: life.hit,
      lineage: leaderOf(life).hit,
      why: reason?.why ?? null,
      twin: reason?.twin ?? null,
    };
  });
  return { outputs: { lineages }, omissions };
};
