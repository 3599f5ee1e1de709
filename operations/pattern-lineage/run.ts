import { type Omission, omission, Refusal, type Run, shortId } from '../../src/sdk/index.js';
import { append } from '../shared/lists.js';
import { pace } from '../shared/pace.js';
import { compileRecipe, grammarIn } from '../shared/patterns/recipe.js';
import { fingerprintOf } from '../shared/patterns/tree.js';
import type contract from './contract.js';
import { type Form, formOf, type Life, likeness, stepBack } from './forms.js';
import { readVersions } from './versions.js';

/** A new hit is a copy if it has this share of its pairs of tokens with an older one, and has at least so many. */
const COPIED = { share: 0.85, pairs: 24 };

/** What a hit has been: its syntax today and as it was first written, and its text at every step. */
function marksOf({ fingerprint, oldest, forms }: Life): Set<string> {
  const first = oldest?.tree();
  return new Set([
    fingerprint,
    first ? fingerprintOf(first) : fingerprint,
    ...forms.map(({ text }) => text.replace(/\s+/g, '')),
  ]);
}

const isNearly = (form: Form, other: Form | undefined) =>
  other !== undefined && form.pairs.size >= COPIED.pairs && likeness(form, other) >= COPIED.share;

/** Each pair of hits that are one, with the reason. */
function* copies(lives: readonly Life[]): Generator<[copy: Life, original: Life, why: string]> {
  for (const isPast of [false, true]) {
    const first = new Map<string, Life>();
    for (const life of lives) {
      for (const fingerprint of isPast ? marksOf(life) : [life.fingerprint]) {
        const other = first.get(fingerprint) ?? life;
        first.set(fingerprint, other);
        if (other !== life)
          yield [
            life,
            other,
            isPast ? `it once had the code that ${other.hit} has had` : `it is the same code as ${other.hit}`,
          ];
      }
    }
  }
  for (const life of lives) {
    const first = life.forms.at(-1)!;
    const before = ({ forms }: Life) => forms.find(({ position }) => position < first.position);
    const original = lives.find((other) => other !== life && isNearly(first, before(other)));
    if (original)
      yield [
        life,
        original,
        `it was nearly the text of ${original.hit} when it was written${first.commit ? ` in ${shortId(first.commit)}` : ''}`,
      ];
  }
}

export const run: Run<typeof contract> = async ({
  inputs: { corpus, specimens, recipe },
  providers,
  limits,
  signal,
}) => {
  const lives = specimens.rows().map(
    ({ hit, path, text, tree }): Life => ({
      hit,
      path,
      fingerprint: fingerprintOf(JSON.parse(tree)),
      forms: [formOf(text, { position: Number.POSITIVE_INFINITY })],
    }),
  );
  const inFile = new Map<string, Life[]>();
  for (const life of lives) append(inFile, life.path, life);
  let omissions: Omission[] = [];
  try {
    const find = await compileRecipe(recipe, providers.syntax);
    const onVersion: Parameters<typeof readVersions>[4] = async ({ today, text, ...when }) => {
      await pace(signal);
      stepBack(
        inFile.get(today)!.filter(({ isBorn }) => !isBorn),
        text,
        () => find(grammarIn(recipe.language, today)!, text),
        when,
      );
    };
    if (new Set(lives.map(({ fingerprint }) => fingerprint)).size > 1)
      omissions = await readVersions(providers.git, corpus.commit ?? 'HEAD', [...inFile.keys()], limits, onVersion);
  } catch (error) {
    if (!(error instanceof Refusal) || signal.aborted) throw error;
    omissions = [
      omission(
        'provider_unavailable',
        `No history could be read (${error.reason}), so a copy that was edited passes for independent`,
      ),
    ];
  }

  const leaders = new Map(lives.map((life) => [life, life]));
  const leaderOf = (life: Life): Life => (leaders.get(life) === life ? life : leaderOf(leaders.get(life)!));
  const reasons = new Map<Life, string>();
  for (const [copy, original, why] of copies(lives)) {
    const [first, second] = [leaderOf(copy), leaderOf(original)].sort((a, b) => lives.indexOf(a) - lives.indexOf(b));
    if (first === second) continue;
    leaders.set(second!, first!);
    if (!reasons.has(copy)) reasons.set(copy, why);
  }
  // Of two that came together, history cannot show that either was copied.
  const twinOf = (life: Life, index: number) => {
    const first = life.forms.at(-1)!;
    const born = lives.slice(0, index).filter(({ forms }) => forms.at(-1)!.position === first.position);
    return born.find(({ forms }) => isNearly(first, forms.at(-1)));
  };
  const lineages = lives.map((life, index) => ({
    hit: life.hit,
    lineage: leaderOf(life).hit,
    why: reasons.get(life) ?? null,
    twin: (leaderOf(life) === life && twinOf(life, index)?.hit) || null,
  }));
  return { outputs: { lineages }, omissions };
};
