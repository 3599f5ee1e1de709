import type { Run } from '../../../src/sdk/index.js';
import { ageInDays, authorFinder, rolesByPosition } from '../../history/index.js';
import type contract from './contract.js';

export const run: Run<typeof contract> = ({ inputs }) => {
  const authorsAt = authorFinder(inputs);
  const roles = rolesByPosition(inputs.labels);
  const rows = inputs.commits.rows().map(({ position, commit, subject }) => {
    const [first, ...others] = authorsAt(position);
    const { author, time, matched } = first!;
    const role = roles.get(position) ?? 'ordinary';
    const coauthors = others.map((it) => it.author).join('; ') || null;
    const age = ageInDays(time, inputs.clock.time);
    return { commit, author, time, subject, role, fix: matched, age, nth: 0, coauthors, position };
  });

  const written = new Map<string, number>();
  for (const row of rows.toSorted((a, b) => a.time - b.time || a.position - b.position)) {
    row.nth = (written.get(row.author) ?? 0) + 1;
    written.set(row.author, row.nth);
  }
  return { outputs: { rows } };
};
