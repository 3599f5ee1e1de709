// The commits behind a file, a pair or a person.
import type { Repository } from './repository.js';
import type { Item, Sheet } from './sheet.js';

export type Commit = Item<'commits'>;

const parted = (commits: readonly Commit[]) => ({
  counted: commits.filter(({ set_aside }) => !set_aside),
  setAside: commits.filter(({ set_aside }) => set_aside),
});

/** The commits and the changes of one run. Their keys mean nothing in another. */
export class History {
  readonly commits: readonly Sheet<'commits'>[];
  readonly changes: readonly Sheet<'changes'>[];

  constructor(repository: Repository, run: Sheet['run']) {
    this.commits = repository.all('commits', run);
    this.changes = repository.all('changes', run);
  }

  get isCut(): boolean {
    return [...this.commits, ...this.changes].some(({ isCut }) => isCut);
  }

  /** Newest first. A commit that the report lacks is left out. */
  #commitsOf(changes: readonly Item<'changes'>[]): Commit[] {
    const reasons = new Map(changes.map(({ key, set_aside }) => [key, set_aside]));
    return [...reasons]
      .sort(([a], [b]) => b - a)
      .flatMap(([key, role]) => {
        const commit = this.commits.flatMap((sheet) => sheet.having('key', key)).at(-1);
        return commit ? { ...commit, set_aside: role ? (commit.set_aside ?? role) : null } : [];
      });
  }

  /** The commits that changed all of these paths. A group of commits counts as one change. */
  of(paths: readonly string[]): { counted: Commit[]; setAside: Commit[] } {
    const touching = paths.map((path) => this.changes.flatMap((sheet) => sheet.having('path', path)));
    const groups = touching.map((items) => new Set(items.map(({ key, group = key }) => group)));
    const shared = this.#commitsOf(
      touching.flat().filter(({ key, group = key }) => groups.every((all) => all.has(group))),
    );
    return parted(shared);
  }

  /** Those of which this person is an author. */
  by(person: string): { counted: Commit[]; setAside: Commit[] } {
    const isTheirs = ({ author, coauthors }: Commit) =>
      author === person || `; ${coauthors ?? ''}; `.includes(`; ${person}; `);
    return parted(this.commits.flatMap(({ items }) => items.filter(isTheirs)));
  }

  /** The commits behind all the changes that were set aside. */
  get setAside(): Commit[] {
    return this.#commitsOf(this.changes.flatMap(({ items }) => items.filter(({ set_aside }) => set_aside)));
  }

  pathsOf({ key }: Commit): string[] {
    return [...new Set(this.changes.flatMap((sheet) => sheet.having('key', key).flatMap(({ path }) => path ?? [])))];
  }
}

/** Every run's. That of the map is first, since it has every file and each commit for itself. */
export function historiesOf(repository: Repository): History[] {
  const runs = [repository.last('map'), ...repository.all('commits').reverse()].flatMap((sheet) => sheet?.run ?? []);
  return Array.from(new Set(runs), (run) => new History(repository, run)).filter(({ commits }) => commits.length > 0);
}
