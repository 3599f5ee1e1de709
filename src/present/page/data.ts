import type { Scalar } from '../../kernel/core/json.js';
import type { Picture, Report, ReportRun } from '../../kernel/documents/report.js';

export const report: Report = JSON.parse(document.getElementById('report')!.textContent!);

export type Row = Readonly<Record<string, Scalar>>;

interface Roles {
  map: { path: string; size: number | null; heat: number | null };
  pairs: { a: string; b: string; weight: number; mark?: string };
  graph: { from: string; to: string; weight?: number | null; dashed?: boolean; mark?: string };
  timeline: { date: string | null; up: number | null; down: number | null };
  table: { path?: string };
  commits: { key: number; commit: string; time: number; author: string; subject: string };
  changes: { key: number; path: string | null; group?: number };
}

type PictureKind = keyof Roles;

export type Item<K extends PictureKind> = Roles[K];

/** A picture's rows, decoded when they are first asked for. */
export class Sheet<K extends PictureKind = PictureKind> {
  readonly picture: Picture;
  readonly index: number;
  readonly run: ReportRun;
  #rows: Row[] | undefined;
  #items: Item<K>[] | undefined;

  constructor(picture: Picture, index: number) {
    this.picture = picture;
    this.index = index;
    this.run = report.runs[picture.run]!;
  }

  /** By column. */
  get rows(): Row[] {
    const { columns, projection } = this.picture;
    this.#rows ??= Array.from({ length: projection.rows_shown }, (_, at) => {
      const row: Record<string, Scalar> = {};
      for (const { name, type, cells } of columns) {
        const cell = cells[at]!;
        if (cell === null) row[name] = null;
        else if (type === 'text' || type === 'path') row[name] = report.strings[cell as number]!;
        else row[name] = type === 'float' ? Number(cell) : cell;
      }
      return row;
    });
    return this.#rows;
  }

  /** By role. */
  get items(): Item<K>[] {
    const roles = Object.entries(this.picture.roles);
    this.#items ??= this.rows.map(
      (row) => Object.fromEntries(roles.map(([role, name]) => [role, row[name]])) as Item<K>,
    );
    return this.#items;
  }

  /** With a number, if an earlier one of its kind has the same title. */
  get title(): string {
    const { kind, title } = this.picture;
    const before = sheets
      .slice(0, this.index)
      .filter(({ picture }) => picture.kind === kind && picture.title === title);
    return before.length > 0 ? `${title} ${before.length + 1}` : title;
  }

  label(role: string): string {
    return labelOf(this.picture.roles[role]!);
  }
}

export const labelOf = (column: string) => column.replace(/_permille$/, ' %').replaceAll('_', ' ');

export const sheets = report.pictures.map((picture, index) => new Sheet(picture, index));

export function sheetsOf<K extends PictureKind>(kind: K, run?: ReportRun): Sheet<K>[] {
  return sheets.filter((it) => it.picture.kind === kind && (!run || it.run === run)) as Sheet<K>[];
}

/** Every path that some picture has, in the order in which they first come. */
export const paths = new Set(
  report.pictures.flatMap(({ columns }) =>
    columns.flatMap(({ type, cells }) =>
      type === 'path'
        ? [...new Set(cells)].flatMap((cell) => (cell === null ? [] : report.strings[cell as number]!))
        : [],
    ),
  ),
);

/** The commits of one run that changed all of these paths, newest first. A group of commits counts as one change. */
export function commitsOf(changes: Sheet<'changes'>, wanted: readonly string[]): Item<'commits'>[] {
  const touching = wanted.map((path) => changes.items.filter((it) => it.path === path));
  const groups = touching.map((items) => new Set(items.map(({ key, group = key }) => group)));
  const shared = touching.flat().filter(({ key, group = key }) => groups.every((all) => all.has(group)));
  const keys = new Set(shared.map(({ key }) => key));
  return sheetsOf('commits', changes.run)[0]?.items.filter(({ key }) => keys.has(key)) ?? [];
}
