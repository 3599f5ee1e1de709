import type { Digest } from '../../kernel/core/digest.js';
import { type JsonObject, own } from '../../kernel/core/json.js';
import type { Citation } from '../../kernel/documents/frontier.js';
import type { RunDocument } from '../../kernel/documents/run.js';
import type { TestOutcome } from '../../kernel/documents/scenario.js';

/** What citations lead to. Each method rejects if the thing is not retained. */
export interface Archive {
  run(id: Digest): Promise<RunDocument>;
  test(id: Digest): Promise<TestOutcome>;
}

/** The result that gave an output; or, for anything else, the run's last. */
export function resultOf(run: RunDocument, output: string | undefined): Digest | null {
  const from = run.output_ports.find(({ name }) => name === output)?.node;
  const answered = run.nodes.filter(({ result_id }) => result_id !== null);
  return (answered.find(({ id }) => id === from) ?? answered.at(-1))?.result_id ?? null;
}

export function cite(run: RunDocument, output: string, row?: number): Citation {
  return { run_id: run.run_id, result_id: resultOf(run, output), output, row };
}

export function rowsOf<T = JsonObject>(run: RunDocument, output: string): readonly T[] {
  return (own(run.outputs, output) ?? []) as readonly T[];
}

export async function citedRow({ run_id, output, row }: Citation, archive: Archive): Promise<JsonObject | undefined> {
  return row === undefined ? undefined : rowsOf(await archive.run(run_id!), output!)[row];
}

export async function citedDelta({ qualification_id, delta_id, run_id }: Citation, archive: Archive) {
  if (qualification_id === undefined) return undefined;
  const scenarios = (await archive.test(qualification_id)).scenarios.filter((scenario) => scenario.run_id === run_id);
  return scenarios.flatMap((scenario) =>
    scenario.deltas.filter((it) => it.delta_id === delta_id).map((delta) => ({ scenario, delta })),
  )[0];
}
