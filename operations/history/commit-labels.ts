import { Frame } from '../../src/sdk/index.js';
import { type IGNORED_REVS, runsOf } from '../git/index.js';
import { type Commit, RULES } from './commit-rules.js';
import type { COMMITS, RENAMES, TOUCHES } from './relations.js';
import { COMMIT_ROLE_NAMES, COMMIT_ROLES, type Settings } from './roles.js';

interface Evidence {
  readonly commits: Frame<typeof COMMITS>;
  readonly touches: Frame<typeof TOUCHES>;
  readonly renames: Frame<typeof RENAMES>;
  readonly ignored_revs: Frame<typeof IGNORED_REVS>;
  readonly settings: Settings;
}

export function configuredRules(settings: Settings): typeof RULES {
  return COMMIT_ROLE_NAMES.flatMap((role) => {
    if (!settings.commits?.[role]) return [];
    const { authors = [], subjects = [], ids = [] } = settings.commits[role];
    const has = (text: string) => (part: string) => text.toLowerCase().includes(part.toLowerCase());
    const matches = (it: Commit) =>
      authors.some(has(it.author)) || subjects.some(has(it.subject)) || ids.some((id) => it.commit.startsWith(id));
    return [[role, 'the config says so', matches] as const];
  });
}

const sizes = (positions: Float64Array) =>
  new Map(runsOf(positions).map(({ position, start, end }) => [position, end - start]));

/** The role of each commit that is not ordinary. */
export function labelCommits({
  commits,
  touches,
  renames,
  ignored_revs,
  settings,
}: Evidence): Frame<typeof COMMIT_ROLES> {
  const rules = [...configuredRules(settings), ...RULES];
  const listed = new Set(ignored_revs.columns.commit.dictionary);
  const files = sizes(touches.columns.position.values);
  const exact = sizes(
    renames.columns.position.values.filter((_, row) => renames.columns.similarity.values[row] === 100),
  );
  const labels = [];
  for (let row = commits.length - 1; row >= 0; row--) {
    const facts = commits.row(row);
    const { position, commit } = facts;
    const all = Object.assign(facts, {
      files: files.get(position) ?? 0,
      exactRenames: exact.get(position) ?? 0,
      isListed: listed.has(commit),
    });
    const [role = 'ordinary', why = ''] = rules.find((rule) => rule[2](all)) ?? [];
    if (role !== 'ordinary') labels.push({ position, commit, role, why });
  }
  return Frame.fromRows(COMMIT_ROLES, labels);
}
