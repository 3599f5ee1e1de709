import { existsSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { runShapeProblem } from '../../catalog/yaml/run-shape.js';
import { type Evidence, exportedEvidence, retainedEvidence } from '../../evidence/audit/evidence.js';
import { type OpenedRun, verifyEvidence } from '../../evidence/audit/verify.js';
import { AditError } from '../../kernel/core/errors.js';
import type { RunLog } from '../../kernel/documents/run.js';
import { attempt } from '../../platform/attempt.js';
import { inside, realPath } from '../../platform/paths.js';
import { typedFile } from '../places/typed-paths.js';
import type { Workspace } from '../workspace.js';

/** RUN is an exported folder, or an id, a unique prefix or `last`. */
export async function findEvidence(workspace: Workspace, name: string): Promise<{ evidence: Evidence; log?: RunLog }> {
  if (name !== 'last' && attempt(() => statSync(name).isDirectory())) return { evidence: exportedEvidence(name) };
  const store = await workspace.requireStore();
  const index = await store.runIndex();
  const id = await index.resolve(name);
  return { evidence: await retainedEvidence(store, id), log: await index.logOf(id) };
}

/** Tells a run from a path in the repository, where either may be typed. */
export function namesARun({ root }: Workspace, name: string): boolean {
  if (name === 'last' || existsSync(join(name, 'run.json'))) return true;
  const file = typedFile(root, name);
  return existsSync(file) ? inside(root, realPath(file)) === undefined : /^(blake3:)?[0-9a-f]+$/i.test(name);
}

/** A run that verifies. With `lenient`, one whose documents are sound, though an artifact's file is not. */
export async function openRun(
  workspace: Workspace,
  name: string,
  lenient = false,
): Promise<OpenedRun & { log?: RunLog }> {
  const { evidence, log } = await findEvidence(workspace, name);
  const { opened, problems } = await verifyEvidence(evidence, runShapeProblem);
  const [first] = problems;
  if (opened && (!first || (lenient && problems.every(({ file }) => file.startsWith('artifacts/'))))) {
    if (first) workspace.notice(`Some of this run's artifacts are damaged; \`adit runs verify ${name}\` lists them.`);
    return { ...opened, log };
  }
  throw new AditError(
    `the run ${name} does not verify: ${first?.file} ${first?.problem}`,
    'Run its workload again to mend it.',
  );
}
