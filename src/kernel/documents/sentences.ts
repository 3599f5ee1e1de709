import { shortId } from '../core/digest.js';
import { isObject, type Json, own } from '../core/json.js';
import { counted, grouped } from '../core/words.js';
import type { ConditionalSentence, Sentence } from './workload.js';

export const STYLES = ['short', 'percent', 'words', 'code', 'plain', 'date'];

/** `{name.field}`, `{name:STYLE}`, or `{n|pair|pairs}` for a count with its noun. `\{` is a brace that is only text. */
const PLACEHOLDER = new RegExp(
  String.raw`(?<!\\)\{([a-z][\w.]*)(?::(${STYLES.join('|')})|\|([^|{}]*)\|([^|{}]*))?\}`,
  'g',
);

/** The names that a template reads. */
export function placeholders(template: string): string[] {
  return [...template.matchAll(PLACEHOLDER)].map((match) => match[1]!);
}

/** Follows a dotted name. A list's one member is `count`. */
export function valueAt(scope: unknown, name: string): Json | undefined {
  let value = scope;
  for (const step of name.split('.')) {
    if (Array.isArray(value)) value = step === 'count' ? value.length : undefined;
    else value = isObject(value) ? own(value, step) : undefined;
  }
  return value as Json | undefined;
}

export function holds(scope: unknown, name: string): boolean {
  const value = valueAt(scope, name);
  return Array.isArray(value) ? value.length > 0 : Boolean(value);
}

/** How a renderer makes the template's own words, and the values put into it, safe for its medium. */
export interface Quoting {
  words(text: string): string;
  value(text: string): string;
}

export const AS_IS: Quoting = { words: (text) => text, value: (text) => text };

export function spell(value: Json | undefined, quoting: Quoting): string {
  if (value === undefined || value === null) return quoting.words('-');
  if (typeof value === 'number') return grouped(value);
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  if (typeof value === 'string') return quoting.value(value);
  if (Array.isArray(value)) return value.map((item) => spell(item, quoting)).join(', ');
  return quoting.words(JSON.stringify(value));
}

/** A share that is not nothing must not read as 0%. */
const asPercent = (permille: number) => (permille > 0 && permille < 5 ? '<1%' : `${Math.round(permille / 10)}%`);

const MONTHS = ['Jan', 'Feb', 'Mar', 'Apr', 'May', 'Jun', 'Jul', 'Aug', 'Sep', 'Oct', 'Nov', 'Dec'];

/** 2026-03-04 as "04 Mar 2026", in every locale. Other text stays as it is. */
function asDate(text: string): string {
  const [, year, month, day] = /^(\d{4})-(0[1-9]|1[0-2])-(\d\d)$/.exec(text) ?? [];
  return year === undefined ? text : `${day} ${MONTHS[Number(month) - 1]} ${year}`;
}

export function fill(template: string, scope: unknown, quoting = AS_IS): string {
  const between = (from: number, to?: number) => quoting.words(template.slice(from, to).replaceAll('\\{', '{'));
  let text = '';
  let done = 0;
  for (const match of template.matchAll(PLACEHOLDER)) {
    const [whole, name, style, one, many] = match;
    const value = valueAt(scope, name!);
    text += between(done, match.index);
    done = match.index + whole.length;
    if (typeof value === 'number' && one !== undefined) text += quoting.words(counted(value, one, many));
    else if (typeof value === 'number' && style === 'percent') text += quoting.words(asPercent(value));
    else if (typeof value === 'number' && style === 'plain') text += value;
    else if (typeof value === 'string' && style === 'words') text += quoting.words(value);
    else if (typeof value === 'string' && style === 'date') text += quoting.words(asDate(value));
    else if (typeof value === 'string' && style === 'code') text += quoting.words(value.trim().replaceAll('\t', ' '));
    else text += spell(typeof value === 'string' && style === 'short' ? shortId(value) : value, quoting);
  }
  return text + between(done);
}

export function conditional(sentence: Sentence): ConditionalSentence {
  return typeof sentence === 'string' ? { text: sentence } : sentence;
}

/** The sentences whose conditions hold, filled in. */
export function say(sentences: readonly Sentence[] | undefined, scope: object, quoting = AS_IS): string[] {
  return (sentences ?? []).map(conditional).flatMap(({ text, when = [], unless = [], each, most }) => {
    const scopes =
      each === undefined
        ? [scope]
        : (valueAt(scope, each) as object[]).slice(0, most).map((row) => ({ ...scope, ...row }));
    const isShown = (it: object) =>
      [when].flat().every((name) => holds(it, name)) && ![unless].flat().some((name) => holds(it, name));
    return scopes.filter(isShown).map((it) => fill(text, it, quoting));
  });
}
