import type { Run } from '../../../src/sdk/index.js';
import { runsOf } from '../../git/index.js';
import { COMMIT_ROLE_NAMES, type Settings } from '../roles.js';
import type contract from './contract.js';
import { type Commit, RULES } from './rules.js';

function configuredRules(settings: Settings): typeof RULES {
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

export const run: Run<typeof contract> = ({ inputs: { commits, touches, renames, ignored_revs, settings } }) => {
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
  return { outputs: { labels } };
};
