import { counted, grouped } from '../../kernel/core/words.js';
import { rowsBeforeCut } from '../../kernel/documents/cuts.js';
import { AS_IS, type Quoting, say } from '../../kernel/documents/sentences.js';
import { isAnswer } from '../../kernel/types/completeness.js';
import { caveats, cutNotes, shortCutNotes } from './caveats.js';
import { notesFor, sentencesFor } from './readers.js';
import { furtherRows, isTold, mainRows, type RunView, rowsOf, scopeOf } from './run-view.js';

/** A page's text, without its tables. */
export interface Wording {
  readonly headline: readonly string[];
  /** What the run omitted. */
  readonly caveats: readonly string[];
  /** Which of the page's outputs lack rows, and how to get them. */
  readonly cuts: readonly string[];
  readonly notes: readonly string[];
}

/** Says so if the page lists fewer of the main output's rows than the run holds. */
function pageCut(view: RunView, shown: number, isShort = false): string[] {
  const { run, output, columns, most } = view;
  if (!columns || shown === rowsOf(view, output).length) return [];
  const select = output === run.output_ports[0]!.name ? '' : `--select ${output} `;
  const held = rowsOf(view, output).length;
  if (isShort) return [`${grouped(shown)} of ${grouped(held)} rows (${select}--format csv).`];
  const advice = most !== undefined ? '' : `; ${select}--format csv has all`;
  if (held === rowsBeforeCut(run, output)) return [`The first ${shown} of ${grouped(held)} rows${advice}.`];
  return most !== undefined ? [] : [`This table stops at ${counted(shown, 'row')}${advice} that the run kept.`];
}

/** The main output's cuts, in the fewest words. A table under it has its own in its title. */
export function shortCuts(view: RunView): string[] {
  const shown = mainRows(view).length;
  return [...shortCutNotes(view.run, view.output, shown), ...pageCut(view, shown, true)];
}

/** The answer in a sentence or two: the run's finding, and then the workload's own headline. */
export function headlineOf(view: Pick<RunView, 'run' | 'views' | 'reader'>, quoting = AS_IS): string[] {
  const { run, views, reader } = view;
  if (!isAnswer(run.completeness)) return [];
  const finding = run.finding ? [quoting.words(run.finding.detail)] : [];
  return [...finding, ...say(sentencesFor(reader, views?.headline), scopeOf(view), quoting)];
}

export function wordingOf(view: RunView, quoting: Quoting): Wording {
  const { run, views, output } = view;
  const omitted = caveats(run, isTold(view) ? undefined : output).map(quoting.words);
  if (!isAnswer(run.completeness)) return { headline: [], caveats: omitted, cuts: [], notes: [] };
  const shown = mainRows(view).length;
  const further = furtherRows(view).flatMap(({ output, rows }) =>
    cutNotes(run, output, rows.length).map((note) => `${output}: ${note}`),
  );
  const cuts = [...cutNotes(run, output, shown), ...pageCut(view, shown), ...further].map(quoting.words);
  if (!isTold(view)) return { headline: [], caveats: omitted, cuts, notes: [] };
  const notes = say(notesFor(view.reader, views?.notes), scopeOf(view), quoting);
  return { headline: headlineOf(view, quoting), caveats: omitted, cuts, notes };
}
