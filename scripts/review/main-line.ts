// Who reviewed and who merged each change, from plain git: adit reads neither.
import { execFileSync } from 'node:child_process';

/** Curl ends a message with "Closes #1", so git does not take its trailers for any. */
const REVIEWER = /^(?:reviewed|acked)-by: *(.+)$/gim;

/** Newest first. `landed` are the commits that each brought to the main line. */
export function readMainLine(folder: string) {
  const args = ['-C', folder, 'log', '-z', '--format=%H%n%P%n%ct%n%an <%ae>%n%b'];
  const records = execFileSync('git', args, { encoding: 'utf8', maxBuffer: 2 ** 29 }).split('\0');
  const all = records.map((record) => {
    const [commit = '', parents = '', time, author = ''] = record.split('\n', 4);
    const reviewers = Array.from(record.matchAll(REVIEWER), ([, contact]) => contact!);
    return { commit, parents: parents.split(' '), time: Number(time), author, reviewers };
  });
  const unlanded = new Map(all.flatMap((it) => (it.commit ? [[it.commit, it] as const] : [])));
  const mainLine = [all[0]!];
  for (const { parents } of mainLine) if (unlanded.has(parents[0]!)) mainLine.push(unlanded.get(parents[0]!)!);

  const oldestFirst = mainLine.reverse().map((tip) => {
    const landed = [tip];
    unlanded.delete(tip.commit);
    for (const { parents } of landed)
      for (const id of parents.filter((it) => unlanded.has(it))) {
        landed.push(unlanded.get(id)!);
        unlanded.delete(id);
      }
    return {
      commit: tip.commit,
      parent: tip.parents[0]!,
      time: tip.time,
      landed: landed.map(({ commit }) => commit),
      mergers: tip.parents.length > 1 ? [tip.author] : [],
      reviewers: landed.flatMap(({ reviewers }) => reviewers),
    };
  });
  return oldestFirst.slice(1).reverse();
}
