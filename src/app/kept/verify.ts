// `runs verify` for the journal's documents.
import { statSync } from 'node:fs';
import { type Digest, shortId } from '../../kernel/core/digest.js';
import { AditError } from '../../kernel/core/errors.js';
import { decodeText } from '../../kernel/core/text.js';
import type { Commit } from '../../kernel/documents/kept/staging.schema.js';
import { attempt } from '../../platform/attempt.js';
import { readPlainFile } from '../../platform/read-file.js';
import { replayActivation, replayTransition } from '../activation/replay.js';
import { checkActivation, checkCursor, checkProposal, checkTransition, type VerifyRun } from '../activation/verify.js';
import { WORKLOADS } from '../admission/area.js';
import { checkRequest } from '../admission/requests.js';
import type { Verification } from '../api.js';
import { SCENES } from '../scenes/area.js';
import { checkAdmissionRequest, checkPackage } from '../scenes/verify.js';
import { checkCommit, checkSnapshot } from '../staging/verify.js';
import type { Workspace } from '../workspace.js';
import { type Document, flawOf, idOf, isOfAKind } from './kept.js';

/** Gives what is wrong with a document whose shape and id are sound. It may throw an `AditError` for what it lacks. */
type Check = (workspace: Workspace, document: never, verifyRun: VerifyRun) => Promise<readonly string[]>;

const AREAS = [WORKLOADS, SCENES];

const CHECKS: Readonly<Record<string, Check>> = {
  'adit.snapshot.v1': checkSnapshot,
  'adit.commit.v1': async (workspace, commit: Commit) => {
    const area = AREAS.find(({ name }) => name === commit.area);
    return area ? checkCommit(workspace, area, commit) : [`is of the unknown area "${commit.area}"`];
  },
  'adit.workload-request.v1': checkRequest,
  'adit.scene-package.v1': checkPackage,
  'adit.admission-request.v1': checkAdmissionRequest,
  'adit.cursor.v1': checkCursor,
  'adit.transition.v1': checkTransition,
  'adit.proposal.v1': checkProposal,
  'adit.activation.v1': checkActivation,
};

/** For --replay: gives what comes out differently, or why the document cannot be made again. */
type Replay = (workspace: Workspace, document: never, verifyRun: VerifyRun) => Promise<readonly string[] | string>;

const REPLAYS: Readonly<Record<string, Replay>> = {
  'adit.transition.v1': replayTransition,
  'adit.activation.v1': replayActivation,
};

/** A shorter prefix is left to name a run. */
const LEAST_DIGITS = 8;
const MAX_FILE_BYTES = 2 ** 27;

/** By id, unique prefix, or the name of a file. Undefined if it names no document of these kinds. */
async function find(workspace: Workspace, name: string): Promise<{ document: unknown; id?: Digest } | undefined> {
  const stats = attempt(() => statSync(name));
  if (stats?.isFile()) {
    const text = decodeText(readPlainFile(name, name, MAX_FILE_BYTES), name);
    const document: unknown = await Promise.resolve(text)
      .then(JSON.parse)
      .catch(() => undefined);
    return isOfAKind(document) ? { document } : undefined;
  }
  const journal = stats || name.length < LEAST_DIGITS ? undefined : (await workspace.openStore())?.journal;
  const [id, another] = (await journal?.matching(name)) ?? [];
  if (another) throw new AditError(`"${name}" starts several ids`, 'Give more digits.');
  return id === undefined ? undefined : { document: await journal!.get(id), id };
}

async function problemsOf(workspace: Workspace, document: unknown, verifyRun: VerifyRun): Promise<readonly string[]> {
  const flaw = await flawOf(document);
  if (flaw) return [flaw];
  const check = CHECKS[(document as Document).schema]!;
  return check(workspace, document as never, verifyRun).catch((error) => {
    if (error instanceof AditError) return [`cannot be checked: ${error.message}`];
    throw error;
  });
}

/** For `runs verify`. Undefined if the name is of no such document. */
export async function verifyKept(
  workspace: Workspace,
  name: string,
  { replay }: { replay?: boolean },
  verifyRun: VerifyRun,
): Promise<Verification | undefined> {
  const found = await find(workspace, name);
  if (!found) return undefined;
  const { document, id = idOf(document as Document) } = found;
  const isMisfiled = !isOfAKind(document) || idOf(document) !== id;
  const flaws = isMisfiled ? ['is damaged'] : await problemsOf(workspace, document, verifyRun);
  const file = isOfAKind(document) ? document.schema : shortId(id);
  const again =
    replay && flaws.length === 0 ? await REPLAYS[file]?.(workspace, document as never, verifyRun) : undefined;
  const problems = typeof again === 'string' ? [`cannot be replayed: ${again}`] : (again ?? flaws);
  return {
    schema: 'adit.verification.v1',
    run_id: null,
    document_id: String(id),
    replayed: Array.isArray(again),
    files: 1,
    verdict: typeof again === 'string' ? 'inconclusive' : problems.length > 0 ? 'failed' : 'verified',
    problems: problems.map((problem) => ({ file, problem })),
  };
}
