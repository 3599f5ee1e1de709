import { StoreArchive } from '../../evidence/frontier/archive.js';
import { rowsOf } from '../../evidence/frontier/citations.js';
import { compareFrontiers } from '../../evidence/frontier/compare.js';
import { deriveFrontier } from '../../evidence/frontier/derive.js';
import { schedule } from '../../evidence/frontier/schedule.js';
import { buildSurface } from '../../evidence/frontier/surface.js';
import { type Digest, shortId, withId } from '../../kernel/core/digest.js';
import { AditError, unlessInvalid } from '../../kernel/core/errors.js';
import type { Budget, Excerpts, Frontier, FrontierAnswer, FrontierRow } from '../../kernel/documents/frontier.js';
import type { RunDocument } from '../../kernel/documents/run.js';
import type { WorkDeclaration } from '../../kernel/documents/workload.js';
import { planRun } from '../../kernel/graph/plan.js';
import { isAnswer } from '../../kernel/types/completeness.js';
import { checkFields } from '../../kernel/types/values.js';
import { caveats } from '../../present/answer/caveats.js';
import type { Workspace } from '../workspace.js';
import { FRONTIER_OPTIONS, type FrontierOptions } from './options.js';
import { refreshRuns } from './refresh.js';

const LINES_AROUND = 4;
const LINES_FROM_START = 80;

/** The frontier's own mining takes no defaults from the config, and runs whatever a local test has said of it. */
async function mine(workspace: Workspace, id: string, parameters: Record<string, unknown>, row?: FrontierRow) {
  const plan = planRun(await workspace.catalog.workload(id), parameters, {});
  const frontier = row && {
    frontier_row_ids: [row.row_id],
    delta_ids: row.citations.flatMap(({ delta_id }) => delta_id ?? []).slice(0, 100),
  };
  return (await workspace.execute(plan, { qualification: 'qualified', given: Object.keys(parameters), frontier })).run;
}

async function mineAttention(workspace: Workspace): Promise<RunDocument> {
  const attention = await mine(workspace, 'attention', {});
  if (!isAnswer(attention.completeness)) throw new AditError(caveats(attention).join(' '), 'See `adit attention`.');
  return attention;
}

async function currentFrontier(workspace: Workspace, archive: StoreArchive, refresh: boolean): Promise<FrontierAnswer> {
  const before = await mineAttention(workspace);
  const refreshed = refresh ? await refreshRuns(workspace, before, archive) : undefined;
  const attention = refreshed?.some(({ outcome }) => outcome === 'ran') ? await mineAttention(workspace) : before;
  archive.runs.set(attention.run_id, attention);
  for (const { subject, qualification_id } of rowsOf<{ subject: string; qualification_id: Digest | null }>(
    attention,
    'subjects',
  )) {
    if (qualification_id === null) continue;
    // The next test replaces the record, and what is cited must outlive that.
    const tests = await (await workspace.requireStore()).qualifications.of([subject]);
    const { catalog, tested_at, ...outcome } = tests.find((it) => it.qualification_id === qualification_id)!;
    await archive.documents.put(outcome);
  }
  const work: Record<string, readonly WorkDeclaration[]> = {};
  for (const { subject, run_id } of rowsOf<{ subject: string; run_id: Digest }>(attention, 'runs').toReversed()) {
    const declared = (await workspace.catalog.workload(subject)).source.value.work;
    if (declared && (await archive.findRun(run_id))) work[subject] = declared;
    else delete work[subject];
  }
  const failed = refreshed?.filter(({ outcome }) => outcome === 'failed') ?? [];
  const sources = { work, ...(failed.length > 0 && { failed }) };
  const frontier = await archive.documents.put(await deriveFrontier(attention, sources, archive));
  return { frontier, ...(refreshed && { refreshed }) };
}

async function mineExcerpts(
  workspace: Workspace,
  rows: readonly FrontierRow[],
  archive: StoreArchive,
): Promise<Excerpts> {
  const runs: Record<Digest, (Digest | null)[]> = {};
  for (const row of rows) {
    runs[row.row_id] = [];
    for (const { path, line } of row.places) {
      const asked = line ? { path, line, context: LINES_AROUND } : { path, context: LINES_FROM_START - 1 };
      // With no run, the file is gone or ignored, which the surface says.
      const run = await unlessInvalid(mine(workspace, 'excerpt', asked, row));
      if (run) archive.runs.set(run.run_id, run);
      runs[row.row_id]!.push(run?.run_id ?? null);
    }
  }
  return withId('excerpts_id', { schema: 'adit.surface-excerpts.v1', runs });
}

async function earlierFrontier({ root }: Workspace, archive: StoreArchive, name: string): Promise<Frontier> {
  const id = name === 'last' ? await archive.documents.latest(root) : name;
  const found = id === undefined ? undefined : await archive.find(id);
  if (found?.schema === 'adit.frontier.v1')
    return archive.document<Frontier>((found as Frontier).frontier_id, found.schema);
  throw new AditError(`"${name}" is no earlier frontier`, 'Run `adit frontier` first; it prints the id.');
}

/** The frontier as it is now and, if asked, its progress, a decision and a surface. All are retained. */
export async function frontierIn(workspace: Workspace, options: FrontierOptions): Promise<FrontierAnswer> {
  const { refresh, against, from, next, max_units, max_cost, max_bytes } = checkFields(
    FRONTIER_OPTIONS,
    { ...options },
    ['parameters'],
  ) as FrontierOptions;
  const isScheduled = next || [from, max_units, max_cost].some((it) => it !== undefined);
  if (against !== undefined && isScheduled)
    throw new AditError('"against" compares, and cannot also schedule', 'Ask for one at a time.');
  const archive = new StoreArchive(await workspace.requireStore());
  const earlier =
    (against ?? from) === undefined ? undefined : await earlierFrontier(workspace, archive, (against ?? from)!);
  const current = await currentFrontier(workspace, archive, refresh ?? false);
  const { frontier } = current;
  if (from !== undefined && earlier!.frontier_id !== frontier.frontier_id)
    throw new AditError(
      `the frontier ${shortId(earlier!.frontier_id)} is stale: the catalog, a test, a run or the config has changed since`,
      'Run `adit frontier --against` with it to see how.',
    );
  const { documents } = archive;
  await documents.markLatest(workspace.root, frontier.frontier_id);
  if (against !== undefined) return { ...current, delta: await documents.put(compareFrontiers(earlier!, frontier)) };
  if (!isScheduled) return current;

  const budget: Budget = { max_units: max_units ?? FRONTIER_OPTIONS.max_units.default, max_cost: max_cost ?? null };
  const decision = await documents.put(schedule(frontier, budget));
  if (!next || decision.selected.length === 0) return { ...current, decision };
  const selected = frontier.rows.filter(({ work_id }) => decision.selected.includes(work_id));
  const excerpts = await documents.put(await mineExcerpts(workspace, selected, archive));
  const surface = await buildSurface(
    frontier,
    decision,
    excerpts,
    max_bytes ?? FRONTIER_OPTIONS.max_bytes.default,
    archive,
  );
  return { ...current, decision, surface: await documents.put(surface) };
}
