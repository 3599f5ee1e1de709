import { stripComments } from 'jsonc-parser';
import { type Json, type Pointer, sameJson } from '../../src/sdk/index.js';
import { type Manifest, tallyOf } from '../shared/mutants/manifest.js';
import type { Observation } from './trials.js';

/** The manifest with the verdicts that were observed. Only the values that differ are replaced, where they stand. */
export function rewritten(
  text: string,
  { json, mutants, summary }: Manifest,
  observations: ReadonlyMap<number, Observation>,
): string {
  const edits: { offset: number; length: number; content: string }[] = [];
  function set(pointer: Pointer, old: unknown, value: Json): void {
    const node = json.nodeAt(pointer);
    const written = node && text.slice(node.offset, node.offset + node.length);
    // A list with a comment in it is left as it is.
    if (written && stripComments(written) === written && !sameJson(old, value))
      edits.push({ ...node, content: JSON.stringify(value) });
  }
  const verdicts = mutants.map(({ position, members, verdict }) => {
    const { observed, failing = observed === 'survived' ? [] : undefined } = observations.get(position) ?? {};
    if (observed !== 'caught' && observed !== 'survived') return verdict;
    set(members.pointer('verdict'), verdict, observed);
    if (!json.nodeAt(members.pointer('verdict'))) {
      const last = json.nodeAt(members.pointer('verdict').slice(0, -1))!.children!.at(-1)!;
      const indent = /\r?\n[ \t]*$/.exec(text.slice(Math.max(0, last.offset - 200), last.offset))?.[0] ?? ' ';
      edits.push({ offset: last.offset + last.length, length: 0, content: `,${indent}"verdict": "${observed}"` });
    }
    const old = members.raw('failing_tests');
    if (failing && typeof old !== 'string')
      set(members.pointer('failing_tests'), old, Array.isArray(old) ? failing : failing.length);
    return observed;
  });
  if (summary && verdicts.some((verdict, position) => verdict !== mutants[position]!.verdict))
    for (const [name, count] of Object.entries(tallyOf(verdicts))) set(summary.pointer(name), summary.raw(name), count);
  return edits
    .sort((a, b) => b.offset - a.offset)
    .reduce((all, { offset, length, content }) => all.slice(0, offset) + content + all.slice(offset + length), text);
}
