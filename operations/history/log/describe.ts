import { Frame, numberColumn, stringColumn } from '../../../src/sdk/index.js';
import {
  type ChangeReader,
  type ChangeTable,
  type CommitList,
  extractHistory,
  type GitProvider,
  type GitSource,
  type WindowRequest,
  windowSize,
} from '../../git/index.js';
import { signatureOf } from '../people/bots.js';
import { COMMITS } from '../relations.js';

/** The newest commits of a list, with the author and subject of each, and what it changed. */
export async function describeHistory<T extends ChangeTable>(
  git: GitProvider,
  source: GitSource,
  list: CommitList,
  request: WindowRequest,
  readChanges: ChangeReader<T>,
) {
  const count = windowSize(list.commits, request);
  const [reply, newestFirst] = await Promise.all([
    extractHistory(list, source, request, readChanges),
    git.facts(source, list.commits, count),
  ]);
  const { events, changes, basis } = reply.outputs;
  const facts = newestFirst.slice(0, events.length).reverse();
  const commits = new Frame(COMMITS, {
    ...events.columns,
    time: numberColumn(facts.map(({ time }) => time)),
    parents: numberColumn(facts.map(({ parents }) => parents)),
    author: stringColumn(facts.map(signatureOf)),
    subject: stringColumn(facts.map(({ subject }) => subject)),
  });
  return { ...reply, outputs: { commits, changes, basis } };
}
