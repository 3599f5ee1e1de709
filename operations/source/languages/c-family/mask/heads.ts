// The head of a declaration has a type and a name at most. Any further word in it is a macro, such as `API` or `UNUSED`.
import type { Token } from '../tokens.js';
import {
  AFTER_PARAMETERS,
  BUILT_IN_TYPES,
  looksLikeMacro,
  OPENERS,
  OTHER_KEYWORDS,
  SPECIFIERS,
  TAGS,
} from './words.js';

export interface Code {
  readonly tokens: readonly Token[];
  readonly partners: ReadonlyMap<number, number>;
}

/** A range of tokens that is one type, name or macro: `unsigned long`, `struct a`, `a::b<c>` or `FORMAT(1, 2)`. */
interface Unit {
  readonly from: number;
  to: number;
  readonly kind: 'type' | 'tag' | 'macro' | 'name';
  /** Where a macro's arguments open. */
  readonly call?: number;
}

interface Surroundings {
  /** Whether this is the start of a declaration, where `<` compares nothing and a call can only be a macro's. */
  readonly declares: boolean;
  /** Whether it lies among statements or values. */
  readonly isInCode: boolean;
  readonly className: string | undefined;
}

const isName = (token: Token | undefined) =>
  token?.kind === 'word' && !OPENERS.has(token.text) && !OTHER_KEYWORDS.has(token.text);

function followsPointer({ tokens }: Code, from: number): boolean {
  const before = tokens[from - (tokens[from - 1]?.text === 'const' ? 2 : 1)]?.text;
  return before === '*' || before === '&';
}

function endOfName({ tokens, partners }: Code, from: number, mayBeTemplate: boolean): number {
  for (let at = from + 1; ; at += 2) {
    if (mayBeTemplate && tokens[at]?.text === '<' && partners.has(at)) at = partners.get(at)! + 1;
    if (tokens[at]?.text !== '::') return at;
    if (tokens[at + 1]?.text === '~') at++;
    if (tokens[at + 1]?.kind !== 'word' || tokens[at + 1]!.text === 'operator') return at;
  }
}

/** Whether the brackets after a name in capitals hold a macro's arguments, and not a function's parameters. */
function isMacroCall(code: Code, from: number, close: number, before: readonly Unit[]): boolean {
  const [next, afterNext] = [code.tokens[close + 1], code.tokens[close + 2]?.text ?? ''];
  const typeEnds = followsPointer(code, before[0]?.from ?? from);
  if (next === undefined || (before.at(-1)?.kind === 'name' && (before.length > 1 || typeEnds))) return true;
  const endsHead = AFTER_PARAMETERS.test(next.text) || (looksLikeMacro(next.text) && /^[{;]$/.test(afterNext));
  if (endsHead && (before.length > 0 || typeEnds)) return false;
  return next.kind === 'word' || /^[}*~[]$/.test(next.text);
}

function unitAt(code: Code, from: number, declares: boolean, before: readonly Unit[]): Unit {
  const { tokens, partners } = code;
  const { text } = tokens[from]!;
  if (BUILT_IN_TYPES.has(text)) return { from, to: from + 1, kind: 'type' };
  if (TAGS.has(text)) return { from, to: from + 1, kind: 'tag' };
  const close = tokens[from + 1]?.text === '(' ? partners.get(from + 1) : undefined;
  if (close !== undefined && text === 'decltype') return { from, to: close + 1, kind: 'type' };
  if (close !== undefined && declares && looksLikeMacro(text) && isMacroCall(code, from, close, before))
    return { from, to: close + 1, kind: 'macro', call: from + 1 };
  // In `API ::a::b`, the space parts two names.
  const standsApart = tokens[from + 1]?.start !== tokens[from]!.end && looksLikeMacro(text);
  const to = standsApart ? from + 1 : endOfName(code, from, declares);
  return { from, to, kind: to === from + 1 && looksLikeMacro(text) ? 'macro' : 'name' };
}

function headAt(code: Code, from: number, declares: boolean): { units: Unit[]; end: number } {
  const units: Unit[] = [];
  let at = from;
  while (isName(code.tokens[at]) && code.tokens[at]!.text !== 'operator') {
    if (SPECIFIERS.has(code.tokens[at]!.text)) {
      at++;
      continue;
    }
    const [unit, last] = [unitAt(code, at, declares, units), units.at(-1)];
    if (code.tokens[unit.to + 1]?.text === 'operator' && code.tokens[unit.to]!.text === '::')
      return { units, end: unit.to + 1 };
    if (last?.kind === unit.kind && (unit.kind === 'type' || unit.kind === 'tag')) last.to = unit.to;
    else units.push(unit);
    at = unit.to;
  }
  return { units, end: at };
}

/** How many units a head has room for, given the token that ends it. */
function roomIn(code: Code, units: readonly Unit[], end: number, { declares, className }: Surroundings): number {
  const { tokens } = code;
  const next = tokens[end]?.text ?? '}';
  const last = units.at(-1)!;
  const tags = units.some(({ kind }) => kind === 'tag') ? 1 : 0;
  if (declares && (OPENERS.has(next) || next === '}' || next === '~')) return 0;
  if (declares && next === '[' && tokens[end + 1]?.text === '[' && units.every(({ kind }) => kind === 'macro'))
    return 0;
  if (next === 'operator') return tokens[end + 1]?.kind === 'word' && isName(tokens[end + 1]) ? 0 : tags + 1;
  if (next === '*' || next === '&') return tags + 1;
  if (tags > 0 && /^([{:]|final)$/.test(next)) return 2;
  const name = tokens[last.to - 1]!.text;
  const isConstructor = name === className || name === tokens[last.to - 3]?.text || tokens[last.to - 2]?.text === '~';
  if (next === '(' && isConstructor) return 1;
  return followsPointer(code, units[0]!.from) ? 1 : tags + 2;
}

/** Finds the macros among the words that start at `from`. Gives their ranges of tokens, and where the words end. */
export function macrosInHead(code: Code, from: number, around: Surroundings) {
  const { units, end } = headAt(code, from, around.declares);
  if (units.length === 0 || (units.length === 1 && !around.declares)) return { macros: [], end };
  const isArgument = code.tokens[from - 1]?.text === '(' && looksLikeMacro(code.tokens[from - 2]?.text ?? '');
  // As in `ASSIGN_OR_RETURN(int size, read())`.
  if (isArgument && around.isInCode) return { macros: [{ from, to: units.at(-1)!.from }], end };
  const room = roomIn(code, units, end, around);
  const typeAt = units.findIndex(({ kind }) => kind === 'type' || kind === 'tag');
  const isNameOfFunction = (unit: Unit) => unit === units.at(-1) && code.tokens[end]?.text === '(';
  const macros = units.filter((unit) => unit.kind === 'macro' && !isNameOfFunction(unit));
  const beforeType = units.slice(0, Math.max(typeAt, 0)).filter(({ kind }) => kind === 'macro' || kind === 'name');
  // The likeliest come first. Any of the rest may be a type, as `FILE` is.
  const likeliest = new Set([...beforeType, ...macros.filter(({ call }) => call), ...macros]);
  if (typeAt === -1) for (const unit of units.slice(0, -1)) if (unit.to === unit.from + 1) likeliest.add(unit);
  const dropped = new Set([...likeliest].slice(0, Math.max(units.length - room, beforeType.length)));
  const typeArguments = units.flatMap(({ call, to }) => (call ? { from: call, to } : []));
  return { macros: [...dropped, ...typeArguments], end };
}
