import { isAbsolute, relative, sep } from 'node:path';
import { Refusal } from '../contracts/refusal.js';
import type { RunDocument, RunLog } from '../contracts/run.js';
import type { Standing } from '../contracts/scenario.js';
import { AditError } from '../core/errors.js';
import { type Json, own } from '../core/json.js';
import { sortedUnique } from '../core/order.js';
import { shellWord } from '../core/words.js';
import type { CheckedWorkload } from '../graph/plan.js';
import { operationsOf } from '../qualify/suite.js';
import type { Portfolio } from '../sdk/portfolio.js';
import { RunIndex } from '../store/run-index.js';
import { realPath } from './places.js';
import { openRun, stalenessOf } from './runs.js';
import { standingOf } from './standing.js';
import { readSuite, subjectIds } from './suites.js';
import type { Workspace } from './workspace.js';

const BY_THE_RELEASE: Standing = { state: 'qualified', why: 'by the release' };

function inRepository({ root }: Workspace, file: string | undefined): string | null {
  const route = file && relative(root, realPath(file));
  return route && !route.startsWith('..') && !isAbsolute(route) ? route.replaceAll(sep, '/') : null;
}

const unlessInvalid = <T>(work: Promise<T>) =>
  work.catch((error) => {
    if (error instanceof AditError) return undefined;
    throw error;
  });

function commandOf({ source, parameters }: CheckedWorkload, run: RunDocument, given: readonly string[]): string {
  const positional = source.value.arguments ?? [];
  const texts = (value: Json | undefined): string[] =>
    [value ?? []].flat().map((it) => (typeof it === 'object' ? JSON.stringify(it) : String(it)));
  const flags = given
    .filter((name) => !positional.includes(name) && own(parameters, name))
    .flatMap((name) => {
      const [flag, value] = [name.replaceAll('_', '-'), run.parameters[name]];
      return typeof value === 'boolean'
        ? `--${value ? '' : 'no-'}${flag}`
        : texts(value).map((it) => `--${flag}=${it}`);
    });
  const values = positional.filter((name) => given.includes(name)).flatMap((name) => texts(run.parameters[name]));
  const end = values.some((value) => value.startsWith('-')) ? ['--'] : [];
  return ['adit', run.workload.id, ...flags, ...end, ...values].map(shellWord).join(' ');
}

async function latestRun(
  workspace: Workspace,
  workload: CheckedWorkload,
  log: RunLog,
): Promise<Portfolio['runs'][number]> {
  const { run_id, workload: subject, completeness } = log;
  const opened = await unlessInvalid(openRun(workspace, run_id));
  if (!opened) return { subject, run_id, completeness, stale: 'it is damaged', command: `adit ${subject}` };
  const edges = await stalenessOf(workspace, { ...opened, log }).catch((error) => {
    if (error instanceof AditError) return error.message;
    throw error;
  });
  const stale = typeof edges === 'string' ? edges : (edges[0]?.detail ?? null);
  return { subject, run_id, completeness, stale, command: commandOf(workload, opened.run, log.given) };
}

async function describeSubject(workspace: Workspace, subject: string, isTested: boolean) {
  const { catalog } = workspace;
  const isWorkload = catalog.workloadIds().includes(subject);
  // The release's own scenarios take long to read, and say nothing until a local test of them fails.
  const isSettled = catalog.isBuiltIn(subject) && !isTested;
  const suite = isSettled ? undefined : await unlessInvalid(readSuite(catalog, subject));
  const { state, why, test } = isSettled ? BY_THE_RELEASE : await standingOf(workspace, subject);
  const workload = isWorkload ? await unlessInvalid(catalog.workload(subject)) : undefined;
  const operations = workload ? operationsOf({ subject: { workload } }) : [];
  const failures = (test?.scenarios ?? []).filter(({ verdict }) => verdict !== 'EQUAL');
  const unequal = failures.length > 0 && (state !== 'qualified' || test?.verdict === 'EQUAL');
  return {
    workload,
    row: {
      subject,
      kind: isWorkload ? ('workload' as const) : ('operation' as const),
      state,
      why: why.replaceAll(workspace.root + sep, '').replaceAll(catalog.folder + sep, ''),
      qualification_id: unequal ? test!.qualification_id : null,
      file: inRepository(workspace, catalog.fileOf(subject)),
      tools: sortedUnique(operations.flatMap(({ contract }) => contract.tools ?? [])),
      owns: workload?.source.value.owns ?? [],
    },
    scenarios: (unequal ? failures : []).map(({ name, required, verdict, run_id }) => {
      const file = suite?.cases.find((it) => it.name === name)?.scenario.file;
      return { subject, scenario: name, required, verdict, run_id, file: inRepository(workspace, file) };
    }),
  };
}

export async function readPortfolio(workspace: Workspace, signal: AbortSignal): Promise<Portfolio> {
  const { store, root } = workspace;
  const ids = subjectIds(workspace.requireCatalog());
  const isTested = (store?.qualificationsOf(ids) ?? []).some(({ scenarios }) =>
    scenarios.some(({ verdict }) => verdict === 'DIFFERENT'),
  );
  const latest = store ? new RunIndex(store).latestIn(root) : new Map<string, RunLog>();
  const portfolio = { subjects: [], scenarios: [], runs: [], capabilities: [] } as {
    [K in keyof Portfolio]: Portfolio[K][number][];
  };
  for (const id of ids) {
    const { workload, row, scenarios } = await describeSubject(workspace, id, isTested);
    portfolio.subjects.push(row);
    portfolio.scenarios.push(...scenarios);
    const { work, owns } = workload?.source.value ?? {};
    if ((work || owns) && latest.has(id)) portfolio.runs.push(await latestRun(workspace, workload!, latest.get(id)!));
  }
  for (const [tool, { version, check }] of Object.entries(workspace.environment({ keep: false }).host.tools)) {
    try {
      check?.();
      portfolio.capabilities.push({ tool, version: await version(signal) });
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      portfolio.capabilities.push({ tool, version: null });
    }
  }
  return portfolio;
}
