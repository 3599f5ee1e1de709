// Where work could hide.
import { type Aside, EVERYTHING, type Refreshed } from '../../kernel/documents/frontier.js';
import type { RunDocument } from '../../kernel/documents/run.js';
import type { Attention, LatestRun, Unrun } from './attention-rows.js';
import { type Archive, cite, rowsOf } from './citations.js';

interface Coverage {
  readonly counted: readonly LatestRun[];
  /** Undefined for a run of `attention` by the first release. */
  readonly unrun: readonly Unrun[] | undefined;
  readonly failed: readonly Refreshed[] | undefined;
}

const plain = (sentence: string) => sentence.replace(/\.$/, '');

async function ofRun({ subject, run_id, completeness }: LatestRun, archive: Archive): Promise<Aside> {
  const run = await archive.run(run_id);
  const [first] = run.omissions;
  const cause = run.nodes.find(({ refusal }) => refusal)?.refusal?.detail ?? (first && `Left out: ${first.reason}`);
  const omissions = run.omissions.map(({ reason, subject_id, omitted_count }) => ({
    reason,
    subject_id,
    omitted_count,
  }));
  return {
    subject,
    reason: plain(`Its run is ${completeness}${cause ? `. ${cause}` : ''}`),
    citation: cite(run, run.output_ports[0]!.name),
    ...(completeness === 'partial' && { omissions }),
  };
}

export async function gapsOf(attention: RunDocument, { counted, unrun, failed = [] }: Coverage, archive: Archive) {
  const gaps = rowsOf<Attention>(attention, 'attention').flatMap(
    ({ subject, reason, readiness, about }, row): Aside[] =>
      readiness === 'blocked' && !(unrun && about === 'run')
        ? [{ subject, reason, citation: cite(attention, 'attention', row) }]
        : [],
  );
  const add = (subject: string, reason: string, output: string) =>
    gaps.push({ subject, reason, citation: cite(attention, output) });
  if (attention.completeness !== 'complete') add('attention', `Its run is ${attention.completeness}`, 'attention');
  if (!unrun) return gaps;

  // A workload's one row of attention may be about something else, so its runs speak for themselves.
  for (const run of counted) if (run.completeness !== 'complete' && run.scope) gaps.push(await ofRun(run, archive));
  const wanted = new Set([...counted, ...unrun].map(({ command }) => command));
  for (const { subject, command, why } of failed)
    if (wanted.has(command)) add(subject, plain(`It could not be run: ${why}`), 'unrun');
  if (counted.length === 0) add(EVERYTHING, 'Nothing has been looked at', 'runs');
  return gaps;
}
