import { append, omission, type Run, withinTyped } from '../../../src/sdk/index.js';
import { missingBlobs } from '../../git/index.js';
import type contract from './contract.js';
import { ownersOf, readRules } from './rules.js';

/** In the order in which both forges look. */
const PLACES = ['.github/CODEOWNERS', 'CODEOWNERS', 'docs/CODEOWNERS', '.gitlab/CODEOWNERS'];

export const run: Run<typeof contract> = async ({
  inputs: { source, blobs, changes },
  parameters,
  providers: { git },
}) => {
  const entries = await git.entries(source, PLACES);
  const [file] = PLACES.flatMap((place) => entries.filter(({ path, kind }) => path === place && kind === 'file'));
  if (!file) return { outputs: { owners: [], owned: [], receipt: { file: null, unowned_files: 0 } } };

  const [text] = await git.blobs(source, [file.id]);
  const isText = !text?.includes('\0');
  const { sections, skipped } = readRules(file.path, (isText && text) || '');
  const isAsked = withinTyped(parameters.paths);
  const ofEach = changes.rows().flatMap(({ path }) => (isAsked(path) ? [ownersOf(path, sections)] : []));
  const owned = ofEach.flat();
  const byOwner = new Map<string, typeof owned>();
  for (const row of owned) append(byOwner, row.owner, row);
  const owners = Array.from(byOwner, ([owner, rows]) => ({
    owner,
    files: new Set(rows.map(({ path }) => path)).size,
    path: rows[0]!.path,
    optional: rows.every(({ optional }) => optional),
  }));
  const unread = (reason: string, count: number) =>
    count > 0 ? [omission('malformed_input', reason, { count, subject: file.path })] : [];
  return {
    outputs: {
      owners,
      owned,
      receipt: { file: file.path, unowned_files: ofEach.filter((rows) => rows.length === 0).length },
    },
    omissions: [
      ...missingBlobs(blobs, 'CODEOWNERS files that were not read', Number(text === undefined)),
      ...unread(`${file.path}, which is not in UTF-8`, Number(!isText)),
      ...unread(`Patterns that cannot be used (${file.path}:${skipped[0]})`, skipped.length),
    ],
  };
};
