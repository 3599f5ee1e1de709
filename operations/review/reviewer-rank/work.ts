import { append, type Frame, foldersAbove } from '../../../src/sdk/index.js';
import { ADDED } from '../../advice/index.js';
import { type AUTHORS, ageInDays, workIn } from '../../history/index.js';
import { type Past, rowsOfPath } from '../past.js';

/** One commit to one file. */
export interface Work {
  /** In the timeline. */
  readonly row: number;
  readonly commit: string;
  readonly people: readonly string[];
  /** In days. */
  readonly age: number;
  /** The files that the commit changed. */
  readonly size: number;
}

/** Finds who wrote a commit, and when. */
export function creditFinder(authors: Frame<typeof AUTHORS>) {
  const { commit, author, time } = authors.columns;
  const rowsOf = new Map<string, number[]>();
  for (const [row, id] of commit.values.entries()) append(rowsOf, commit.dictionary![id]!, row);
  return (id: string) => {
    const rows = rowsOf.get(id);
    return (
      rows && { people: rows.map((row) => author.dictionary![author.values[row]!]!), time: time.values[rows[0]!]! }
    );
  };
}

/** How many commits each person wrote in the last days before a time. */
export function recentCommits({ columns: { author, time } }: Frame<typeof AUTHORS>, now: number, days: number) {
  const counts = new Map<string, number>();
  for (const [row, id] of author.values.entries()) {
    const person = author.dictionary![id]!;
    if (ageInDays(time.values[row]!, now) < days) counts.set(person, (counts.get(person) ?? 0) + 1);
  }
  return counts;
}

interface Moment extends Past {
  readonly time: number;
  readonly creditOf: ReturnType<typeof creditFinder>;
}

/** The commits that count as work, as they do for `ownership`. */
export class WorkDone {
  readonly #moment: Moment;
  #filesUnder: Map<string, string[]> | undefined;

  constructor(moment: Moment) {
    this.#moment = moment;
  }

  on(path: string): Work[] {
    const { timeline, time, creditOf } = this.#moment;
    return rowsOfPath(this.#moment, path).flatMap((row) => {
      const change = timeline.changeOf(row);
      const scope = workIn(timeline.roleOf(change));
      if (scope === 'none' || (scope === 'additions' && timeline.status[row] !== ADDED)) return [];
      const commit = timeline.commitOf(change);
      const [credit, { start, end }] = [creditOf(commit), timeline.changes[change]!];
      return credit ? { row, commit, people: credit.people, age: ageInDays(credit.time, time), size: end - start } : [];
    });
  }

  /** Each commit once. */
  under(folder: string): Work[] {
    if (!this.#filesUnder) {
      this.#filesUnder = new Map();
      for (const path of this.#moment.live.keys())
        for (const above of foldersAbove(path)) append(this.#filesUnder, above, path);
    }
    const all = (this.#filesUnder.get(folder) ?? []).flatMap((path) => this.on(path));
    return [...new Map(all.map((work) => [work.commit, work])).values()].sort((a, b) => a.row - b.row);
  }
}
