// One repository's part in a run over many: its own run, summed up.

import type { Digest } from '../../kernel/core/digest.js';
import { AditError } from '../../kernel/core/errors.js';
import type { JsonObject } from '../../kernel/core/json.js';
import { cutsBehind, portOf, rowsBeforeCut } from '../../kernel/documents/cuts.js';
import { withNumbers } from '../../kernel/documents/floats.js';
import { pinnedRevisions, type RunDocument, wasComputed } from '../../kernel/documents/run.js';
import { say } from '../../kernel/documents/sentences.js';
import type { Artifact } from '../../kernel/frames/artifact.js';
import type { CheckedWorkload } from '../../kernel/graph/plan.js';
import type { Completeness, Omission, OmissionKind } from '../../kernel/rey/documents.js';
import { isAnswer } from '../../kernel/types/completeness.js';
import { omissionsOf } from '../../present/answer/caveats.js';
import { leftOutParts } from '../../present/answer/readers.js';
import { scopeOf } from '../../present/answer/run-view.js';
import { headlineOf } from '../../present/answer/wording.js';
import { StorageError } from '../../store/backend.js';
import { digestOfProbed } from '../cluster/probed.js';
import { runAdmitted } from '../running/run-workload.js';
import { artifactAt } from '../runs/artifact-at.js';
import type { Workspace } from '../workspace.js';

/** What is asked of every repository. */
export interface Question {
  readonly workload: CheckedWorkload;
  readonly parameters: JsonObject;
  readonly limits: Readonly<Record<string, number>>;
  readonly qualification: RunDocument['qualification'];
  readonly outputs: readonly string[];
}

/** `A` is an artifact, or on the way between machines what names one. */
export interface Part<A = Artifact> {
  readonly completeness: Completeness;
  readonly run_id: string | null;
  readonly revision: string | null;
  /** Why it has no answer, or its first omission. It is hashed, and so names no local path. */
  readonly problem: { readonly reason: string; readonly detail: string } | null;
  readonly omissions: readonly Pick<Omission, 'kind' | 'reason' | 'omitted_count'>[];
  /** The workload's headline, and the short form of each note on what it leaves out by design. */
  readonly headline: string;
  readonly set_aside: readonly string[];
  readonly outputs: Readonly<Record<string, { readonly artifact: A; readonly rows_before: number }>>;
  /** Whether an output was made from rows that had been cut. */
  readonly is_cut_earlier: boolean;
  /** Whether the workload's `fail_when` holds. */
  readonly failed: boolean;
  /** The digest of its parameters and of what its probes saw. */
  readonly probed: Digest | null;
  /** These two are for the user, and enter no result. */
  readonly was_mined: boolean;
  readonly notice?: string;
}

export function lostPart(reason: string, detail: string, notice?: string): Part<never> {
  return {
    completeness: 'failed',
    run_id: null,
    revision: null,
    problem: { reason, detail },
    omissions: [],
    headline: '',
    set_aside: [],
    outputs: {},
    is_cut_earlier: false,
    failed: false,
    probed: null,
    was_mined: false,
    notice,
  };
}

function problemOf({ completeness, nodes, omissions }: RunDocument): Part['problem'] {
  if (!isAnswer(completeness)) return nodes.find(({ refusal }) => refusal)!.refusal!;
  const first = omissions.find(({ kind }) => !kind.endsWith('_limit')) ?? omissions[0];
  return first ? { reason: first.kind satisfies OmissionKind, detail: first.reason } : null;
}

function wordsOf(run: RunDocument, { source }: CheckedWorkload) {
  const views = isAnswer(run.completeness) ? source.value.views : undefined;
  const view = { run: withNumbers(run), views, reader: 'hurried' } as const;
  return {
    omissions: omissionsOf(run).map(({ kind, reason, omitted_count }) => ({ kind, reason, omitted_count })),
    headline: headlineOf(view).join(' '),
    set_aside: say(leftOutParts(views?.notes), scopeOf(view)),
  };
}

const CONFIG = /\.adit[\\/](?=config\.ya?ml)/i;
const LOCAL_PATH = /(^|[\s(])([A-Z]:)?[\\/]\S|[\\/]\.adit/;

/** A mistake in the config is told from the repository's root. Any other message may name a local path. */
function causeOf({ message }: AditError): string {
  const at = message.search(CONFIG);
  const cause = message.slice(at).replace(CONFIG, '.adit/');
  if (at >= 0 && !LOCAL_PATH.test(cause)) return cause;
  return 'Its config, or something that was asked, does not fit it. Run the workload there alone to see why.';
}

/** `open` gives the repository's workspace. A mistake in that repository's own files costs only its part. */
export async function minePart(open: () => Workspace, question: Question): Promise<Part & { isKept: boolean }> {
  const { workload, outputs: asked, ...request } = question;
  try {
    const result = await runAdmitted(open(), workload, request, { isPart: true, lazyBlobs: true });
    const { run, log, failed, isKept } = result;
    const given = isAnswer(run.completeness) ? asked : [];
    const outputs = given.map((name) => {
      const { node, port } = workload.outputs[name]!;
      return [name, { artifact: artifactAt(result, node, port)!, rows_before: rowsBeforeCut(run, name) }] as const;
    });
    return {
      completeness: run.completeness,
      run_id: run.run_id,
      failed,
      isKept,
      revision: pinnedRevisions(result)[0] ?? null,
      problem: problemOf(run),
      ...wordsOf(run, workload),
      probed: digestOfProbed(
        run.parameters,
        workload.nodes,
        Object.fromEntries(run.nodes.map(({ id, outputs }) => [id, outputs ?? {}])),
      ),
      outputs: Object.fromEntries(outputs),
      is_cut_earlier: given.some((name) =>
        cutsBehind(run, portOf(run, name)).some(({ port }) => port !== portOf(run, name)),
      ),
      was_mined: log.nodes.some(({ how }) => wasComputed(how)),
    };
  } catch (error) {
    if (!(error instanceof AditError) || error instanceof StorageError) throw error;
    return { ...lostPart('MALFORMED_INPUT', causeOf(error), error.message), isKept: true };
  }
}
