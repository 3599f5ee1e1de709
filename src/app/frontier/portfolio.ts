import { isAbsolute, relative, sep } from 'node:path';
import { operationsOf } from '../../catalog/qualify/suite.js';
import { readSuite, subjectIds } from '../../catalog/suites.js';
import { type Digest, digestJson } from '../../kernel/core/digest.js';
import { AditError } from '../../kernel/core/errors.js';
import { canonicalJson } from '../../kernel/core/json.js';
import { sortedUnique } from '../../kernel/core/order.js';
import type { RunDocument, RunLog } from '../../kernel/documents/run.js';
import type { Standing } from '../../kernel/documents/scenario.js';
import { holds } from '../../kernel/documents/sentences.js';
import { failRules } from '../../kernel/documents/workload.js';
import type { CheckedWorkload } from '../../kernel/graph/plan.js';
import { REVISION } from '../../kernel/graph/wiring.js';
import { Refusal } from '../../kernel/types/refusal.js';
import { realPath } from '../../platform/paths.js';
import type { Portfolio } from '../../sdk/portfolio.js';
import { commandWords } from '../command-line.js';
import { openRun, stalenessOf } from '../runs.js';
import { standingOf } from '../standing.js';
import type { Workspace } from '../workspace.js';

const NEWEST_RUNS = 12;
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

/** What a run was asked, but for the revision and what only decides how it ends. */
function scopeOf({ source: { value } }: CheckedWorkload, { parameters }: RunDocument): Digest {
  const aside = [REVISION, value.writes?.when, ...failRules(value).map(({ when }) => when)];
  return digestJson([
    value.id,
    Object.fromEntries(Object.entries(parameters).filter(([name]) => !aside.includes(name))),
  ]);
}

const foundWork = ({ source }: CheckedWorkload, { outputs }: RunDocument) =>
  source.value.work?.some(({ output }) => holds(outputs, output));

const givenTo = ({ parameters }: RunDocument, { given }: RunLog) =>
  given.map((name) => canonicalJson([name, parameters[name] ?? null]));

/**
 * The latest run, and earlier ones that asked something else: a narrower run must not hide what a wider one found. A
 * stale one stays only for the work that it found, until a run is given the same arguments or fewer.
 */
async function runsOf(workspace: Workspace, workload: CheckedWorkload, logs: readonly RunLog[]) {
  const runs: Portfolio['runs'][number][] = [];
  const scopes = new Set<Digest>();
  const askedLater: string[][] = [];
  for (const [index, log] of logs.entries()) {
    const { run_id, workload: subject, completeness } = log;
    if (index >= NEWEST_RUNS) {
      // Verifying a run is slow, so an older one is opened only if it may hold work that no later one does.
      const store = await workspace.requireStore();
      const run = (await store.readRun(run_id))?.run;
      if (!run) continue;
      if (!foundWork(workload, run) || scopes.has(scopeOf(workload, run))) {
        askedLater.push(givenTo(run, log));
        continue;
      }
    }
    const common = { subject, run_id, completeness, latest: index === 0 };
    const opened = await unlessInvalid(openRun(workspace, run_id));
    if (!opened && index === 0) runs.push({ ...common, scope: '', stale: 'it is damaged', command: `adit ${subject}` });
    const scope = opened && scopeOf(workload, opened.run);
    if (!scope) continue;
    const asked = givenTo(opened.run, log);
    const isAskedAgain = askedLater.some((later) => later.every((it) => asked.includes(it)));
    askedLater.push(asked);
    if (scopes.has(scope)) continue;
    scopes.add(scope);
    const edges = await stalenessOf(workspace, { ...opened, log }).catch((error) => {
      if (error instanceof AditError) return error.message;
      throw error;
    });
    const stale = typeof edges === 'string' ? edges : (edges[0]?.detail ?? null);
    const command = [
      'adit',
      subject,
      ...commandWords(opened.run.parameters, log.given, workload.source.value.arguments),
    ].join(' ');
    const hasWork = foundWork(workload, opened.run);
    if (index === 0 || stale === null || (hasWork && !isAskedAgain && typeof edges !== 'string'))
      runs.push({ ...common, scope, stale, command });
  }
  return runs;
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
  const store = await workspace.openStore();
  const ids = subjectIds(workspace.requireCatalog());
  const tests = (await store?.qualifications.of(ids)) ?? [];
  const isTested = tests.some(({ scenarios }) => scenarios.some(({ verdict }) => verdict === 'DIFFERENT'));
  const index = await store?.runIndex();
  const logs = ((await index?.logsIn(workspace.root)) ?? []).filter(({ woken }) => woken !== 'elsewhere');
  const portfolio = { subjects: [], scenarios: [], runs: [], capabilities: [] } as {
    [K in keyof Portfolio]: Portfolio[K][number][];
  };
  for (const id of ids) {
    const { workload, row, scenarios } = await describeSubject(workspace, id, isTested);
    portfolio.subjects.push(row);
    portfolio.scenarios.push(...scenarios);
    const { work, owns } = workload?.source.value ?? {};
    if (work || owns)
      portfolio.runs.push(
        ...(await runsOf(
          workspace,
          workload!,
          logs.filter((log) => log.workload === id),
        )),
      );
  }
  const machine = workspace.machine({ keep: false });
  const needed = new Set(portfolio.subjects.flatMap(({ tools }) => tools));
  for (const tool of machine.toolIds().filter((id) => needed.has(id))) {
    try {
      machine.load(tool);
      portfolio.capabilities.push({ tool, version: await machine.versionOf(tool, signal) });
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      portfolio.capabilities.push({ tool, version: null });
    }
  }
  return portfolio;
}
