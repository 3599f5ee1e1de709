// The pairs as a workspace.json, in the observation form of its specification 0.4.
import { AditError, type HandOff, pathToBytes, type RowOf } from '../../src/sdk/index.js';
import type { PAIRS } from './cochange-select/contract.js';

/** The last second that a date with a year of four digits can name. */
const LAST_TIME = 253_402_300_799;

function textOf(path: string): string | undefined {
  try {
    return new TextDecoder('utf-8', { fatal: true, ignoreBOM: true }).decode(pathToBytes(path));
  } catch {
    return undefined;
  }
}

/** Why the standard forbids a path, if it does. It lets no producer mend such a path, or leave it out. */
export function whyForbidden(path: string): string | undefined {
  const text = textOf(path);
  if (text === undefined || /\p{Surrogate}/u.test(path)) return 'is not UTF-8';
  if (/^[a-z]:/i.test(text)) return 'starts with a drive letter';
  if (text.includes('\\')) return 'has a backslash';
  if (text.includes('\0')) return 'has a NUL';
  const isOdd = (segment: string) => ['', '.', '..'].includes(segment);
  return text.split('/').some(isOdd) ? 'has a part that is empty, "." or ".."' : undefined;
}

function checkPaths(paths: readonly string[]): void {
  const [first, ...others] = [...new Set(paths)].filter(whyForbidden);
  if (first === undefined) return;
  const more = others.length > 0 ? ` (nor ${others.length} more)` : '';
  throw new AditError(
    `workspace.json cannot hold the path "${first}"${more}: it ${whyForbidden(first)}`,
    'Use --format json, which holds any path, or a --window that leaves out its commits.',
  );
}

export const workspaceJson: HandOff = async ({ outputs, caveats, producer, commitTime }) => {
  const pairs = outputs.pairs as RowOf<typeof PAIRS>[] | undefined;
  const basisRevision = (outputs.basis as { basis_revision?: string } | undefined)?.basis_revision;
  if (!basisRevision || !Array.isArray(pairs) || !pairs.every((it) => it.file_a && it.file_b && it.occurrences))
    throw new AditError('workspace-json needs the outputs "pairs" and "basis", as cochange gives them');
  const coChange = pairs.map(({ file_a, file_b, support, occurrences }) => ({
    files: [file_a, file_b],
    support,
    occurrences,
  }));
  checkPaths(coChange.flatMap(({ files }) => files));
  // The time of the basis, and not the clock's, so that one commit always gives the same bytes.
  const time = Math.min(await commitTime(basisRevision), LAST_TIME);
  const generated = {
    specVersion: '0.4',
    generatedAt: new Date(time * 1_000).toISOString().replace('.000', ''),
    by: producer,
    basisRevision,
    coChange,
    ...(caveats.length > 0 && { warnings: [...caveats] }),
  };
  return { manual: {}, generated, agents: {}, health: {} };
};
