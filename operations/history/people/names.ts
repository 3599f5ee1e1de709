// What a name says of who is behind it.
import { memoize } from '../../../src/sdk/index.js';
import { GIVEN_NAMES } from './given-names.js';

/**
 * `full`, as Ann Lee, and `handle`, as alee42, are each taken for one person's. A `given` name, as Ann, is many
 * people's. So may any other capitalised `word` be.
 */
export type NameKind = 'full' | 'handle' | 'word' | 'given' | 'placeholder';

export interface Name {
  readonly kind: NameKind;
  readonly words: readonly string[];
  /** Two names that share one of these are spellings of one name. The first has its accents dropped. */
  readonly spellings: readonly string[];
}

const PLACEHOLDER =
  /^((your|my|first|last|full|user|real|no|test|git|github|gitlab|system|unknown|default|local|cloud|ec2|the|name|author|here|firstname|lastname|username|yourname|root|admin|administrator|anonymous|none|null|nobody|ubuntu|debian|vagrant|docker|pi|dev|developer|owner|guest|ghost|deleted|me|you|pc|apple|mac|macbook|lenovo|dell|hp|asus)\d* ?)*$|^(john|jane) doe$|^a u thor$/;

/** Letters that Unicode does not take apart into a plain one and an accent. */
const PLAIN: Readonly<Record<string, string>> = {
  ß: 'ss',
  æ: 'ae',
  œ: 'oe',
  ø: 'o',
  ł: 'l',
  đ: 'd',
  ð: 'd',
  ı: 'i',
  þ: 'th',
};
const SPELLED_OUT: Readonly<Record<string, string>> = { ä: 'ae', ö: 'oe', ü: 'ue', å: 'aa', ø: 'oe' };
const UNSPACED_FULL_NAME = /^[\p{sc=Han}\p{sc=Hangul}\p{sc=Hiragana}\p{sc=Katakana}]{3,}$/u;
const CAPITALISED = /^\p{Lu}\p{Ll}*(-\p{Lu}\p{Ll}+)?$|^\p{Lu}{1,5}$|^\p{Lo}[\p{Lo}\p{M}]*$/u;
const SHORTEST_HANDLE = 4;

function wordsOf(lowerCase: string): string[] {
  if (!/[^\0-\x7f]/.test(lowerCase)) return lowerCase.match(/[a-z\d]+/g) ?? [];
  const plain = lowerCase.replace(/[^\0-\x7f]/g, (letter) => PLAIN[letter] ?? letter);
  const unaccented = plain.normalize('NFD').replace(/[\u0300-\u036f]/g, '');
  return unaccented.normalize().match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
}

function kindOf(name: string, words: readonly string[]): NameKind {
  const joined = words.join('');
  if (PLACEHOLDER.test(words.join(' '))) return 'placeholder';
  if (GIVEN_NAMES.has(joined) && words.length === 1) return 'given';
  // A first name and an initial, as in Ann L., are not much more than a first name.
  if (/\s/.test(name))
    return words.filter((word) => !/^[a-z]$/.test(word)).length > 1 || words.length > 2 ? 'full' : 'word';
  if (UNSPACED_FULL_NAME.test(name)) return 'full';
  return CAPITALISED.test(name) || joined.length < SHORTEST_HANDLE ? 'word' : 'handle';
}

/** `Lee, Ann` and `Ann Lee via Gateway` are both Ann Lee. */
function inPlainForm(written: string): string {
  const name = written.normalize('NFKC').replace(/ via \S+$/, '');
  return name.replace(/^([^\s,]+), ([^,]+)$/, '$2 $1');
}

export const readName = memoize((written: string): Name => {
  const name = inPlainForm(written);
  const lowerCase = name.toLowerCase();
  const words = wordsOf(lowerCase);
  // Only an accent is ever spelled out: without one, Xue and Xu are two names.
  const spelledOut = wordsOf(lowerCase.replace(/[äöüåø]/g, (letter) => SPELLED_OUT[letter]!));
  const spellings = name.includes('@') ? [lowerCase] : [...new Set([words.join(''), spelledOut.join('')])];
  return { kind: kindOf(name, words), words, spellings };
});

/** The part of an address before its @, spelled as a name is. */
export const mailboxOf = (address: string) => readName(address.split('@')[0]!).spellings[0]!;

const isSameName = (a: Name, b: Name) => a.spellings.some((spelling) => b.spellings.includes(spelling));

/** Whether one may be a short, a long or a changed form of the other, as Ann, Annie and Ann Lee are. */
export function areAlike(a: Name, b: Name): boolean {
  const starts = (long: string, short: string) => short.length > 2 && long.startsWith(short);
  const [firstA = '', firstB = ''] = [a.words[0], b.words[0]];
  const holds = (long: Name, short: Name) => short.words.every((word) => long.words.includes(word));
  return isSameName(a, b) || starts(firstA, firstB) || starts(firstB, firstA) || holds(a, b) || holds(b, a);
}

/** Whether it is unlikely that two people have it. */
export const isDistinctive = ({ kind }: Name) => kind === 'full' || kind === 'handle';

const isLatin = ({ words }: Name) => /[a-z]/.test(words.join(''));

/** Whether two names read as those of two people. A handle, or a name in another script, may be anyone's second name. */
export function areRivals(a: Name, b: Name): boolean {
  const kinds = [a.kind, b.kind];
  if (kinds.includes('handle') || kinds.includes('placeholder') || isLatin(a) !== isLatin(b)) return false;
  if (kinds.includes('full') && kinds.includes('word')) return false;
  const shareWord = a.words.some((word) => word.length > 2 && b.words.includes(word));
  return !shareWord && !areAlike(a, b);
}
