import { shortId } from '../../kernel/core/digest.js';
import { type Delta, MAX_LISTED, type RunComparison } from '../../kernel/documents/delta.js';
import { spellCut } from '../answer/caveats.js';
import { deltaLines, notEqual } from './delta-lines.js';

const WHERE_THE_REST_IS = `A delta lists ${MAX_LISTED} changes at most. \`adit runs show RUN --format csv\` gives a run's rows.`;

/** Where a run kept only its top rows, one that fell out of them looks deleted, and changes below them are missed. */
export function comparisonCuts({ cuts }: RunComparison): string[] {
  return cuts.map(
    (cut) => `${cut.outputs.join(', ')}: the ${cut.side} run was compared on only ${spellCut(cut, cut.rows_kept)}.`,
  );
}

export function comparisonLines(comparison: RunComparison): string[] {
  const { source, target, verdict, deltas, context } = comparison;
  const section = (shown: readonly Delta[]) => shown.flatMap((delta) => ['', ...deltaLines(delta)]);
  const names = (which: string) => deltas.filter((delta) => delta.verdict === which).map(({ subject }) => subject);
  const tally = ['DIFFERENT', 'INCONCLUSIVE', 'EQUAL'].flatMap((which) =>
    names(which).length > 0 ? [`${which.toLowerCase()}: ${names(which).join(', ')}`] : [],
  );
  return [
    `${verdict}, from run ${shortId(source)} to run ${shortId(target)} (${tally.join('; ')}).`,
    ...comparisonCuts(comparison),
    ...section(deltas.filter(notEqual)),
    ...(deltas.some(({ unlisted }) => unlisted > 0) ? ['', WHERE_THE_REST_IS] : []),
    ...(context.some(notEqual)
      ? ['', 'The runs were also asked different questions:', ...section(context.filter(notEqual))]
      : []),
  ];
}
