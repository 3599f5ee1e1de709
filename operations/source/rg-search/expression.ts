// Writes a search in ripgrep's syntax. What it gives matches every line that adit's own engine matches, and few others.
import { AditError } from '../../../src/sdk/index.js';

/** ripgrep's own classes take in all of Unicode, and RE2's only ASCII. */
const CLASSES: Readonly<Record<string, string>> = { d: '0-9', s: '\\t\\f\\r\\x20', w: '0-9A-Za-z_' };
const ANCHORS: Readonly<Record<string, string>> = { A: '^', z: '$', b: '(?-u:\\b)', B: '(?-u:\\B)' };
const CONTROLS: Readonly<Record<string, number>> = { a: 7, t: 9, n: 10, v: 11, f: 12, r: 13 };
/** Which letters beyond ASCII are one another's capitals depends on the version of Unicode, so all are let through. */
const OR_NOT_ASCII = '|(?-i:[^\\x00-\\x7F])';

const ESCAPE = /\\(?:x\{[\da-fA-F]+\}|x[\da-fA-F]{2}|.)/.source;
const NAMED_CLASS = /\[:\^?[a-z]+:\]/.source;
const GROUP = /\(\?(?:P?<\w+>|[imsU-]*[:)])/.source;
const REPEAT = /\{(?:0|[1-9]\d*)(?:,(?:0|[1-9]\d*)?)?\}/.source;
const TOKEN = new RegExp([ESCAPE, GROUP, REPEAT, '\\[\\^?', '.'].join('|'), 'suy');
const CLASS_TOKEN = new RegExp([ESCAPE, NAMED_CLASS, '.'].join('|'), 'suy');

function unshared(what: string, why: string): AditError {
  return new AditError(`--engine rg cannot take ${what}: ${why}`, 'Write it another way, or leave out --engine rg.');
}

/** The character that a token stands for. */
function codeOf(token: string): number {
  if (!token.startsWith('\\') || token === '\\') return token.codePointAt(0)!;
  const name = token.slice(1);
  if (/^x./.test(name)) return Number.parseInt(name.replace(/[x{}]/g, ''), 16);
  if (/^[pP]/.test(name)) throw unshared(token, "ripgrep's Unicode classes may hold other characters than adit's");
  if (/^[\da-zA-Z]/.test(name) && !(name in CONTROLS)) throw unshared(token, 'ripgrep has no such escape');
  return CONTROLS[name] ?? name.codePointAt(0)!;
}

function spelled(code: number): string {
  if (code >= 0xd800 && code <= 0xdfff) throw unshared('half of a surrogate pair', 'it is no character in UTF-8');
  return `\\x{${code.toString(16)}}`;
}

function character(code: number, mayFold: boolean): string {
  if (code === 10) throw unshared('a line feed', 'a match lies within one line');
  return mayFold && code > 127 ? `(?:${spelled(code)}${OR_NOT_ASCII})` : spelled(code);
}

function perlClass(token: string): string | undefined {
  const members = /^\\[dsw]$/i.test(token) && CLASSES[token[1]!.toLowerCase()];
  return members ? `[${/[A-Z]/.test(token) ? '^' : ''}${members}]` : undefined;
}

function translate(expression: string, mayFold: boolean): string {
  let at = 0;
  function next(pattern: RegExp): string {
    pattern.lastIndex = at;
    const [token = ''] = pattern.exec(expression) ?? [];
    at += token.length;
    return token;
  }

  /** Spells out each member, since `[`, `&&`, `--` and `~~` are operators in ripgrep's classes. */
  function bracketed(opening: string): string {
    let [members, isAscii] = ['', true];
    while (at < expression.length && (expression[at] !== ']' || members === '')) {
      const token = next(CLASS_TOKEN);
      const whole = token.startsWith('[:') ? token : perlClass(token);
      const isRange = !whole && /^-[^\]]/.test(expression.slice(at, at + 2));
      if (isRange) at++;
      const ends = whole ? [] : [token, ...(isRange ? [next(CLASS_TOKEN)] : [])].map(codeOf);
      isAscii &&= ends.every((code) => code < 128);
      members += whole ?? ends.map(spelled).join('-');
    }
    at++;
    // ripgrep refuses a class that nothing in a line can match, so each gets one more member.
    return `(?:[${opening}${members}]\\x{10FFFF}]${mayFold && !isAscii ? OR_NOT_ASCII : ''})`;
  }

  function rewritten(token: string): string {
    if (token.startsWith('[')) return bracketed(token);
    if (token.startsWith('(?')) {
      // Of the flags, only `i` decides whether one line matches.
      const flags = token.endsWith('>') ? '' : token.slice(2, -1).replace(/[msU]/g, '');
      const fold = flags.includes('i') ? (/-.*i/.test(flags) ? '-i' : 'i') : '';
      return token.endsWith(')') ? fold && `(?${fold})` : `(?${fold}:`;
    }
    if (/^([()|*+?.^$]|\{.+)$/.test(token)) return token;
    const anchor = token.startsWith('\\') ? ANCHORS[token.slice(1)] : undefined;
    return anchor ?? perlClass(token) ?? character(codeOf(token), mayFold);
  }

  let [written, hasLookedAhead] = ['', false];
  while (at < expression.length) {
    const part = rewritten(next(TOKEN));
    // ripgrep 13 misses the start of a line right after another anchor, as in `$^`.
    written += part === '^' && hasLookedAhead ? '(?:)' : part;
    hasLookedAhead ||= part !== '^' && Object.values(ANCHORS).includes(part);
  }
  return written;
}

export function expressionFor({ text, regex, ignore_case }: { text: string; regex: boolean; ignore_case: boolean }) {
  const literal = () => Array.from(text, (it) => character(it.codePointAt(0)!, ignore_case)).join('');
  const written = regex ? translate(text, ignore_case || /\(\?[msU]*i/.test(text)) : literal();
  return ignore_case ? `(?i)${written}` : written;
}
