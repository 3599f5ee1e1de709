import { diffArrays } from 'diff';
import type { Delta, TextBody } from '../../kernel/documents/delta.js';
import { type Comparison, listed, sealDelta, unlisted } from './seal.js';

/** Alignment costs the lines times the edits. The bound is a count, not a time, so the answer is repeatable. */
const MAX_EDITS = 2_000;

function linesOf(text: string): string[] {
  return text === '' ? [] : text.replace(/\n$/, '').split('\n');
}

export function textDelta(source: string, target: string, comparison: Comparison): Delta<TextBody> {
  const runs = diffArrays(linesOf(source), linesOf(target), { maxEditLength: MAX_EDITS });
  const changes: TextBody['changes'][number][] = [];
  let [before, after] = [1, 1];
  for (const { added, removed, value } of runs ?? []) {
    for (const text of value) {
      if (removed) changes.push({ change: 'deleted', line: before, text });
      if (added) changes.push({ change: 'inserted', line: after, text });
      if (!added) before++;
      if (!removed) after++;
    }
  }
  return sealDelta(comparison, [source, target], source !== target, {
    kind: 'text',
    final_newline: { before: source.endsWith('\n'), after: target.endsWith('\n') },
    aligned: runs !== undefined,
    changes: listed(changes),
    unlisted: unlisted(changes),
  });
}
