// Which runs a report shows: those that are named, or new ones of the usual workloads.
import pLimit from 'p-limit';
import type { OpenedRun } from '../../evidence/audit/verify.js';
import { AditError } from '../../kernel/core/errors.js';
import { sameJson } from '../../kernel/core/json.js';
import { splitPort } from '../../kernel/documents/run.js';
import type { Views } from '../../kernel/documents/workload.js';
import type { CheckedWorkload } from '../../kernel/graph/plan.js';
import { commandWords } from '../../present/command-words.js';
import { runIn } from '../running/run-workload.js';
import { withCuts } from '../runs/missing-cuts.js';
import { openRun } from '../runs/open.js';
import { viewsOf } from '../runs/workload-of-run.js';
import type { Workspace } from '../workspace.js';

const MOST_RUNS = 32;

type Parameters = Readonly<Record<string, unknown>>;

export interface Shown {
  readonly opened: OpenedRun;
  readonly views: Views | undefined;
  /** Today's workload, if the run has its graph. */
  readonly workload: CheckedWorkload | undefined;
  /** The flags by which it differs from the workload's defaults. */
  readonly asked: string;
  /** The repository that it was made in, if this store knows. */
  readonly folder: string | undefined;
  /** The name that it was given by, which may be a folder. */
  readonly given?: string;
}

const reportOf = ({ source }: CheckedWorkload) => source.value.views!.report!;

/** Those that a report runs when it is given none, by their place in it. */
export function usualWorkloads({ catalog }: Workspace) {
  const usual = catalog.builtInWorkloads().filter(({ views }) => views?.report?.usual !== undefined);
  usual.sort((a, b) => a.views!.report!.usual! - b.views!.report!.usual!);
  return usual.map(({ id }) => catalog.builtIn(id));
}

/** The parameters that a report takes. A workload that is about others' paths need not have them all. */
export function sharedParameters(usual: readonly CheckedWorkload[]) {
  const leading = usual.filter((workload) => !reportOf(workload).about);
  return Object.entries(leading[0]!.parameters).filter(([name]) => leading.every((it) => name in it.parameters));
}

function askedOf({ run }: OpenedRun, workload: CheckedWorkload | undefined): string {
  const isUnusual = (name: string) => !sameJson(run.parameters[name], workload?.parameters[name]?.default);
  return commandWords(run.parameters, Object.keys(run.parameters).filter(isUnusual).sort()).join(' ');
}

/** The paths in some outputs, each given as WORKLOAD.OUTPUT. */
function pathsIn(shown: readonly Shown[], outputs: readonly string[]): string[] {
  const paths = outputs.map(splitPort).flatMap(([id, output]) => {
    const rows = shown.find(({ opened }) => opened.run.workload.id === id)?.opened.run.outputs[output];
    return Array.isArray(rows) ? rows.map(({ path }) => path as string) : [];
  });
  return [...new Set(paths)];
}

/** They run side by side, so that git works for one while this thread does for another. */
async function runUsual(workspace: Workspace, given: Parameters): Promise<Shown[]> {
  const usual = usualWorkloads(workspace);
  // Most of them wait for the same nodes, so the number of cores would be too few.
  const inTurn = pLimit(workspace.jobs > 1 ? usual.length : 1);
  const started = new Map<string, Promise<Shown[]>>();
  let done = 0;
  const tell = () =>
    workspace.options.onProgress?.({ doing: 'Runs', done: done++, total: usual.length, of: 'command' });

  async function show(workload: CheckedWorkload): Promise<Shown[]> {
    const { about } = reportOf(workload);
    const earlier = await Promise.all((about ?? []).map((output) => started.get(splitPort(output)[0]) ?? []));
    const paths = about && pathsIn(earlier.flat(), about);
    if (paths?.length === 0) return [];
    const own = Object.entries(given).filter(([name]) => name in workload.parameters);
    const parameters = paths ? { ...Object.fromEntries(own), paths } : given;
    const opened = await inTurn(() => runIn(workspace, workload, { parameters }));
    const asked = paths ? '' : askedOf(opened, workload);
    return [{ opened, views: workload.source.value.views, workload, asked, folder: workspace.root }];
  }

  tell();
  for (const workload of usual) started.set(workload.identity.id, show(workload).finally(tell));
  // All end before any error is thrown, and the first workload's error is the one that is.
  const results = await Promise.allSettled(started.values());
  return results.flatMap((result) => {
    if (result.status === 'rejected') throw result.reason;
    return result.value;
  });
}

async function openNamed(workspace: Workspace, name: string): Promise<Shown> {
  const opened = await withCuts(workspace.catalog, await openRun(workspace, name));
  const views = await viewsOf(workspace, opened);
  const workload = views && (await workspace.catalog.workload(opened.run.workload.id).catch(() => undefined));
  // An export does not say where it was made, but the store that made it does.
  const log = opened.log ?? (await (await (await workspace.openStore())?.runIndex())?.logOf(opened.run.run_id));
  const folder = log?.scenario === null ? log.repository : undefined;
  return { opened, views, workload, asked: askedOf(opened, workload), folder, given: log?.scenario ?? name };
}

export async function runsToShow(workspace: Workspace, names: readonly string[], given: Parameters): Promise<Shown[]> {
  if (names.length === 0) return runUsual(workspace.with({ madeOnce: new Map() }), given);
  if (names.length > MOST_RUNS) throw new AditError(`a report takes at most ${MOST_RUNS} runs`, 'Name fewer.');
  const [parameter] = Object.keys(given);
  if (parameter !== undefined)
    throw new AditError(
      `"${parameter}" cannot change a run that has been made`,
      'Give it to the workload, or name no run.',
    );
  const shown = new Map<string, Shown>();
  for (const name of names) {
    const it = await openNamed(workspace, name);
    if (!shown.has(it.opened.run.run_id)) shown.set(it.opened.run.run_id, it);
  }
  return [...shown.values()];
}
