// The three stages of `cochange` over plain objects, with no store. They call the operations' own code.

import { planScores, SCORES, scoreContract, selectContract, selectPairs } from '../operations/cochange/index.js';
import { CHANGES, EVENTS } from '../operations/git/index.js';
import { Workspace } from '../src/app/workspace.js';
import { AditError, ValueError } from '../src/kernel/core/errors.js';
import { foldName } from '../src/kernel/core/near-match.js';
import { plainSource } from '../src/kernel/core/source.js';
import { counted } from '../src/kernel/core/words.js';
import type { Workload } from '../src/kernel/documents/workload.js';
import { numberColumn, stringColumn } from '../src/kernel/frames/column.js';
import { Frame } from '../src/kernel/frames/frame.js';
import { collectSync } from '../src/kernel/frames/polars.js';
import { fillParameters } from '../src/kernel/graph/parameters.js';
import { checkWorkload, operationLimits, planRun } from '../src/kernel/graph/plan.js';
import type { Omission } from '../src/kernel/rey/documents.js';
import { completenessOf, isAnswer } from '../src/kernel/types/completeness.js';
import { minedFinding, refusedFinding } from '../src/kernel/types/finding.js';
import type { OperationContract } from '../src/kernel/types/operation.js';
import type { Basis, CommitEvent, Evidence, MineOptions, Observations, Scored, Selection } from './cochange-types.js';

const EXTRACTION: Workload = {
  schema: 'adit.workload.v1',
  id: 'mine',
  revision: 1,
  summary: 'The first half of cochange.',
  parameters: { window: null, allow_shallow: null },
  nodes: {
    resolve: { operation: 'git-resolve@1', with: { allow_shallow: '$allow_shallow' } },
    extract: {
      operation: 'git-first-parent-extract@1',
      inputs: { source: 'resolve.source' },
      with: { window: '$window' },
    },
  },
  outputs: Object.fromEntries(['events', 'changes', 'basis', 'path_identity'].map((port) => [port, `extract.${port}`])),
};

const NO_BASIS: Basis = { available_transitions: 0, extracted_transitions: 0, window_truncated: false };

/** Takes `minSupport` for `min_support`, and names the option in a mistake. */
function withOptions<T>(options: object, use: (named: Record<string, unknown>) => T): T {
  const snake = (name: string) => foldName(name.replace(/[A-Z]/g, '_$&'));
  try {
    return use(Object.fromEntries(Object.entries(options).map(([name, value]) => [snake(name), value])));
  } catch (error) {
    throw error instanceof ValueError ? new AditError(`${error.pointer.at(-1)}: ${error.message}`, error.hint) : error;
  }
}

function parametersOf<T>(contract: OperationContract, options: object): T {
  return withOptions(options, (named) => fillParameters(contract.parameters, named, () => null) as T);
}

/** Reads the commits and the paths that each changed. It returns, and does not throw, when git has no answer. */
export async function mine(repo: string, { jobs, signal, ...options }: MineOptions = {}): Promise<Observations> {
  const workspace = new Workspace({ repo, jobs, signal, store: false });
  const workload = checkWorkload(plainSource('mine', EXTRACTION), workspace.catalog.operations);
  const plan = withOptions(options, (named) => planRun(workload, named, {}));
  const { run } = await workspace.execute(plan, { qualification: 'qualified', given: [] });
  const { completeness } = run;
  const omissions = run.omissions.map(({ node: _, ...omission }) => omission);
  const refusal = run.nodes.find((node) => node.refusal)?.refusal;
  if (refusal) {
    return {
      finding: refusedFinding(completeness, refusal.reason, refusal.detail),
      completeness,
      omissions,
      basis: NO_BASIS,
      events: [],
    };
  }

  const { basis, path_identity, ...rows } = run.outputs as unknown as Pick<Observations, 'basis' | 'path_identity'> & {
    events: Omit<CommitEvent, 'files'>[];
    changes: { position: number; path: string }[];
  };
  const events = rows.events.map((event) => ({ ...event, files: [] as string[] }));
  for (const { position, path } of rows.changes) events[position]!.files.push(path);
  const together = events.filter(({ files }) => files.length > 1).length;
  const detail = `${together} of ${counted(events.length, 'commit')} changed more than one file.`;
  return {
    finding: minedFinding(together > 0, completeness, detail),
    completeness,
    omissions,
    basis,
    path_identity,
    events,
  };
}

/** Goes by the state: events that come with NOT_MINED or EVIDENCE_UNAVAILABLE are not evidence. */
function wasMined({ finding, completeness }: Evidence): boolean {
  return (
    isAnswer(completeness) &&
    (finding.reason === 'INCOMPLETE_EVIDENCE' || !/^(NOT_MINED|EVIDENCE_)/.test(finding.state))
  );
}

function evidenceAfter(before: Evidence, pairs: number, minSupport: number, more: readonly Omission[] = []): Evidence {
  const { finding, completeness, omissions, path_identity } = before;
  const kept = { finding, completeness, omissions, ...(path_identity && { path_identity }) };
  if (!wasMined(before)) return kept;
  const all = [...omissions, ...more];
  const detail = `${counted(pairs, 'pair')} of files changed together at least ${counted(minSupport, 'time')} (min_support).`;
  return {
    ...kept,
    finding: minedFinding(pairs > 0, completenessOf(all), detail),
    completeness: completenessOf(all),
    omissions: all,
  };
}

function demandResultOf(stage: string, given: Evidence, list: unknown): void {
  if (given?.finding && Array.isArray(list)) return;
  throw new AditError(`expected the result of ${stage}`, 'The order is select(score(await mine(repo))).');
}

function toFrames(events: readonly CommitEvent[]) {
  const files = events.map((event) => [...new Set(event.files)]);
  const position = events.flatMap((event, index) => files[index]!.map(() => event.position));
  const status = stringColumn(position.map(() => 'M'));
  if (new Set(events.map((event) => event.position)).size < events.length) {
    throw new AditError('two events have the same position', 'Number them from 0, oldest first.');
  }
  return {
    events: Frame.fromRows(
      EVENTS,
      events.map(({ position, commit }) => ({ position, commit })),
    ).sorted(),
    changes: new Frame(CHANGES, {
      position: numberColumn(position),
      path: stringColumn(files.flat()),
      status,
    }).sorted(),
  };
}

/** Counts the pairs that changed together at least `min_support` (3) times. Pure. */
export function score(observations: Observations, options: { readonly min_support?: number } = {}): Scored {
  demandResultOf('mine', observations, observations?.events);
  const { min_support } = parametersOf<{ min_support: number }>(scoreContract, options);
  const inputs = { ...toFrames(wasMined(observations) ? observations.events : []), basis: observations.basis };
  const { plans, finish } = planScores(inputs, min_support, operationLimits(scoreContract).max_rows);
  const { scores, excluded, basis } = finish(Array.from(plans, collectSync));
  const evidence = evidenceAfter(observations, scores.length, min_support);
  return { ...evidence, basis, min_support, pairs: scores.rows(), excluded: excluded.sorted().rows() };
}

/** Ranks the pairs and keeps the first `cap` (50). Pure. It throws if `min_support` is below that of the scoring. */
export function select(
  scored: Scored,
  options: { readonly min_support?: number; readonly cap?: number } = {},
): Selection {
  demandResultOf('score', scored, scored?.pairs);
  const asked = {
    min_support: scored.min_support,
    ...Object.fromEntries(Object.entries(options).filter(([, it]) => it !== undefined)),
  };
  const parameters = parametersOf<{ min_support: number; cap: number }>(selectContract, asked);
  const scores = Frame.fromRows(SCORES, wasMined(scored) ? scored.pairs : []);
  const { outputs, omissions } = selectPairs({ scores, scoring: scored }, parameters);
  const evidence = evidenceAfter(scored, outputs.receipt.pairs_before_cap, parameters.min_support, omissions);
  return {
    ...evidence,
    basis: scored.basis,
    excluded: scored.excluded,
    pairs: outputs.pairs.rows(),
    receipt: outputs.receipt,
  };
}
