// Runs what is missing or stale, so that the frontier is of today's repository.
import type { StoreArchive } from '../../evidence/frontier/archive.js';
import { rowsOf } from '../../evidence/frontier/citations.js';
import type { Digest } from '../../kernel/core/digest.js';
import { AditError } from '../../kernel/core/errors.js';
import { type JsonObject, own } from '../../kernel/core/json.js';
import type { Refreshed } from '../../kernel/documents/frontier.js';
import type { RunDocument } from '../../kernel/documents/run.js';
import { consentIn } from '../../kernel/graph/consent.js';
import { type CheckedWorkload, repositoryParameters } from '../../kernel/graph/plan.js';
import type { Portfolio } from '../../sdk/portfolio.js';
import type { RunRequest } from '../api.js';
import { runIn } from '../running/run-workload.js';
import type { Workspace } from '../workspace.js';
import { givenTo } from './counted-runs.js';
import { firstRuns } from './first-runs.js';

type Job = { readonly command: string; readonly request: RunRequest };

/** What a retained run was given, with its files and repositories named by where they lie. */
async function requestOf(workspace: Workspace, workload: CheckedWorkload, run: RunDocument | undefined) {
  const log = run && (await (await (await workspace.requireStore()).runIndex()).logOf(run.run_id));
  if (!run || !log) return {};
  const located = (name: unknown) => own(log.locations ?? {}, String(name)) ?? name;
  const given = givenTo(log).map((name) => {
    const value = run.parameters[name];
    if (repositoryParameters(workload).includes(name)) return [name, (value as string[]).map(located)];
    return [name, own(workload.parameters, name)?.anywhere ? located(value) : value];
  });
  return { parameters: Object.fromEntries(given), limits: run.limits };
}

/** The latest run is repeated last, so that it stays the latest. */
async function jobsOf(workspace: Workspace, subject: string, attention: RunDocument, archive: StoreArchive) {
  const workload = await workspace.catalog.workload(subject);
  const ofSubject = <T extends { subject: string }>(output: string) =>
    rowsOf<T>(attention, output).filter((it) => it.subject === subject);
  const counted = ofSubject<Portfolio['runs'][number]>('runs');
  const unrun = ofSubject<Portfolio['unrun'][number]>('unrun').map(({ command }) => command);
  const first = (await firstRuns(workspace, workload)).filter(({ command }) => unrun.includes(command));
  const jobs: Job[] = first.map(({ command, given }) => ({ command, request: { parameters: given } }));
  for (const { run_id, stale, completeness, command } of counted.toReversed()) {
    // A failure may have been a passing one. Any other refusal stands until something changes.
    if ((stale === null && completeness !== 'failed') || unrun.includes(command)) continue;
    jobs.push({ command, request: await requestOf(workspace, workload, await archive.findRun(run_id as Digest)) });
  }
  return { workload, jobs };
}

async function perform(workspace: Workspace, workload: CheckedWorkload, { command, request }: Job): Promise<Refreshed> {
  const job = { subject: workload.identity.id, command };
  if (consentIn(workload.parameters, (request.parameters ?? {}) as JsonObject))
    return { ...job, outcome: 'needs_consent', why: null };
  try {
    await runIn(workspace, workload, request, { lazyBlobs: true });
    return { ...job, outcome: 'ran', why: null };
  } catch (error) {
    if (!(error instanceof AditError)) throw error;
    return { ...job, outcome: 'failed', why: error.message };
  }
}

/** A workload that is excluded, lacks a tool or is not qualified is left to its row of attention. */
export async function refreshRuns(workspace: Workspace, attention: RunDocument, archive: StoreArchive) {
  const rows = rowsOf<{ subject: string; about: string }>(attention, 'attention');
  const unfit = rows.flatMap(({ subject, about }) => (about === 'qualification' ? subject : []));
  const listed = ['runs', 'unrun'].flatMap((output) => rowsOf<{ subject: string }>(attention, output));
  const done: Refreshed[] = [];
  for (const subject of new Set(listed.map((it) => it.subject).sort())) {
    if (unfit.includes(subject)) continue;
    const { workload, jobs } = await jobsOf(workspace, subject, attention, archive);
    for (const job of jobs) done.push(await perform(workspace, workload, job));
  }
  return done;
}
