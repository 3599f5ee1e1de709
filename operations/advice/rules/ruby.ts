// Ruby's methods. `save`, `save?`, `save!` and `save=` are four of them, and `@save` or a variable `save` is none.
import { findWhole } from './names.js';

export const isRuby = (path: string) =>
  /\.(rb|rake|ru|gemspec|thor|jbuilder|builder|erb|haml|slim)$|(^|\/)(Gem|Rake)file$/.test(path);

/** A longer line is data. */
const LONGEST_LINE = 300;
const MOST_LINES_IN_STATEMENT = 30;

const DEF = /^\s*(?:\w+\s+)?def\s+(?:\w+\.)?([A-Za-z_]\w*(?:[?!]|=(?=\s*[(\w]))?)(?![\w.])/;
const ALIAS = /^\s*(?:alias|alias_method|define_method|define_singleton_method)[\s(]+[:"']?(\w+[?!=]?)(?![\w#])/;
const ATTRIBUTES = /^\s*(?:\w+\s+)?[cm]?attr_(reader|writer|accessor)\b/;
/** Well-known calls that make a method of a symbol. */
const MACRO = /^\s*(?:let!?|subject|set|scope|attribute|has_one|has_many|belongs_to)[\s(]+:(\w+)/;

const isContinued = (line: string) => [',', '(', '\\'].includes(line.trimEnd().slice(-1));

/** The first line of the statement that a line belongs to, if commas, an open bracket or backslashes join them. */
function headOf(lines: readonly string[], index: number): string {
  let first = index;
  while (first > Math.max(0, index - MOST_LINES_IN_STATEMENT) && isContinued(lines[first - 1]!)) first--;
  return lines[first]!.slice(0, LONGEST_LINE);
}

/** The methods that a line defines. */
export function methodsAt(lines: readonly string[], index: number): string[] {
  const line = lines[index]!;
  if (line.length > LONGEST_LINE) return [];
  const name = (DEF.exec(line) ?? ALIAS.exec(line))?.[1];
  if (name) return [name];
  const kind = ATTRIBUTES.exec(headOf(lines, index))?.[1];
  if (!kind) return [];
  return Array.from(line.matchAll(/(?<![\w:]):(\w+)/g), (match) => match[1]!).flatMap((symbol) => [
    ...(kind === 'writer' ? [] : [symbol]),
    ...(kind === 'reader' ? [] : [`${symbol}=`]),
  ]);
}

export const definesMethod = (lines: readonly string[], index: number, method: string) =>
  methodsAt(lines, index).includes(method) || MACRO.exec(lines[index]!.slice(0, LONGEST_LINE))?.[1] === method;

/** The symbols and one-word strings of a line that defines no known method. Any macro may make methods of them. */
export function symbolsAt(lines: readonly string[], index: number): string[] {
  const line = lines[index]!;
  if (line.length > LONGEST_LINE || methodsAt(lines, index).length > 0) return [];
  const isInList = /%[iw]\W|^\s*\w+\s*$/i.test(line);
  return line.match(isInList ? /\w+\b(?![?!=])/g : /(?<=(?<![\w:]):|["'])\w+\b(?![?!=])/g) ?? [];
}

/** For each line, the class or module that it is indented under, or ''. */
export function ownersOf(lines: readonly string[]): string[] {
  const open: { indent: number; name: string }[] = [];
  return lines.map((line) => {
    const [, space, opened] = /^(\s*)(?:(?:class|module)\s+(?:\w*::)*([A-Z]\w*))?/.exec(line.slice(0, LONGEST_LINE))!;
    const closes = opened !== undefined || line.trim() === 'end';
    while (closes && open.length > 0 && open.at(-1)!.indent >= space!.length) open.pop();
    if (opened) open.push({ indent: space!.length, name: opened });
    return open.at(-1)?.name ?? '';
  });
}

export const wordOf = (method: string) => method.replace(/[?!=]$/, '');

/** Whether the word between two texts means a method with this last mark, which may be ''. */
function meansMethod(before: string, after: string, mark: string): boolean {
  if (/[@$]$/.test(before)) return false;
  const isAssigned = /^ *=(?![=~>])/.test(after);
  if (mark === '=')
    return before.endsWith('.') ? isAssigned || /^ *(\|\||&&|[-+*])=/.test(after) : /^=(?![=~>])/.test(after);
  if (mark !== '') return after.startsWith(mark) && !after.startsWith('!=');
  // `name:` is a key, and `def name = value` a method.
  return isAssigned ? /def (\w+\.)?$/.test(before) && after.startsWith(' ') : !/^(\?|!(?!=)|:(?!:))/.test(after);
}

/** Each place where Ruby code may mean a method, with what it is called on: a name, '' for none, or '?'. */
export function mentionsOfMethod(text: string, method: string) {
  const word = wordOf(method);
  const found: { at: number; receiver: string; hasBrackets: boolean }[] = [];
  for (let at = findWhole(text, word); at >= 0; at = findWhole(text, word, at + 1)) {
    const [before, after] = [text.slice(Math.max(0, at - 60), at), text.slice(at + word.length, at + word.length + 40)];
    if (!meansMethod(before, after, method.slice(word.length))) continue;
    const receiver = /(?<!\.)\.$|::$/.test(before) ? (/\b(\w+)(?:&?\.|::)$/.exec(before)?.[1] ?? '?') : '';
    found.push({ at, receiver, hasBrackets: after.startsWith('(') });
  }
  return found;
}

/** Whether a line makes a variable or a parameter of a name. */
export function bindsVariable(line: string, name: string): boolean {
  if (line.length > LONGEST_LINE || wordOf(name) !== name) return false;
  const assigned = String.raw`(?<![\w.@$:])${name} *(?:\|\|)?=(?![=~>])`;
  // After `def name`, a `=` or a `;` starts the body.
  const listStart = String.raw`\bdef [\w.?!=]+(?:\(| (?! *[=;]))|(?:\bdo|\{) *\|`;
  const parameter = String.raw`(?:${listStart})(?:[^|);]*,)?[\s*&(]*${name}\b`;
  return new RegExp(`${assigned}|${parameter}`).test(line);
}

/** Whether a receiver is a class, or is named after it, as `static_file` is after `StaticFile`. */
export const isNamedAfter = (receiver: string, owner: string) =>
  owner !== '' && receiver.replaceAll('_', '').toLowerCase() === owner.replaceAll('_', '').toLowerCase();
