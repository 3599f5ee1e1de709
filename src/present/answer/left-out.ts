// The one line on all that an answer lacks.
import { grouped } from '../../kernel/core/words.js';
import { itemOf, type RunDocument } from '../../kernel/documents/run.js';
import { type Quoting, say } from '../../kernel/documents/sentences.js';
import { isUncounted, omissionsOf, stateOf } from './caveats.js';
import { leftOutParts } from './readers.js';
import { isTold, type RunView, scopeOf } from './run-view.js';
import { shortCuts, type Wording } from './wording.js';

const MOST_OMISSIONS = 3;

/** What each kind of omission is of, without the reason's further clauses. Those of one kind may overlap, so they are not added. */
function omissionParts(omissions: RunDocument['omissions']): string[] {
  const counts = new Map<string, number[]>();
  for (const { node, reason, omitted_count } of omissions) {
    const [clause] = reason.split(/[,;:.] | \(/);
    const item = itemOf(node) === undefined ? '' : ` in ${itemOf(node)}`;
    const what = clause!.replace(/^[A-Z](?![A-Z])/, (letter) => letter.toLowerCase()) + item;
    counts.set(what, [...(counts.get(what) ?? []), ...(isUncounted(reason) ? [] : [omitted_count])]);
  }
  return [...counts].map(([what, numbers]) => {
    if (numbers.length === 0) return what;
    return `${what} (${grouped(Math.max(...numbers))}${numbers.length > 1 ? '+' : ''})`;
  });
}

function listed(parts: readonly string[], most: number): string {
  const shown = parts.length > most ? [...parts.slice(0, most), 'more'] : parts;
  return shown.length > 1 ? `${shown.slice(0, -1).join(', ')} and ${shown.at(-1)}` : shown.join('');
}

/** Its forms, the fullest first. Even the shortest says that the result is partial, and how many rows were cut. */
export function leftOutForms(view: RunView, { caveats, cuts }: Wording, quoting: Quoting): string[] {
  const { run, views, output } = view;
  const omitted = omissionParts(omissionsOf(run, isTold(view) ? undefined : output)).map(quoting.words);
  const noted = isTold(view) ? say(leftOutParts(views?.notes), scopeOf(view), quoting) : [];
  if (omitted.length + noted.length + cuts.length === 0) return [];

  const leftOut = (parts: readonly string[], most: number, flag: string) =>
    parts.length === 0 ? [] : [`Left out: ${listed(parts, most)} (${flag}).`];
  const state = omitted.length > 0 ? [`${stateOf(run)}.`] : [];
  const parts = [...omitted, ...noted];
  const most = omitted.length > MOST_OMISSIONS ? MOST_OMISSIONS : parts.length;
  const fullest =
    caveats.length === 1
      ? [...caveats, ...cuts, ...leftOut(noted, noted.length, '--verbose')]
      : [...state, ...cuts, ...leftOut(parts, most, '--verbose')];
  const opening = [...state, ...shortCuts(view).map(quoting.words)];
  const shorter = Array.from({ length: most }, (_, fewer) => most - fewer).flatMap((count) =>
    ['--verbose', '-v'].map((flag) => [...opening, ...leftOut(parts, count, flag)]),
  );
  const bareCuts = shortCuts(view).map((cut) => quoting.words(cut.replace(/ \(--[^)]*\)/, '')));
  const withCause = omitted
    .slice(0, 1)
    .map((cause) => [`${stateOf(run).split(' ')[0]}: ${cause}.`, ...bareCuts, '(-v)']);
  const shortest = [...opening, ...(parts.length > 0 ? ['-v says what was left out.'] : [])];
  return [fullest, ...shorter, ...withCause, shortest].map((form) => form.join(' ')).filter((form) => form !== '');
}
