// `runs verify` for the journal's documents.
import { statSync } from 'node:fs';
import { type Digest, shortId } from '../../kernel/core/digest.js';
import { AditError } from '../../kernel/core/errors.js';
import { decodeText } from '../../kernel/core/text.js';
import type { Commit } from '../../kernel/documents/kept/staging.schema.js';
import { attempt } from '../../platform/attempt.js';
import { readPlainFile } from '../../platform/read-file.js';
import { WORKLOADS } from '../admission/area.js';
import { checkRequest } from '../admission/requests.js';
import type { Verification } from '../api.js';
import { checkCommit, checkSnapshot } from '../staging/verify.js';
import type { Workspace } from '../workspace.js';
import { type Document, flawOf, idOf, isOfAKind } from './kept.js';

/** Gives what is wrong with a document whose shape and id are sound. It may throw an `AditError` for what it lacks. */
type Check = (workspace: Workspace, document: never) => Promise<readonly string[]>;

const AREAS = [WORKLOADS];

const CHECKS: Readonly<Record<string, Check>> = {
  'adit.snapshot.v1': checkSnapshot,
  'adit.commit.v1': async (workspace, commit: Commit) => {
    const area = AREAS.find(({ name }) => name === commit.area);
    return area ? checkCommit(workspace, area, commit) : [`is of the unknown area "${commit.area}"`];
  },
  'adit.workload-request.v1': checkRequest,
  'adit.git-cursor.v1': async () => [],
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

async function problemsOf(workspace: Workspace, document: unknown): Promise<readonly string[]> {
  const flaw = await flawOf(document);
  if (flaw) return [flaw];
  const check = CHECKS[(document as Document).schema]!;
  return check(workspace, document as never).catch((error) => {
    if (error instanceof AditError) return [`cannot be checked: ${error.message}`];
    throw error;
  });
}

/** For `runs verify`. Undefined if the name is of no such document. */
export async function verifyKept(workspace: Workspace, name: string): Promise<Verification | undefined> {
  const found = await find(workspace, name);
  if (!found) return undefined;
  const { document, id = idOf(document as Document) } = found;
  const isMisfiled = !isOfAKind(document) || idOf(document) !== id;
  const problems = isMisfiled ? ['is damaged'] : await problemsOf(workspace, document);
  const file = isOfAKind(document) ? document.schema : shortId(id);
  return {
    schema: 'adit.verification.v1',
    ...{ run_id: null, document_id: String(id), replayed: false, files: 1 },
    verdict: problems.length > 0 ? 'failed' : 'verified',
    problems: problems.map((problem) => ({ file, problem })),
  };
}
