import type { Scalar } from '../../../../kernel/core/json.js';
import type { Picture, ReportRun } from '../../../../kernel/documents/report.js';
import { report } from './report.js';

export type Row = Readonly<Record<string, Scalar>>;

interface Roles {
  table: { path?: string; author?: string };
  map: { path: string; size: number | null; heat: number | null; rank?: number; source?: boolean };
  pairs: { a: string; b: string; weight: number; mark?: string };
  graph: { from: string; to: string; weight?: number | null; dashed?: boolean; mark?: string };
  timeline: { date: string | null; up: number | null; down: number | null };
  commits: {
    key: number;
    commit: string;
    time: number;
    author: string;
    subject: string;
    coauthors?: string | null;
    parents?: number;
    set_aside?: string | null;
  };
  changes: { key: number; path: string | null; group?: number; set_aside?: string | null };
  set_aside: { path: string; role: string };
  skipped: { path: string; reason: string };
  owners: { path: string; author: string; share: number; revisions: number };
  authorship: { path: string; author: string; revisions: number; age: number };
  people: { author: string; commits: number };
  activity: { author: string; idle: number; quiet: boolean };
  functions: {
    path: string;
    key: number;
    name: string;
    scope: string | null;
    line: number;
    complexity: number;
    revisions: number;
  };
  trends: { path: string; verdict: string };
  points: { path: string; commit: string; time: number; lines: number; complexity: number | null };
  function_trends: { path: string; key: number; before: number | null; verdict: string };
}

export type Kind = keyof Roles;

/** A row by its roles. `row` has it by its columns. */
export type Item<K extends Kind> = Roles[K] & { readonly row: Row };

function decoded({ type, cells }: Picture['columns'][number], at: number): Scalar {
  const cell = cells[at]!;
  if (cell === null) return null;
  if (type === 'text' || type === 'path') return report.strings[cell as number]!;
  return type === 'float' ? Number(cell) : cell;
}

/** A picture's rows, decoded and indexed when they are first asked for. */
export class Sheet<K extends Kind = Kind> {
  readonly picture: Picture;
  readonly index: number;
  readonly run: ReportRun;
  #items: Item<K>[] | undefined;
  readonly #indexes = new Map<keyof Roles[K], Map<unknown, Item<K>[]>>();

  constructor(picture: Picture, index: number) {
    this.picture = picture;
    this.index = index;
    this.run = report.runs[picture.run]!;
  }

  get items(): Item<K>[] {
    const { columns, projection, roles } = this.picture;
    const named = Object.entries(roles);
    this.#items ??= Array.from({ length: projection.rows_shown }, (_, at) => {
      const row: Record<string, Scalar> = {};
      for (const column of columns) row[column.name] = decoded(column, at);
      const item: Record<string, unknown> = { row };
      for (const [role, name] of named) item[role] = row[name];
      return item as unknown as Item<K>;
    });
    return this.#items;
  }

  /** The rows that have this value in a role. */
  having(role: keyof Roles[K], value: Scalar): Item<K>[] {
    if (!this.#indexes.has(role))
      this.#indexes.set(
        role,
        Map.groupBy(this.items, (item) => item[role]),
      );
    return this.#indexes.get(role)!.get(value) ?? [];
  }

  /** Whether the report lacks some of its rows. */
  get isCut(): boolean {
    return this.picture.projection.rows_shown < this.picture.rows_before;
  }

  column(role: string) {
    return this.picture.columns.find(({ name }) => name === this.picture.roles[role])!;
  }

  /** The heading of a role's column, to stand in a sentence. */
  label(role: string): string {
    return this.column(role).label.toLowerCase();
  }
}
