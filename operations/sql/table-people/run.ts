import { append, type RowOf, type Run } from '../../../src/sdk/index.js';
import type { AUTHORS, IDENTITIES } from '../../history/index.js';
import type contract from './contract.js';

export const run: Run<typeof contract> = ({ inputs: { identities, authors } }) => {
  const known = new Map<string, RowOf<typeof IDENTITIES>[]>();
  for (const identity of identities.rows()) append(known, identity.person, identity);
  const credits = new Map<string, RowOf<typeof AUTHORS>[]>();
  for (const credit of authors.rows()) append(credits, credit.author, credit);

  const rows = Array.from(known, ([person, own]) => {
    const main = own.find(({ rule }) => rule === 'main') ?? own[0]!;
    const written = (credits.get(person) ?? []).sort((a, b) => a.time - b.time);
    const commits = written.filter(({ place }) => place === 0).length;
    return {
      person,
      email: main.proper_email,
      bot: main.bot,
      commits,
      coauthored: written.length - commits,
      first_time: written[0]?.time ?? null,
      last_time: written.at(-1)?.time ?? null,
      idle: own.reduce((least, { idle }) => Math.min(least, idle), main.idle),
    };
  });
  return { outputs: { rows } };
};
