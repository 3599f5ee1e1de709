// Which of a workload's retained runs count for attention and the frontier.
import { isShipped } from '../../catalog/catalog.js';
import type { StaleEdge } from '../../evidence/audit/explain.js';
import { type Digest, digestJson } from '../../kernel/core/digest.js';
import { AditError, unlessInvalid } from '../../kernel/core/errors.js';
import { canonicalJson, type JsonObject } from '../../kernel/core/json.js';
import type { RunDocument, RunLog } from '../../kernel/documents/run.js';
import { holds } from '../../kernel/documents/sentences.js';
import { failRules } from '../../kernel/documents/workload.js';
import { consentIn } from '../../kernel/graph/consent.js';
import type { CheckedWorkload } from '../../kernel/graph/plan.js';
import { REVISION } from '../../kernel/graph/wiring.js';
import { commandWords } from '../../present/command-words.js';
import type { Portfolio } from '../../sdk/portfolio.js';
import { stalenessOf } from '../runs/explain.js';
import { openRun } from '../runs/open.js';
import type { Workspace } from '../workspace.js';

const NEWEST_RUNS = 12;

export const isWatched = ({ source: { value } }: CheckedWorkload) =>
  Boolean(value.work ?? value.owns ?? value.depends_on);

/** What a run was asked, but for the revision and what only decides how it ends. */
export function scopeOf({ source: { value } }: CheckedWorkload, { parameters }: { parameters: JsonObject }): Digest {
  const aside = [REVISION, value.writes?.when, ...failRules(value).map(({ when }) => when)];
  return digestJson([
    value.id,
    Object.fromEntries(Object.entries(parameters).filter(([name]) => !aside.includes(name))),
  ]);
}

export const commandOf = ({ source: { value } }: CheckedWorkload, parameters: JsonObject, given: readonly string[]) =>
  ['adit', value.id, ...commandWords(parameters, given, value.arguments)].join(' ');

/** The parameters to repeat a run with. One that was woken at HEAD named that commit, and its repeat must not. */
export const givenTo = ({ given, woken }: RunLog) => given.filter((name) => !woken || name !== REVISION);

const foundWork = ({ source }: CheckedWorkload, { outputs }: RunDocument) =>
  source.value.work?.some(({ output }) => holds(outputs, output));

function questionOf(workload: CheckedWorkload, { parameters, nodes }: RunDocument, log: RunLog) {
  return {
    given: givenTo(log).map((name) => canonicalJson([name, parameters[name] ?? null])),
    read: digestJson(
      nodes.flatMap(({ inputs, outputs = {} }) =>
        Object.keys(inputs).length === 0 ? Object.values(outputs).sort() : [],
      ),
    ),
    hasConsent: consentIn(workload.parameters, parameters) !== undefined,
  };
}
type Question = ReturnType<typeof questionOf>;

/** A run with fewer arguments takes an earlier one's place, unless it read the same, or lacked the consent to see as much. */
const replaces = (later: Question, earlier: Question) =>
  later.read !== earlier.read &&
  (later.hasConsent || !earlier.hasConsent) &&
  later.given.every((it) => earlier.given.includes(it));

/** Whether the change that a run looked at has been committed. What it found in a branch's commits is still there. */
function hasLapsed(workload: CheckedWorkload, run: RunDocument, edges: readonly StaleEdge[]): boolean {
  if (!workload.source.value.work?.every(({ of_change }) => of_change)) return false;
  if (run.parameters.base !== undefined && foundWork(workload, run)) return false;
  const pinsCommit = ({ operation: { contract } }: CheckedWorkload['nodes'][number]) =>
    Object.hasOwn(contract.parameters, REVISION) && !contract.seesWorkTree;
  const pins = workload.nodes.filter(pinsCommit).map(({ id }) => id);
  return edges.some(({ node, edge }) => edge === 'source_revision' && pins.includes(node));
}

/**
 * The latest run, and earlier ones that asked something else: a narrower run must not hide what a wider one found. A
 * stale one stays only for the work that it found, until a run is given the same arguments or fewer.
 */
export async function runsOf(workspace: Workspace, workload: CheckedWorkload, logs: readonly RunLog[]) {
  const runs: (Portfolio['runs'][number] & { isOfRevision?: boolean })[] = [];
  const scopes = new Set<Digest>();
  const askedLater: Question[] = [];
  for (const [index, log] of logs.entries()) {
    const { run_id, workload: subject, completeness } = log;
    if (index >= NEWEST_RUNS) {
      // Verifying a run is slow, so an older one is opened only if it may hold work that no later one does.
      const store = await workspace.requireStore();
      const run = (await store.readRun(run_id))?.run;
      if (!run) continue;
      if (!foundWork(workload, run) || scopes.has(scopeOf(workload, run))) {
        askedLater.push(questionOf(workload, run, log));
        continue;
      }
    }
    const common = { subject, run_id, completeness, latest: index === 0, built_in: isShipped(workload) };
    const opened = await unlessInvalid(openRun(workspace, run_id));
    if (!opened && index === 0) runs.push({ ...common, scope: '', stale: 'it is damaged', command: `adit ${subject}` });
    const scope = opened && scopeOf(workload, opened.run);
    if (!scope) continue;
    const { run } = opened;
    const asked = questionOf(workload, run, log);
    const isAskedAgain = askedLater.some((later) => replaces(later, asked));
    askedLater.push(asked);
    if (scopes.has(scope)) continue;
    scopes.add(scope);
    const edges = await stalenessOf(workspace, { ...opened, log }).catch((error) => {
      if (error instanceof AditError) return error.message;
      throw error;
    });
    if (typeof edges !== 'string' && hasLapsed(workload, run, edges)) continue;
    const stale = typeof edges === 'string' ? edges : (edges[0]?.detail ?? null);
    const command = commandOf(workload, run.parameters, givenTo(log));
    const isOfRevision = givenTo(log).includes(REVISION) && run.parameters[REVISION] !== 'HEAD';
    if (index === 0 || stale === null || (foundWork(workload, run) && !isAskedAgain && typeof edges !== 'string'))
      runs.push({ ...common, scope, stale, command, isOfRevision });
  }
  return runs;
}
