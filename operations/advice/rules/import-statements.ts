// Imports that may run over several lines.
import { findWhole } from './names.js';

const MOST_LINES = 100;
const START = /^\s*(import\b|from\s+[\w.]+\s+import\b|(pub(\(\w+\))?\s+)?(use|extern crate)\b|export\s+(type\s+)?[{*])/;
const IMPORTED_NAMES = /^[\s\w,{}()]*$/;
const BINDS = /^\s*((async\s+)?with|except|case)\b/;

const countOf = (text: string, pattern: RegExp) => text.match(pattern)?.length ?? 0;

/** The import that a line is part of, as far as that line. */
function importUpTo(lines: readonly string[], index: number): string | undefined {
  let first = index;
  while (first > Math.max(0, index - MOST_LINES) && !START.test(lines[first]!)) first--;
  const above = lines.slice(first, index).join('\n');
  const isOpen = first === index || (!/[;=]/.test(above) && countOf(above, /[{(]/g) > countOf(above, /[})]/g));
  return START.test(lines[first]!) && isOpen ? `${above}\n${lines[index]}` : undefined;
}

/** Whether a line takes a name from a module: in an import of it, or through the module's own name. */
export function takesFrom(module: string, lines: readonly string[], index: number, name: string): boolean {
  if (['.', '::'].some((joint) => findWhole(lines[index]!, module + joint + name) >= 0)) return true;
  if (findWhole(importUpTo(lines, index)?.replace(name, '') ?? '', module) >= 0) return true;
  let [first, last] = [index, index];
  while (first > index - 50 && first > 0 && IMPORTED_NAMES.test(lines[first]!) && !/\bimport\b/.test(lines[first]!))
    first--;
  while (
    last < index + 50 &&
    last < lines.length - 1 &&
    IMPORTED_NAMES.test(lines[last]!) &&
    !/\bfrom\b|\)/.test(lines[last]!)
  )
    last++;
  const statement = lines.slice(first, last + 1).join('\n');
  const rest = statement.replace(name, '');
  return /\b(import|require|use|export)\b/.test(statement) && findWhole(rest, module) >= 0;
}

/** Whether a line gives something this name by `as`. Outside an import, that word mostly casts to a type. */
export function isAlias(lines: readonly string[], index: number, name: string): boolean {
  const line = lines[index]!;
  const isRenamed = findWhole(line, `as ${name}`) >= 0 && findWhole(line, `${name} as ${name}`) < 0;
  return isRenamed && (BINDS.test(line) || importUpTo(lines, index) !== undefined);
}

/** The segments of the Rust path that a text ends in, with those before the braces of a `use` around it. */
export function rustPathEnding(text: string): { segments: string[]; isInUse: boolean } {
  const start = text.lastIndexOf('use ');
  const tree = start < 0 ? undefined : /^use ([\s\w:{},*]*)$/.exec(text.slice(start))?.[1];
  const tokens = (tree ?? /[\w:]*$/.exec(text.slice(-200))![0]).match(/\w+|[{},]/g) ?? [];
  const around: string[][] = [];
  let segments: string[] = [];
  for (const token of tokens) {
    if (token === '{') around.push(segments);
    else if (token === '}') around.pop();
    else segments = token === ',' ? (around.at(-1) ?? []) : [...segments, token];
  }
  return { segments, isInUse: tree !== undefined };
}
