import { Frame, numberColumn, type Run, stringColumn } from '../../src/sdk/index.js';
import { extractHistory } from '../shared/extract.js';
import { COMMITS } from '../shared/history.js';
import type contract from './contract.js';

export const run: Run<typeof contract> = async ({ inputs: { source }, parameters, limits, providers: { git } }) => {
  const { commits } = await git.history(source, parameters.history);
  const count = Math.min(
    commits.length,
    limits.max_rows,
    parameters.window === 'all' ? commits.length : parameters.window,
  );
  const [reply, newestFirst] = await Promise.all([
    extractHistory(git, source, parameters.history, parameters.window, limits),
    git.facts(source, commits, count),
  ]);
  const { events, changes, basis } = reply.outputs;
  const facts = newestFirst.slice(0, events.length).reverse();
  const frame = new Frame(COMMITS, {
    ...events.columns,
    time: numberColumn(facts.map(({ time }) => time)),
    parents: numberColumn(facts.map(({ parents }) => parents)),
    author: stringColumn(facts.map(({ author }) => author)),
    subject: stringColumn(facts.map(({ subject }) => subject)),
  });
  return { ...reply, outputs: { commits: frame, changes, basis } };
};
