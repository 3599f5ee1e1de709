import {
  AditError,
  type Column,
  type Frame,
  gather,
  globMatcher,
  remap,
  stringColumn,
} from '../../../src/sdk/index.js';
import type { AUTHORS } from '../authors.js';
import type { COMMITS } from '../relations.js';
import type { Settings } from '../roles.js';

const fold = (text: string) => text.trim().normalize().toLowerCase();

/** Someone in no team keeps their own name. */
function teamFinder({ teams = {} }: Settings): (author: string, email: string) => string {
  const matchers = Object.keys(teams)
    .sort()
    .map((team) => {
      const members = teams[team]!.map((member) => fold(/<(.+)>/.exec(member)?.[1] ?? member));
      const matches = globMatcher(members.filter((member) => member.includes('*')));
      return [team, (it: string) => members.includes(it) || matches(it)] as const;
    });
  if (matchers.length === 0)
    throw new AditError(
      '--teams needs teams, and the config has none',
      'Add "teams: { NAME: [AUTHOR or EMAIL] }" to .adit/config.yaml.',
    );
  const known = new Map<string, string>();
  return (author, email) => {
    const key = `${author}\n${email}`;
    if (!known.has(key))
      known.set(key, matchers.find(([, has]) => has(fold(author)) || has(fold(email)))?.[0] ?? author);
    return known.get(key)!;
  };
}

/** For each row of `commits`: who wrote it, who is credited, when, and whether its message matched. */
export function creditsOf(commits: Frame<typeof COMMITS>, authors: Frame<typeof AUTHORS>, teams: Settings | undefined) {
  const { values, dictionary } = authors.columns.commit;
  const rowOf = new Map(Array.from(values, (id, row) => [dictionary![id]!, row]));
  const rows = remap(
    commits.columns.commit.values,
    commits.columns.commit.dictionary!.map((commit) => {
      if (rowOf.has(commit)) return rowOf.get(commit)!;
      throw new AditError(`the commit ${commit} has no author`, 'Give git-authors the same window and limits.');
    }),
  );
  const teamOf = teams && teamFinder(teams);
  const credited: Column = teamOf
    ? stringColumn(authors.rows().map(({ author, email }) => teamOf(author, email)))
    : authors.columns.author;
  return {
    person: gather(authors.columns.author, rows),
    author: gather(credited, rows),
    email: gather(authors.columns.email, rows),
    time: gather(authors.columns.time, rows),
    matched: gather(authors.columns.matched, rows),
  };
}

export function aliasedEmails({ columns: { author, email } }: Frame<typeof AUTHORS>): number {
  const nameOf = new Map(Array.from(email.values, (id, row) => [id, author.values[row]]));
  return new Set(email.values.filter((id, row) => nameOf.get(id) !== author.values[row])).size;
}
