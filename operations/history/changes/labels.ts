import { Frame } from '../../../src/sdk/index.js';
import type { IGNORED_REVS } from '../../git/index.js';
import { configuredRules } from '../commit-labels.js';
import { LISTED } from '../commit-rules.js';
import type { COMMITS, MEMBERS } from '../relations.js';
import { COMMIT_ROLES, type Settings } from '../roles.js';

interface Changes {
  readonly commits: Frame<typeof COMMITS>;
  readonly members: Frame<typeof MEMBERS>;
  /** Those of the commits. */
  readonly labels: Frame<typeof COMMIT_ROLES>;
  readonly ignored_revs: Frame<typeof IGNORED_REVS>;
  readonly settings: Settings;
}

/** A commit with a role is a change of its own. A merged branch has one only if its merge is listed, or configured so. */
export function labelChanges({
  commits,
  members,
  labels,
  ignored_revs,
  settings,
}: Changes): Frame<typeof COMMIT_ROLES> {
  const changeOf = new Map(
    Array.from(members.columns.member.values, (it, row) => [it, members.columns.position.values[row]!]),
  );
  const ofCommits = labels.rows().flatMap((label) => {
    const position = changeOf.get(label.position);
    return position === undefined ? [] : { ...label, position };
  });
  const [rules, listed] = [[...configuredRules(settings), LISTED], new Set(ignored_revs.columns.commit.dictionary)];
  const merged = commits.filter((row) => commits.columns.parents.values[row]! > 1).rows();
  const ofBranches = merged.flatMap((merge) => {
    const facts = { ...merge, files: 0, exactRenames: 0, isListed: listed.has(merge.commit) };
    const [role = 'ordinary', why = ''] = rules.find(([, , applies]) => applies(facts)) ?? [];
    return role === 'ordinary' ? [] : { position: merge.position, commit: merge.commit, role, why };
  });
  return Frame.fromRows(COMMIT_ROLES, [...ofCommits, ...ofBranches]).sorted();
}
