import { memoBackend } from '../../app/places/store.js';
import { diffRuns } from '../../app/runs/diff.js';
import { explainRun } from '../../app/runs/explain.js';
import { listRuns } from '../../app/runs/list.js';
import { withCuts } from '../../app/runs/missing-cuts.js';
import { openRun } from '../../app/runs/open.js';
import { verifyRunIn } from '../../app/runs/verify.js';
import { viewsOf } from '../../app/runs/workload-of-run.js';
import { exportRun } from '../../evidence/audit/export.js';
import { shortId } from '../../kernel/core/digest.js';
import { counted } from '../../kernel/core/words.js';
import { viewsFor } from '../../kernel/documents/workload.js';
import { withBytes } from '../../kernel/frames/artifact.js';
import type { GcOptions } from '../../store/gc/gc.js';
import { EXIT, print, withProgress } from '../output.js';
import type { Session } from '../session.js';
import { showComparison } from '../show-deltas.js';
import { chooseOutput, showRun } from '../show-run.js';

const SCREENFUL = 20;
const EXITS = { verified: EXIT.answer, failed: EXIT.no, inconclusive: EXIT.noAnswer };

export async function list(session: Session, { all }: { all?: boolean }): Promise<void> {
  const onScreen = process.stdout.isTTY && session.globals.format === 'table';
  session.list(await listRuns(session.workspace, { all, most: onScreen ? SCREENFUL : undefined }));
}

export async function show(
  session: Session,
  name: string,
  flags: { select?: string; out?: string; verbose?: boolean },
): Promise<void> {
  const opened = await openRun(session.workspace, name, flags.out === undefined);
  const { run } = opened;
  const views = viewsFor(await viewsOf(session.workspace, opened), run.parameters);
  const names = run.output_ports.map((port) => port.name);
  const output = chooseOutput({ id: run.workload.id, names, views }, session.globals.format, flags.select);
  if (flags.out !== undefined) exportRun(await withBytes(opened), flags.out);
  const isAsStored = session.globals.format === 'json';
  await showRun(
    session.globals.format,
    isAsStored ? opened : await withCuts(session.workspace.catalog, opened),
    views,
    output,
    { isVerbose: flags.verbose === true, repository: session.workspace.root },
  );
  if (session.globals.format !== 'table') return;
  const nodes = run.nodes.map(({ id, operation, completeness, result_id }) => {
    return { node: id, operation, completeness: completeness ?? 'skipped', result: result_id && shortId(result_id) };
  });
  print('\n');
  session.list({ schema: 'adit.run.v1', tables: { nodes } });
}

export async function diff(session: Session, source: string, target: string): Promise<void> {
  showComparison(session, await diffRuns(session.workspace, source, target));
}

export async function explain(session: Session, name: string): Promise<void> {
  session.list(await explainRun(session.workspace, name));
}

export async function verify(session: Session, name: string, flags: { replay?: boolean }): Promise<void> {
  const { schema, problems, ...facts } = await withProgress(() => verifyRunIn(session.workspace, name, flags));
  const id = facts.run_id ?? facts.document_id;
  const run = id ? `${facts.run_id ? 'Run' : 'Document'} ${shortId(id)}` : `The run ${name}`;
  const headline = {
    verified: `${run} verifies: ${counted(facts.files, 'file')} checked${facts.replayed ? ', and a recount gives the same' : ''}.`,
    failed: `${run} does not verify: ${counted(problems.length, 'problem')}.`,
    inconclusive: `${run} is intact, but could not be recounted.`,
  }[facts.verdict];
  session.list({ schema, headline: [headline], facts, tables: { problems } });
  session.status = EXITS[facts.verdict];
}

export async function gc(session: Session, options: GcOptions): Promise<void> {
  const store = await session.workspace.requireStore();
  const facts = await store.collectGarbage(options, memoBackend(session.workspace.options.store));
  const removed = `Removed ${counted(facts.files_removed, 'file')} (${counted(facts.bytes_freed, 'byte')})`;
  session.list({
    schema: 'adit.gc.v1',
    headline: [`${removed}. Forgot ${counted(facts.runs_forgotten, 'run')}, and retained ${facts.runs_retained}.`],
    facts,
    tables: {},
    notes: options.keep === undefined ? ['--keep N forgets all but the newest N runs.'] : [],
  });
}
