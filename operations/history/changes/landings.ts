import type { Frame, RecordOf, RowOf } from '../../../src/sdk/index.js';
import type { BASIS, CommitList } from '../../git/index.js';
import type { LANDINGS } from '../anchored.js';
import { mainLineOf } from '../log/span.js';
import type { COMMITS, HISTORY_KIND, MEMBERS } from '../relations.js';

interface Changes {
  readonly commits: Frame<typeof COMMITS>;
  readonly members: Frame<typeof MEMBERS>;
  readonly basis: RecordOf<typeof BASIS>;
}

/** For each first-parent commit, the position of the first change that reached the main line with it, or after it. */
export function firstPositions(members: Frame<typeof MEMBERS>, commits: number): Int32Array {
  const { position, landed } = members.columns;
  const firsts = new Int32Array(commits).fill((position.values.at(-1) ?? -1) + 1);
  for (let row = 0, next = 0; row < members.length; row++)
    while (next <= landed.values[row]! && next < commits) firsts[next++] = position.values[row]!;
  return firsts;
}

/** The main line's commits in the window, oldest first, each with where its past ends among the changes. */
export function landingsOf(
  list: CommitList,
  { commits, members, basis }: Changes,
  kind: (typeof HISTORY_KIND.of)[number],
): RowOf<typeof LANDINGS>[] {
  const mainLine = mainLineOf(list).slice(0, basis.extracted_transitions).reverse();
  if (kind === 'first-parent') {
    const firsts = firstPositions(members, mainLine.length);
    return mainLine.map((commit, landed) => ({ landed, commit, position: firsts[landed]! }));
  }
  // Where every commit is a change of its own, a merge is none.
  const { dictionary, values } = commits.columns.commit;
  const positions = new Map(Array.from(values, (id, position) => [dictionary![id]!, position]));
  return mainLine.map((commit, landed) => ({ landed, commit, position: positions.get(commit) ?? null }));
}
