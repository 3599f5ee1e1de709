import { append, shortId } from '../../../src/sdk/index.js';
import { fingerprintOf } from '../tree.js';
import { type Arrival, type Form, type Life, likeness, NEARLY } from './forms.js';

/** With fewer pairs of tokens than these, two hits are easily alike by chance. */
const FEWEST_PAIRS = { ofText: 24, ofShape: 16 };

export interface Copy {
  readonly copy: Life;
  readonly original: Life;
  readonly why: string;
  /** The original's name, if the two arrived together. */
  readonly twin?: string;
}

const inCommit = ({ commit }: Form) => (commit ? ` in ${shortId(commit)}` : '');

function* sharing(lives: readonly Life[], marksOf: (life: Life) => string[], why: (hit: string) => string) {
  const first = new Map<string, Life>();
  for (const copy of lives) {
    for (const mark of new Set(marksOf(copy))) {
      const original = first.get(mark) ?? copy;
      first.set(mark, original);
      if (original !== copy) yield { copy, original, why: why(original.hit) };
    }
  }
}

/** What a hit has been: its syntax today and as it came to each file, and its text at every step. */
const pastOf = ({ tree, arrivals, forms }: Life) => [
  fingerprintOf(tree),
  ...arrivals.map((arrival) => fingerprintOf(arrival.tree ?? tree)),
  ...forms.map(({ text }) => text.replace(/\s+/g, '')),
];

/** Those that were nearly the text that another had by then. */
function* pasted(lives: readonly Life[]): Generator<Copy> {
  for (const copy of lives) {
    for (const { form } of copy.arrivals.filter((it) => it.form.pairs.size >= FEWEST_PAIRS.ofText)) {
      const original = lives.find((other) => {
        const before = other.forms.find(({ position }) => position < form.position);
        return other !== copy && before !== undefined && likeness(form, before) >= NEARLY;
      });
      if (original)
        yield { copy, original, why: `it was nearly the text of ${original.hit} when it was written${inCommit(form)}` };
    }
  }
}

/** One text with a few words swapped. Each swap spoils two pairs, so by pairs a short one would seem another text. */
function isRefilled({ tokens: a }: Arrival, { tokens: b }: Arrival): boolean {
  if (a.length !== b.length || a.length < FEWEST_PAIRS.ofText) return false;
  return a.filter((token, at) => token === b[at]).length >= NEARLY * a.length;
}

const areTwins = (a: Arrival, b: Arrival) =>
  isRefilled(a, b) ||
  likeness(a.form, b.form) >= NEARLY ||
  (Math.min(a.shape.pairs.size, b.shape.pairs.size) >= FEWEST_PAIRS.ofShape && likeness(a.shape, b.shape) >= NEARLY);

/** Near-copies that came together are one act of writing, whichever was the first. */
function* twins(lives: readonly Life[]): Generator<Copy> {
  const earlier = new Map<number, { life: Life; arrival: Arrival }[]>();
  for (const copy of lives) {
    for (const arrival of copy.arrivals) {
      const { form } = arrival;
      for (const { life: original, arrival: other } of earlier.get(form.position) ?? []) {
        if (!areTwins(arrival, other)) continue;
        const when = form.commit ? `both came${inCommit(form)}` : 'no commit that was read has either';
        yield { copy, original, why: `it is a near-copy of ${original.hit}, and ${when}`, twin: original.hit };
      }
      append(earlier, form.position, { life: copy, arrival });
    }
  }
}

/** Each pair of hits that are one, the surest reasons first. */
export function* copies(lives: readonly Life[]): Generator<Copy> {
  yield* sharing(
    lives,
    ({ tree }) => [fingerprintOf(tree)],
    (hit) => `it is the same code as ${hit}`,
  );
  yield* sharing(lives, pastOf, (hit) => `it once had, or was made from, code that ${hit} has had`);
  yield* pasted(lives);
  yield* twins(lives);
}
