import { shortId } from '../../kernel/core/digest.js';
import { counted, grouped } from '../../kernel/core/words.js';
import type { Listing } from '../../kernel/documents/listing.js';
import type { Workspace } from '../workspace.js';

export async function listRuns(
  workspace: Workspace,
  { all, most }: { all?: boolean; most?: number },
): Promise<Listing> {
  const store = await workspace.requireStore();
  const entries = await (await store.runIndex()).entries();
  const shown = all ? entries : entries.filter(({ scenario, is_part }) => scenario === null && !is_part).slice(0, most);
  const runs = shown.map((entry) => ({
    run: shortId(entry.run_id),
    ...entry,
    workload: entry.scenario ?? entry.workload,
  }));
  return {
    schema: 'adit.runs.v1',
    headline: [`${counted(entries.length, 'run')} retained in ${store.location}.`],
    facts: { runs_left_out: entries.length - runs.length },
    tables: { runs },
    columns: ['run', 'workload', 'completeness', 'finished_at', 'repository'],
    caveats:
      runs.length < entries.length
        ? [
            `Showing ${grouped(runs.length)} of ${counted(entries.length, 'run')}; --all adds those that are older, of scenarios, or parts of another.`,
          ]
        : [],
  };
}
