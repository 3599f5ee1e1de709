// What an answer lacks, in words. No format may leave these out.

import { grouped } from '../../kernel/core/words.js';
import { type Cut, cutsBehind, portOf } from '../../kernel/documents/cuts.js';
import { itemOf, type RunDocument, splitPort } from '../../kernel/documents/run.js';
import { isAnswer, UNCOUNTED } from '../../kernel/types/completeness.js';

/** A node, and every node whose outputs went into it. */
function upstreamOf({ nodes }: RunDocument, id: string): Set<string> {
  const upstream = new Set([id]);
  for (const { id, inputs, gathers = [] } of nodes.toReversed()) {
    if (upstream.has(id)) for (const port of [...Object.values(inputs), ...gathers]) upstream.add(splitPort(port)[0]);
  }
  return upstream;
}

/** The run's omissions, without the row limits that did not affect this output. */
function omissionsFor(run: RunDocument, output: string): RunDocument['omissions'] {
  const [source] = splitPort(portOf(run, output));
  const upstream = upstreamOf(run, source);
  // A receipt is complete even if its node dropped rows, since it counts them.
  if (!Array.isArray(run.outputs[output])) upstream.delete(source);
  return run.omissions.filter(({ kind, node }) => kind !== 'row_limit' || upstream.has(node));
}

/** Two nodes that read parts of one history may leave out the same kind of thing. The reader gets one total. */
function summed(omissions: RunDocument['omissions']): RunDocument['omissions'] {
  const sums = new Map<string, RunDocument['omissions'][number]>();
  for (const omission of omissions) {
    const key = JSON.stringify([itemOf(omission.node), omission.reason, omission.subject_id]);
    const counts = [omission.omitted_count, sums.get(key)?.omitted_count ?? 0] as const;
    // Those that start at one file are about the same files, which two nodes both tried to read.
    sums.set(key, {
      ...omission,
      omitted_count: omission.subject_id === null ? counts[0] + counts[1] : Math.max(...counts),
    });
  }
  return [...sums.values()];
}

/** What the run omitted. Pass `output` if the reader sees only that one. */
export function omissionsOf(run: RunDocument, output?: string): RunDocument['omissions'] {
  // A map's index already reports each item that gave no answer.
  const refused = new Set(run.nodes.flatMap(({ id, refusal }) => (refusal ? [id] : [])));
  const omissions = output === undefined ? run.omissions : omissionsFor(run, output);
  return summed(omissions.filter(({ node }) => !refused.has(node)));
}

export const stateOf = ({ completeness }: RunDocument) =>
  completeness === 'partial' ? 'Partial result' : 'Truncated result';

export const isUncounted = (reason: string) => reason.endsWith(UNCOUNTED);

/** Why there is no answer, or a sentence for each omission. */
export function caveats(run: RunDocument, output?: string): string[] {
  if (!isAnswer(run.completeness)) {
    const refusals = run.nodes
      .filter(({ id }) => !itemOf(id))
      .flatMap(({ refusal }) => (refusal ? [`No answer (${refusal.reason}). ${refusal.detail}`] : []));
    return [...new Set(refusals)];
  }
  return omissionsOf(run, output).map(({ node, reason, omitted_count, subject_id }) => {
    const where = itemOf(node) === undefined ? stateOf(run) : `${stateOf(run)} in ${itemOf(node)}`;
    if (!isUncounted(reason)) return `${where}. ${reason}: ${grouped(omitted_count)} left out.`;
    return `${where}. ${reason}${subject_id === null ? '' : `, at ${subject_id}`}.`;
  });
}

const flagOf = ({ parameter, value }: NonNullable<Cut['lifted_by']>) => `--${parameter.replaceAll('_', '-')} ${value}`;

/** Such as "20 of 214 rows; --top all gives the rest". */
export function spellCut({ port, rows_before, lifted_by }: Omit<Cut, 'reaches' | 'outputs'>, shown: number): string {
  const advice = lifted_by
    ? `${flagOf(lifted_by)} gives the rest`
    : `the workload's node ${splitPort(port)[0]} keeps no more`;
  return `${grouped(shown)} of ${grouped(rows_before)} rows; ${advice}`;
}

/** A node of a map cuts rows once for each item. The reader gets one total for the node. */
function summedOverItems(cuts: readonly Cut[]): Cut[] {
  const sums = new Map<string, Cut>();
  for (const cut of cuts) {
    const port = cut.port.replace(/\/[^/]+\//, '/*/');
    const { rows_kept = 0, rows_before = 0 } = sums.get(port) ?? {};
    const sum = { ...cut, port, rows_kept: rows_kept + cut.rows_kept, rows_before: rows_before + cut.rows_before };
    const needsCount = sum.lifted_by && sum.lifted_by.value !== 'all';
    sums.set(port, needsCount ? { ...sum, lifted_by: { ...sum.lifted_by!, value: sum.rows_before } } : sum);
  }
  return [...sums.values()];
}

/** A sentence for each cut that shaped a `node.port`, of whose rows the reader gets `shown`. */
export function cutsAt(run: RunDocument, port: string, shown: number): string[] {
  return summedOverItems(cutsBehind(run, port)).map((cut) =>
    cut.port === port ? `Showing ${spellCut(cut, shown)}.` : `Made from only ${spellCut(cut, cut.rows_kept)}.`,
  );
}

/** The same for an output, of which the reader gets every row unless `shown` is given. */
export function cutNotes(run: RunDocument, output: string, shown?: number): string[] {
  if (!isAnswer(run.completeness)) return [];
  const rows = run.outputs[output];
  return cutsAt(run, portOf(run, output), shown ?? (Array.isArray(rows) ? rows.length : 0));
}

/** The same in the fewest words, such as "20 of 214 rows (--top all)." */
export function shortCutNotes(run: RunDocument, output: string, shown: number): string[] {
  const port = portOf(run, output);
  return summedOverItems(cutsBehind(run, port)).map((cut) => {
    const kept = cut.port === port ? grouped(shown) : `Made from ${grouped(cut.rows_kept)}`;
    return `${kept} of ${grouped(cut.rows_before)} rows${cut.lifted_by ? ` (${flagOf(cut.lifted_by)})` : ''}.`;
  });
}
