import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { ReportRepository, ReportRun } from '../../../../kernel/documents/report.js';
import { shortId } from './names.js';
import { report } from './report.js';
import { href, type Target } from './route.js';
import { type Kind, Sheet } from './sheet.js';

const MARKS = [
  (run: ReportRun) => `of ${run.workload}`,
  (run: ReportRun) => (run.revisions[0] ? `at ${run.revisions[0].slice(0, 7)}` : 'of the work tree'),
  (run: ReportRun) => (run.asked ? `with ${run.asked}` : 'by default'),
  (run: ReportRun) => `of run ${shortId(run.run_id)}`,
];

/** The first thing that tells a run from the others, after a space. */
function markOf(run: ReportRun, others: readonly ReportRun[]): string {
  return others.length === 0 ? '' : ` ${MARKS.find((of) => others.every((other) => of(other) !== of(run)))!(run)}`;
}

/** All that the report holds of one repository. No view mixes two. */
export class Repository {
  readonly about: ReportRepository;
  readonly index: number;
  readonly runs: readonly ReportRun[];
  readonly sheets: readonly Sheet[];
  /** Every path that some picture has, in the order in which they first come. */
  readonly paths: ReadonlySet<string>;

  constructor(about: ReportRepository, index: number) {
    this.about = about;
    this.index = index;
    this.runs = report.runs.filter(({ repository }) => repository === index);
    this.sheets = report.pictures
      .map((picture, at) => new Sheet(picture, at))
      .filter(({ run }) => run.repository === index);
    const columns = this.sheets.flatMap(({ picture }) => picture.columns.filter(({ type }) => type === 'path'));
    const cells = new Set(columns.flatMap((column) => [...new Set(column.cells)]));
    this.paths = new Set([...cells].flatMap((cell) => (cell === null ? [] : report.strings[cell as number]!)));
  }

  all<K extends Kind>(kind: K, run?: ReportRun): Sheet<K>[] {
    return this.sheets.filter((it) => it.picture.kind === kind && (!run || it.run === run)) as unknown as Sheet<K>[];
  }

  /** That of the last run which has one. */
  last<K extends Kind>(kind: K): Sheet<K> | undefined {
    return this.all(kind).at(-1);
  }

  href(target: Target): string {
    return href({ repo: report.repositories.length > 1 ? this.index : undefined, ...target });
  }

  /** With what sets its run apart, if another run has a picture of this title. */
  titleOf({ picture: { title }, run }: Pick<Sheet, 'picture' | 'run'>): string {
    const others = this.sheets.filter((it) => it.picture.title === title && it.run !== run).map((it) => it.run);
    return title + markOf(run, others);
  }

  /** Its workload, and what sets it apart from another run of that. */
  nameOf(run: ReportRun): string {
    return (
      run.workload +
      markOf(
        run,
        this.runs.filter((it) => it.workload === run.workload && it !== run),
      )
    );
  }
}

export const repositories = report.repositories.map((about, index) => new Repository(about, index));

export const RepositoryContext = createContext(repositories[0]!);

export const useRepository = () => useContext(RepositoryContext);
