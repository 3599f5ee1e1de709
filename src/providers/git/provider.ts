import type { GitProvider, GitSource } from '../../sdk/git.js';
import type { Memo, Progress } from '../../sdk/host.js';
import { tabulate } from './change-table.js';
import { diffCommits } from './diff.js';
import { Discovery, type Location } from './discover.js';
import { type ObjectReader, withObjects } from './object-reader.js';
import { perCommit } from './segments.js';
import { walkFirstParents } from './walk.js';

export interface GitOptions {
  /** The repository, or any folder in it. */
  readonly folder: string;
  readonly jobs: number;
  readonly memo: Memo;
  notice(text: string): void;
  progress(progress: Progress): void;
}

/** One repository for the length of one run. Each node gets a provider of its own, which its signal stops. */
export function openRepository({
  folder,
  jobs,
  memo,
  notice,
  progress,
}: GitOptions): (signal: AbortSignal) => GitProvider {
  let location: Location | undefined;
  return (signal) => {
    const discovery = () => new Discovery(folder, signal, notice);
    const reading = async <T>(source: GitSource, use: (read: ObjectReader) => Promise<T>) => {
      location ??= await discovery().locate();
      return withObjects(location.commonDir, source, use);
    };
    return {
      async resolve(revision) {
        const resolved = await discovery().resolve(revision);
        location = resolved.location;
        return resolved.source;
      },

      firstParents(source) {
        const onProgress = (done: number) => progress({ doing: 'Listing commits', done });
        return reading(source, (read) => walkFirstParents(read, source, { memo, signal, onProgress }));
      },

      async changes(source, commits, count) {
        const packed = await perCommit({ memo, name: 'changes', commits, count }, async (missing) => {
          const found = new Map<string, string>();
          const report = () => progress({ doing: 'Reading commits', done: found.size, total: missing.length });
          const onCommit = (commit: string, changes: string) => {
            found.set(commit, changes);
            report();
          };
          report();
          await reading(source, (read) => diffCommits(read, missing, { jobs, signal, onCommit }));
          return found;
        });
        return tabulate(packed);
      },
    };
  };
}
