import { type Omission, omission, Refusal, type Run, shortId } from '../../src/sdk/index.js';
import { append } from '../shared/lists.js';
import { compileRecipe, grammarIn, type Match } from '../shared/patterns/recipe.js';
import { fingerprintOf } from '../shared/patterns/tree.js';
import type contract from './contract.js';
import { readVersions } from './versions.js';

/** A hit in an earlier version is the same one if it has this share of its words. */
const SAME_HIT = 0.5;
/** A new hit is a copy if this share of its lines, and at least so many, already stood in another. */
const COPIED = { share: 0.8, lines: 4 };

interface Form {
  readonly text: string;
  readonly words: ReadonlySet<string>;
  readonly lines: ReadonlySet<string>;
}

/** One hit through time, newest form first. The first is today's, after every commit. */
interface Life {
  readonly hit: string;
  readonly path: string;
  readonly forms: (Form & { position: number; commit?: string })[];
  readonly fingerprint: string;
  /** Its oldest match so far. Only that one's tree is worth the making. */
  oldest?: Match;
  isBorn?: boolean;
}

function formOf(text: string): Form {
  const lines = text.split('\n').map((line) => line.replace(/\s+/g, ''));
  return { text, words: new Set(text.match(/\w+|\S/g)), lines: new Set(lines.filter((line) => /\w/.test(line))) };
}

const common = (a: ReadonlySet<string>, b: ReadonlySet<string>) => [...a].filter((it) => b.has(it)).length;
const likeness = (a: Form, b: Form) => (2 * common(a.words, b.words)) / (a.words.size + b.words.size);

/** Takes the lives of one file a version back, the most alike first. One that finds no match was born after it. */
function stepBack(
  lives: readonly Life[],
  text: string,
  find: () => Match[],
  when: { position: number; commit: string },
): void {
  const open = new Set(lives);
  const timesIn = (life: Life) => text.split(life.forms.at(-1)!.text, 3).length - 1;
  // Most commits leave every hit as it is, and then nothing need be parsed.
  if (lives.every((life) => timesIn(life) === 1)) {
    for (const { forms } of lives) forms.push({ ...forms.at(-1)!, ...when });
    return;
  }
  const matches = find().map((match) => ({ match, form: formOf(match.node.text()) }));
  const free = new Set(matches);
  const pairs = lives.flatMap((life) =>
    matches.map((it) => ({ life, it, score: likeness(life.forms.at(-1)!, it.form) })),
  );
  for (const { life, it } of pairs.filter(({ score }) => score >= SAME_HIT).sort((a, b) => b.score - a.score)) {
    if (!open.has(life) || !free.delete(it)) continue;
    open.delete(life);
    life.forms.push({ ...it.form, ...when });
    life.oldest = it.match;
  }
  for (const life of open) life.isBorn = true;
}

/** What a hit has been: its syntax today and as it was first written, and its text at every step. */
function marksOf({ fingerprint, oldest, forms }: Life): Set<string> {
  const first = oldest?.tree();
  return new Set([
    fingerprint,
    first ? fingerprintOf(first) : fingerprint,
    ...forms.map(({ text }) => text.replace(/\s+/g, '')),
  ]);
}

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
    const { lines, position, commit } = life.forms.at(-1)!;
    const enough = Math.max(COPIED.lines, COPIED.share * lines.size);
    const original = lives.find((other) => {
      const then = other.forms.find((form) => form.position < position);
      return other !== life && then && common(lines, then.lines) >= enough;
    });
    if (original)
      yield [
        life,
        original,
        `most of its lines stood in ${original.hit} when it was written${commit ? ` in ${shortId(commit)}` : ''}`,
      ];
  }
}

export const run: Run<typeof contract> = async ({ inputs: { corpus, specimens, recipe }, providers, limits }) => {
  const lives = specimens.rows().map(
    ({ hit, path, text, tree }): Life => ({
      hit,
      path,
      fingerprint: fingerprintOf(JSON.parse(tree)),
      forms: [{ ...formOf(text), position: Number.POSITIVE_INFINITY }],
    }),
  );
  const inFile = new Map<string, Life[]>();
  for (const life of lives) append(inFile, life.path, life);
  let omissions: Omission[] = [];
  try {
    const find = await compileRecipe(recipe, providers.syntax);
    const onVersion: Parameters<typeof readVersions>[4] = ({ today, text, ...when }) => {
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
    if (!(error instanceof Refusal)) throw error;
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
  return {
    outputs: {
      lineages: lives.map((life) => ({ hit: life.hit, lineage: leaderOf(life).hit, why: reasons.get(life) ?? null })),
    },
    omissions,
  };
};
