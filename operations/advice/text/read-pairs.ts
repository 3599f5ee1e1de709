import { comparePaths } from '../../../src/sdk/index.js';
import type { FileChange, GitProvider, GitSource, Text, Version } from '../../git/index.js';

export const versionAfter = ({ path, after, in_work_tree }: FileChange): Version | undefined =>
  after === null ? undefined : in_work_tree ? { id: after, workTreePath: path } : { id: after };

/**
 * Gives what `digest` makes of each change's two texts, and holds no more than two at a time. A file's changes are read
 * together, since one's new text is mostly the next one's old.
 */
export async function readPairs<T>(
  git: GitProvider,
  source: GitSource,
  changes: readonly FileChange[],
  digest: (index: number, before: Text, after: Text) => T,
): Promise<T[]> {
  const versions: Version[] = [];
  const place = (version: Version | undefined) => {
    if (version && versions.at(-1)?.id !== version.id) versions.push(version);
    return version && versions.length - 1;
  };
  const order = changes
    .map((_, index) => index)
    .sort((a, b) => comparePaths(changes[a]!.path, changes[b]!.path) || a - b);
  const steps = order.map((index) => {
    const change = changes[index]!;
    const before = place(change.before === null ? undefined : { id: change.before });
    return { index, before, after: place(versionAfter(change)), ready: versions.length };
  });

  const results = new Array<T>(changes.length);
  const held = new Map<number, Text>();
  let next = 0;
  function digestReady(arrived: number): void {
    for (; next < steps.length && steps[next]!.ready <= arrived; next++) {
      const { index, before, after } = steps[next]!;
      const { status } = changes[index]!;
      const textAt = (at: number | undefined, isAbsent: boolean) =>
        at !== undefined ? held.get(at) : isAbsent ? '' : null;
      results[index] = digest(index, textAt(before, status === 'A'), textAt(after, status === 'D'));
    }
  }
  digestReady(0);
  await git.texts(source, versions, (at, text) => {
    held.set(at, text).delete(at - 2);
    digestReady(at + 1);
  });
  return results;
}
