import { compileExpression, Frame, idColumn, numberColumn, type Run, stringColumn } from '../../../src/sdk/index.js';
import { windowSize } from '../../git/index.js';
import { AUTHORS, identify } from '../authors.js';
import type contract from './contract.js';

/** The subject only: a body often says "fixes #12" of a feature. */
const FIX = /^[^\n]*?\b(?:(?:bug|hot)?fix(?:e[sd]|ing)?|bugs?)\b/i;

export const run: Run<typeof contract> = async ({
  inputs: { source, blobs },
  parameters,
  limits,
  workers,
  providers: { git },
}) => {
  const { message, window } = parameters;
  const pattern = message === undefined ? FIX : await compileExpression('--message', message, true);
  const { commits } = await git.history(source, 'commits');
  const [written, time] = await Promise.all([
    git.authorship(source, commits, windowSize(commits, { window, limits, workers })),
    git.commitTime(source),
  ]);
  const { people, omissions } = await identify(
    git,
    source,
    blobs,
    written.map(({ contact }) => contact),
  );
  const commit = idColumn(written.map((_, index) => commits[index]!.commit));
  // In the order of the key, which spares a sort.
  const rows = written.slice();
  for (const [index, rank] of commit.values.entries()) rows[rank] = written[index]!;
  const authors = new Frame(AUTHORS, {
    commit: { ...commit, values: commit.values.toSorted() },
    author: stringColumn(rows.map(({ contact }) => people.get(contact)!.author)),
    email: stringColumn(rows.map(({ contact }) => people.get(contact)!.email)),
    time: numberColumn(rows.map((it) => it.time)),
    matched: numberColumn(rows.map((it) => Number(pattern.test(it.message)))),
  });
  return { outputs: { authors, clock: { time } }, omissions };
};
