// What an agent can call, and with which arguments.
import { FRONTIER_OPTIONS } from '../app/frontier/options.js';
import { isAdmitted } from '../app/running/run-workload.js';
import type { Workspace } from '../app/workspace.js';
import { AditError } from '../kernel/core/errors.js';
import { own } from '../kernel/core/json.js';
import { failRules } from '../kernel/documents/workload.js';
import type { CheckedWorkload } from '../kernel/graph/plan.js';
import type { Parameters } from '../kernel/types/operation.js';
import { type Reword, rewording } from './rewording.js';

const FRONTIER = 'frontier';
export const ROWS = 20;
export const MOST_ROWS = 500;

export interface Offer {
  readonly name: string;
  readonly description: string;
  readonly parameters: Parameters;
  /** The frontier is no workload. */
  readonly workload?: CheckedWorkload;
}

export const REPO = {
  repo: { type: 'text', optional: true, doc: "A repository under the server's roots. Default: the first." },
} as const;

/** These are named after global flags, so they cannot clash with a workload's parameters. */
export const viewing = ({ outputs }: CheckedWorkload) =>
  ({
    select: { type: 'choice', of: Object.keys(outputs), optional: true, doc: 'The output to give.' },
    limit: { type: 'int', min: 1, max: MOST_ROWS, optional: true, default: ROWS, doc: 'The most rows to give.' },
  }) as const;

/** Parameters that would run commands or write files are not offered. */
export const offered = ({ parameters }: CheckedWorkload): Parameters =>
  Object.fromEntries(Object.entries(parameters).filter(([, type]) => !type.consent));

export const usualOutput = ({ source, outputs }: CheckedWorkload) =>
  source.value.views?.show ?? Object.keys(outputs)[0]!;

/** What the manual would tell a person. An agent must not take silence for proof; the share is from docs/reference/accuracy.md. */
const WORTH_KNOWING: Record<string, string> = {
  check:
    'It warns of only about one real omission in five, so no warning is no proof that nothing is missing. Read the hints too.',
  review: 'It warns of only about one forgotten file in five, so an empty review is no proof.',
  sql: 'To list the tables and their columns, give no query, and a limit of 100.',
};

/** These only decide how a command exits, or whether it prints. They are accepted, but not worth a model's attention. */
function withoutExits(workload: CheckedWorkload): Parameters {
  const { value } = workload.source;
  const exits = [value.hook_when, ...failRules(value).map(({ when }) => when)];
  return Object.fromEntries(Object.entries(offered(workload)).filter(([name]) => !exits.includes(name)));
}

const FRONTIER_OFFER: Offer = {
  name: FRONTIER,
  description:
    'List the open work in a repository. With refresh, look for it first. With next, also give the evidence and source for the most urgent work.',
  parameters: { ...FRONTIER_OPTIONS, ...REPO },
};

export async function offerOf({ catalog }: Workspace, name: string): Promise<Offer> {
  if (name === FRONTIER) return FRONTIER_OFFER;
  const workload = await catalog.workload(name);
  const more = catalog.isBuiltIn(name) ? (own(WORTH_KNOWING, name) ?? []) : [];
  return {
    name,
    description: [workload.source.value.summary, more].flat().join(' '),
    parameters: { ...withoutExits(workload), ...REPO, ...viewing(workload) },
    workload,
  };
}

export const namesIn = ({ catalog }: Workspace) => [FRONTIER, ...catalog.workloadIds()];

/** The frontier, and each qualified workload. */
export async function offersIn(workspace: Workspace): Promise<Offer[]> {
  const offers: Offer[] = [];
  for (const name of namesIn(workspace)) {
    try {
      const offer = await offerOf(workspace, name);
      if (!offer.workload || (await isAdmitted(workspace, offer.workload))) offers.push(offer);
    } catch (error) {
      // `attention` says what is wrong with it.
      if (!(error instanceof AditError)) throw error;
    }
  }
  return offers;
}

export const rewordingFor = (workspace: Workspace, { parameters }: Pick<Offer, 'parameters'>): Reword =>
  rewording({ parameters, workloads: namesIn(workspace) });
