import { append } from '../../../src/sdk/index.js';
import type { Match } from '../recipe.js';
import { leavesOf, type Tree } from '../tree.js';

/** A hit in an earlier version is the same one if it has this share of its pairs of tokens. */
const SAME_HIT = 0.4;
/** Two hits with this share are nearly the same. */
export const NEARLY = 0.85;

interface Tokens {
  /** Each two tokens that follow each other. */
  readonly pairs: ReadonlySet<string>;
}

/** A hit's text at one time. */
export interface Form extends Tokens {
  readonly text: string;
  /** Of the commit. Today's comes after every one. */
  readonly position: number;
  readonly commit?: string;
}

/** A hit as it first stood in a file. */
export interface Arrival {
  readonly form: Form;
  /** Undefined if it was too large. */
  readonly tree: Tree | undefined;
  /** Its tokens without comments or punctuation, and with one name for all that are local. */
  readonly shape: Tokens;
  /** As written, in order. */
  readonly tokens: readonly string[];
}

/** One hit through time, newest form first. */
export interface Life {
  readonly hit: string;
  readonly path: string;
  /** Today's. */
  readonly tree: Tree;
  readonly forms: Form[];
  readonly arrivals: Arrival[];
  /** Its oldest match so far. Only that one's tree is worth the making. */
  oldest?: Match;
  isBorn?: boolean;
}

type When = Pick<Form, 'position' | 'commit'>;

export const earliest = (life: Life) => life.forms.at(-1)!;

const pairsOf = (tokens: readonly string[]) => new Set(tokens.map((token, at) => `${tokens[at - 1]} ${token}`));

const tokensOf = (text: string) => text.match(/"[^"\n]*"|'[^'\n]*'|\w+|\S/g) ?? [];

export function formOf(text: string, when: When): Form {
  return { text, pairs: pairsOf(tokensOf(text)), ...when };
}

/** Notes that a life can be followed no further in its file. */
export function arrive(life: Life): void {
  const tree = life.oldest ? life.oldest.tree() : life.tree;
  const tokens = Array.from(tree ? leavesOf(tree) : [], ({ role, token }) => (role === 'local' ? '_' : token!));
  const form = earliest(life);
  life.arrivals.push({ form, tree, shape: { pairs: pairsOf(tokens) }, tokens: tokensOf(form.text) });
}

export function likeness({ pairs: a }: Tokens, { pairs: b }: Tokens): number {
  let common = 0;
  for (const pair of a) if (b.has(pair)) common++;
  return (2 * common) / (a.size + b.size);
}

/** Takes the lives of one file a version back, the most alike first. One that finds no match was born after it. */
export function stepBack(lives: readonly Life[], text: string, find: () => Match[], when: When): void {
  const keep = (life: Life) => life.forms.push({ ...earliest(life), ...when });
  // Most commits leave every hit as it is, and then nothing need be parsed.
  if (lives.every((life) => text.split(earliest(life).text, 3).length === 2)) {
    for (const life of lives) keep(life);
    return;
  }

  const unclaimed = new Map<string, Match[]>();
  for (const match of find()) append(unclaimed, match.node.text(), match);
  const open = new Set(lives.filter((life) => !(unclaimed.get(earliest(life).text)?.shift() && keep(life))));
  const free = new Set(
    [...unclaimed].flatMap(([text, matches]) => matches.map((match) => ({ match, form: formOf(text, when) }))),
  );
  const pairs = [...open].flatMap((life) =>
    [...free].map((it) => ({ life, it, score: likeness(earliest(life), it.form) })),
  );
  for (const { life, it } of pairs.filter(({ score }) => score >= SAME_HIT).sort((a, b) => b.score - a.score)) {
    if (!open.has(life) || !free.delete(it)) continue;
    open.delete(life);
    life.forms.push(it.form);
    life.oldest = it.match;
  }
  for (const life of open) life.isBorn = true;
}
