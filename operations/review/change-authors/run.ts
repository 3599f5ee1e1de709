import { type Run, sortedUnique } from '../../../src/sdk/index.js';
import type contract from './contract.js';

export const run: Run<typeof contract> = async ({ inputs: { source, start }, parameters, providers: { git } }) => {
  const { commits } = await git.historyAfter(source, start.commit);
  const facts = commits.length > 0 ? await git.facts(source, commits, commits.length) : [];
  const isUncommitted =
    parameters.base === undefined || (parameters.staged && (await git.pending(source, false)).length > 0);
  const user = isUncommitted ? await git.user() : null;
  const contacts = [...facts.flatMap(({ author, coauthors }) => [author, ...coauthors]), ...(user ? [user] : [])];
  return { outputs: { authors: { contacts: sortedUnique(contacts), user_unknown: isUncommitted && !user } } };
};
