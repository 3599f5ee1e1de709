import { sep } from 'node:path';
import { operationsOf } from '../../catalog/qualify/suite.js';
import { readSuite, subjectIds } from '../../catalog/suites.js';
import { unlessInvalid } from '../../kernel/core/errors.js';
import { sortedUnique } from '../../kernel/core/order.js';
import type { Standing } from '../../kernel/documents/scenario.js';
import { surfacesOf } from '../../kernel/documents/workload.js';
import { inside, realPath } from '../../platform/paths.js';
import type { Portfolio } from '../../sdk/portfolio.js';
import { standingOf } from '../workloads/standing.js';
import type { Workspace } from '../workspace.js';
import { isWatched, runsOf } from './counted-runs.js';
import { firstRuns } from './first-runs.js';
import { toolVersions } from './tools.js';

const BY_THE_RELEASE: Standing = { state: 'qualified', why: 'by the release' };

function inRepository({ root }: Workspace, file: string | undefined): string | null {
  return (file && inside(root, realPath(file))) || null;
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
  const surfaces = workload ? surfacesOf(workload.source.value) : [];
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
      tools: sortedUnique([
        ...operations.flatMap(({ contract }) => contract.tools ?? []),
        ...surfaces.flatMap(({ needs = [] }) => needs),
      ]),
      owns: surfaces.map(({ surface }) => surface),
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
  const portfolio = { subjects: [], scenarios: [], runs: [], unrun: [] } as {
    [K in Exclude<keyof Portfolio, 'capabilities'>]: Portfolio[K][number][];
  };
  for (const subject of ids) {
    const { workload, row, scenarios } = await describeSubject(workspace, subject, isTested);
    portfolio.subjects.push(row);
    portfolio.scenarios.push(...scenarios);
    if (!workload || !isWatched(workload)) continue;
    const runs = await runsOf(
      workspace,
      workload,
      logs.filter((log) => log.workload === subject),
    );
    portfolio.runs.push(...runs.map(({ isOfRevision, ...run }) => run));
    // A run of an old revision says nothing of today.
    for (const { scope, command } of await firstRuns(workspace, workload))
      if (runs.every((it) => it.scope !== scope || it.isOfRevision)) portfolio.unrun.push({ subject, command });
  }
  const needed = sortedUnique(portfolio.subjects.flatMap(({ tools }) => tools));
  const versions = Object.entries(await toolVersions(workspace, needed, signal));
  return { ...portfolio, capabilities: versions.map(([tool, version]) => ({ tool, version })) };
}
