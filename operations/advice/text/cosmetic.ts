// Whether an edit changes nothing but comments and white space.
import { isProse } from './kinds.js';
import type { Patch } from './patch.js';

/** Comments that a compiler or a shell obeys. */
const DIRECTIVES = /^(?:#!|\/\/go:|\/\/ \+build|\/\/\/ <reference).*\S/gm;
const NESTED_BY_INDENT = /\.(pyi?|ya?ml)$/;
const STRINGS = /"(?:[^"\\]|\\.){0,200}"|'(?:[^'\\]|\\.){0,200}'/g;
const SPACE_OUTSIDE_STRINGS = /("(?:[^"\\\n]|\\.){0,200}"|'(?:[^'\\\n]|\\.){0,200}')|\s+/g;

/** Whether two texts differ in nothing but white space. In code, a space within quotes is content. */
function isSameButForSpace(a: string, b: string, isProse: boolean): boolean {
  if (!hasSameMarks(a, b)) return false;
  return isProse || a.replace(SPACE_OUTSIDE_STRINGS, '$1') === b.replace(SPACE_OUTSIDE_STRINGS, '$1');
}

/** Stops at the first difference, which nearly every edit has. */
function hasSameMarks(a: string, b: string): boolean {
  for (let [inA, inB] = [0, 0]; ; inA++, inB++) {
    while (inA < a.length && a.charCodeAt(inA) <= 32) inA++;
    while (inB < b.length && b.charCodeAt(inB) <= 32) inB++;
    if (inA === a.length || inB === b.length) return inA === a.length && inB === b.length;
    if (a.charCodeAt(inA) !== b.charCodeAt(inB)) return false;
  }
}

/** How deep each statement lies, however wide an indent is. A line within brackets starts no statement. */
function depthsOf(lines: readonly string[]): number[] {
  const [depths, indents] = [[] as number[], [0]];
  let open = 0;
  for (const line of lines.filter((it) => it.trim() !== '')) {
    if (open <= 0) {
      const indent = /^\s*(?:- +)?/.exec(line)![0].length;
      while (indent < indents.at(-1)!) indents.pop();
      if (indent > indents.at(-1)!) indents.push(indent);
      depths.push(indents.length);
    }
    for (const bracket of line.replace(STRINGS, '').match(/[()[\]{}]/g) ?? []) open += '([{'.includes(bracket) ? 1 : -1;
  }
  return depths;
}

function isNestedOtherwise({ path, before, after }: Patch): boolean {
  if (!NESTED_BY_INDENT.test(path)) return false;
  const [old, now] = [depthsOf(before.codeLines), depthsOf(after.codeLines)];
  return old.length === now.length && old.some((depth, at) => depth !== now[at]);
}

export function isCosmeticPatch(patch: Patch): boolean {
  const { path, before, after } = patch;
  const directivesIn = (text: string) => text.match(DIRECTIVES)?.join('\n');
  return (
    isSameButForSpace(before.code, after.code, isProse(path)) &&
    directivesIn(before.text) === directivesIn(after.text) &&
    !isNestedOtherwise(patch)
  );
}
