import {
  compileExpression,
  Frame,
  gather,
  idColumn,
  numberColumn,
  type Run,
  stringColumn,
} from '../../../src/sdk/index.js';
import { windowSize } from '../../git/index.js';
import { AUTHORS, personFinder } from '../authors.js';
import { readDatedCommits } from '../log/dated.js';
import { writerFinder } from '../people/stated.js';
import type contract from './contract.js';
import { isFix } from './fixes.js';

export const run: Run<typeof contract> = async ({
  inputs: { source, identities, settings },
  parameters: { message, window },
  limits,
  workers,
  providers: { git },
}) => {
  const pattern = message === undefined ? undefined : await compileExpression('--message', message, true);
  const list = await git.history(source, 'commits');
  const size = windowSize(list.commits, { window, limits, workers });
  const { commits, now } = await readDatedCommits(git, source, list, { limits, workers });
  const matched = pattern
    ? (await git.authorship(source, list.commits, size)).map((it) => pattern.test(it.message))
    : commits.slice(0, size).map(({ subject }) => isFix(subject));

  const [writersOf, personOf] = [writerFinder(settings), personFinder(identities)];
  const ids = idColumn(list.commits.slice(0, size).map(({ commit }) => commit));
  // In the order of the key, which spares a sort.
  const inOrder = new Array<number>(size);
  for (const [index, rank] of ids.values.entries()) inOrder[rank] = index;
  const rows = inOrder.flatMap((index) =>
    writersOf(commits[index]!)
      .map(personOf)
      .filter(({ author }, at, all) => all.findIndex((other) => other.author === author) === at)
      .map(({ author, email }, place) => ({ index, place, author, email })),
  );
  const indexes = rows.map(({ index }) => index);
  const authors = new Frame(AUTHORS, {
    commit: gather(ids, indexes),
    place: numberColumn(rows.map(({ place }) => place)),
    author: stringColumn(rows.map(({ author }) => author)),
    email: stringColumn(rows.map(({ email }) => email)),
    time: numberColumn(indexes.map((index) => commits[index]!.written)),
    misdated: numberColumn(indexes.map((index) => Number(commits[index]!.written !== commits[index]!.authorTime))),
    matched: numberColumn(indexes.map((index) => Number(matched[index]))),
  });
  return { outputs: { authors, clock: { time: now } } };
};
