import type { CommitList, GitProvider, GitSource, Move } from '../../git/index.js';

/** Where moves are looked for. */
export interface MoveSearch {
  readonly git: GitProvider;
  readonly source: GitSource;
  readonly list: CommitList;
  readonly partialClone: string | null;
}

/** The renames that git found in one comparison, and the hidden moves among the paths that those leave over. */
export function combine(renames: readonly Omit<Move, 'kind'>[], hidden: readonly Move[] = []): Move[] {
  const taken = new Set(renames.flatMap(({ from, to }) => [from, to]));
  return [
    ...renames.map((rename) => ({ ...rename, kind: 'rename' as const })),
    ...hidden.filter(({ from, to }) => !taken.has(from) && !taken.has(to)),
  ];
}
