import { omission, type RowOf } from '../../../src/sdk/index.js';
import { filesNamed, type GitProvider, type GitSource } from '../../git/index.js';
import { pathClassifier, quietPairs, readMarks, type Settings } from '../../history/index.js';
import { type Change, RECENT } from '../past/known-file.js';
import type { Past } from '../past/past.js';
import type { SUGGESTIONS } from './relations.js';

/** A file to name, and why. */
export interface Suggestion {
  readonly path: string;
  readonly because: string;
  readonly reason: string;
  readonly isLeftover?: boolean;
  readonly isAlike: boolean;
  readonly likelihood?: number;
  readonly weight?: number;
  readonly line?: number;
  readonly heading?: string;
  readonly example: Change | undefined;
  readonly review?: { readonly path: string; readonly line: number | null };
}

export const permille = (share: number) => Math.round(1_000 * share);

/** Whether the config lets a pair be shown. */
export function isShownBy(settings: Settings): (pair: Pick<Suggestion, 'path' | 'because'>) => boolean {
  const [classify, isQuiet] = [pathClassifier(settings), quietPairs(settings)];
  return ({ path, because }) => classify({ path }).included && !isQuiet(path, because);
}

/** The roles of files, by their attributes and their content too. */
async function readRoles(git: GitProvider, source: GitSource, settings: Settings, paths: readonly string[]) {
  const classify = pathClassifier(settings);
  const files = (await filesNamed(git, source, paths)).rows();
  const { marks, unread } = await readMarks(
    git,
    source,
    files.flatMap((file) => (classify(file).turnsOnContent ? file.path : [])),
  );
  // This kind is never cached, since the blobs may yet be fetched.
  const lacking = 'Suggested files whose role is by their path alone, because the repository lacks their blobs';
  return {
    roles: files.map((file) => classify(file, marks.get(file.path)).role),
    omissions: unread > 0 ? [omission('execution_failed', lacking, { count: unread })] : [],
  };
}

/** Gives each suggestion its counts, its role and its example's subject. The ranks are left to the caller. */
export async function toRows(
  suggestions: readonly Suggestion[],
  past: Past,
  { source, settings }: { source: GitSource; settings: Settings },
  git: GitProvider,
) {
  const examples = suggestions.map(({ example }) => (example ? past.commitOf(example) : null));
  const [{ roles, omissions }, subjects] = await Promise.all([
    readRoles(
      git,
      source,
      settings,
      suggestions.map(({ path }) => path),
    ),
    git.subjects(
      source,
      examples.filter((commit) => commit !== null),
    ),
  ]);
  const rows = suggestions.map((it, at): Omit<RowOf<typeof SUGGESTIONS>, 'rank'> => {
    const [file, changes] = [past.fileAt(it.path), past.fileAt(it.because).changes.slice(-RECENT)];
    const support = changes.filter((change) => change.includes(file)).length;
    return {
      path: it.path,
      because_path: it.because,
      support,
      changes: changes.length,
      confidence_permille: permille(support / Math.max(1, changes.length)),
      inferred: !it.isLeftover && !it.example,
      alike: it.isAlike,
      role: roles[at]!,
      reason: it.reason,
      likelihood_permille: it.likelihood === undefined ? null : Math.min(999, Math.max(1, permille(it.likelihood))),
      weight_permille: it.weight === undefined ? null : permille(it.weight),
      line: it.line ?? null,
      heading: it.heading ?? null,
      function: null,
      uses: null,
      example_commit: examples[at]!,
      example_subject: subjects.get(examples[at]!) ?? null,
      review_path: it.review?.path ?? it.because,
      review_line: it.review?.line ?? null,
    };
  });
  return { rows, omissions };
}

export const ranked = <T>(rows: readonly T[]) => rows.map((row, at) => ({ ...row, rank: at + 1 }));
