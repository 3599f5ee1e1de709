import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import type { Scalar } from '../../kernel/core/json.js';
import { grouped, visible } from '../../kernel/core/words.js';
import { labelOf, type Row, type Sheet } from './data.js';
import { PathLink, Unknown } from './parts.js';

export interface Column<T> {
  readonly label: string;
  value(row: T): Scalar | undefined;
  /** Default: the value. */
  show?(row: T): ComponentChildren;
}

function spelled(value: Scalar | undefined): ComponentChildren {
  if (value === null || value === undefined) return <Unknown />;
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  return typeof value === 'number' ? grouped(value) : visible(value);
}

/** What is unknown comes last in either direction. */
function sortedBy<T>(rows: readonly T[], column: Column<T>, sign: number): T[] {
  return rows.toSorted((left, right) => {
    const [a, b] = [column.value(left) ?? null, column.value(right) ?? null];
    if (a === null || b === null) return Number(a === null) - Number(b === null);
    return a < b ? -sign : a > b ? sign : 0;
  });
}

export function Table<T>({
  columns,
  rows,
  page = 15,
}: {
  columns: readonly Column<T>[];
  rows: readonly T[];
  page?: number;
}) {
  const [sort, setSort] = useState<{ at: number; sign: number }>();
  const [most, setMost] = useState(page);
  const numeric = columns.map(({ value }) => rows.some((row) => typeof value(row) === 'number'));
  const shown = (sort ? sortedBy(rows, columns[sort.at]!, sort.sign) : rows).slice(0, most);
  if (rows.length === 0) return <p class="muted">No rows.</p>;
  return (
    <div class="scroll">
      <table>
        <thead>
          <tr>
            {columns.map(({ label }, at) => (
              <th
                class={numeric[at] ? 'number' : ''}
                aria-sort={sort?.at === at ? (sort.sign > 0 ? 'ascending' : 'descending') : undefined}
              >
                <button
                  type="button"
                  onClick={() => setSort({ at, sign: sort?.at === at ? -sort.sign : numeric[at] ? -1 : 1 })}
                >
                  {label}
                </button>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {shown.map((row) => (
            <tr>
              {columns.map(({ value, show }, at) => (
                <td class={numeric[at] ? 'number' : String(value(row)).length <= 24 ? 'brief' : ''}>
                  {show?.(row) ?? spelled(value(row))}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      {rows.length > most && (
        <button type="button" class="more" onClick={() => setMost(most * 4)}>
          {grouped(most)} of {grouped(rows.length)} listed. Show more
        </button>
      )}
    </div>
  );
}

/** A sheet's own columns, but for one. */
export function columnsOf({ picture }: Sheet, except?: string): Column<Row>[] {
  return picture.columns
    .filter(({ name }) => name !== except)
    .map(({ name, type, unit }) => ({
      label: labelOf(name) + (unit && !name.includes(unit) ? ` (${unit})` : ''),
      value: (row) => row[name],
      show({ [name]: cell }) {
        if (cell === null) return type === 'int' || type === 'float' ? undefined : <span class="muted">–</span>;
        if (type === 'path') return <PathLink path={cell as string} />;
        return name.endsWith('_permille') ? `${Math.round((cell as number) / 10)}%` : undefined;
      },
    }));
}
