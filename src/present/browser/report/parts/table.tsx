import type { ComponentChildren } from 'preact';
import type { Scalar } from '../../../../kernel/core/json.js';
import { counted, grouped, visible } from '../../../../kernel/core/words.js';
import { amendRoute, currentRoute } from '../data/route.js';
import { Glossary } from './text.js';

export interface Column<T> {
  /** What a link calls it. */
  readonly name: string;
  readonly label: string;
  readonly about?: string;
  value(row: T): Scalar | undefined;
  /** Default: the value. */
  show?(row: T): ComponentChildren;
}

interface Props<T> {
  /** Its state is kept in the route under this name. */
  readonly id: string;
  readonly columns: readonly Column<T>[];
  readonly rows: readonly T[];
  /** How many rows it starts with. A table that has no more than that has no filter, unless it is a view's main one. */
  readonly page?: number;
  readonly none?: string;
}

const MAIN_PAGE = 30;
const LONGEST_UNBROKEN = 24;

function spelled(value: Scalar | undefined): ComponentChildren {
  if (value === null || value === undefined) return <i class="muted">unknown</i>;
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  return typeof value === 'number' ? grouped(value) : visible(value);
}

export const cellOf = <T,>({ value, show }: Column<T>, row: T) => show?.(row) ?? spelled(value(row));

/** What is unknown comes last in either direction. */
function sortedBy<T>(rows: readonly T[], column: Column<T>, sign: number): T[] {
  return rows.toSorted((left, right) => {
    const [a, b] = [column.value(left) ?? null, column.value(right) ?? null];
    if (a === null || b === null) return Number(a === null) - Number(b === null);
    return a < b ? -sign : a > b ? sign : 0;
  });
}

export function hasWords(text: string, typed: string): boolean {
  const folded = text.normalize().toLowerCase();
  return typed
    .normalize()
    .toLowerCase()
    .split(/\s+/)
    .every((word) => folded.includes(word));
}

/** `sort` is a column's name, with a minus for descending. `only` is NAME=VALUE. */
function stateOf<T>({ id, columns, page = MAIN_PAGE }: Props<T>) {
  const { [`${id}.sort`]: sort = '', [`${id}.filter`]: filter = '', [`${id}.only`]: only = '' } = currentRoute();
  const onlyIn = columns.find(({ name }) => only.startsWith(`${name}=`));
  return {
    sortBy: columns.find(({ name }) => name === sort.replace(/^-/, '')),
    sign: sort.startsWith('-') ? -1 : 1,
    filter,
    only: onlyIn && { column: onlyIn, value: only.slice(onlyIn.name.length + 1) },
    most: Math.max(page, Number(currentRoute()[`${id}.rows`]) || 0),
  };
}

export function Table<T>(props: Props<T>) {
  const { id, columns, rows, page, none = 'No rows.' } = props;
  if (rows.length === 0) return <p class="muted">{none}</p>;
  const { sortBy, sign, filter, only, most } = stateOf(props);
  const amend = (name: string, value?: string | number) => amendRoute({ [`${id}.${name}`]: value });
  const textOf = (row: T) => columns.map(({ value }) => value(row) ?? '').join(' ');
  const kept = rows.filter(
    (row) => (!only || String(only.column.value(row)) === only.value) && (!filter || hasWords(textOf(row), filter)),
  );
  const shown = (sortBy ? sortedBy(kept, sortBy, sign) : kept).slice(0, most);
  const numeric = new Set(columns.filter(({ value }) => rows.some((row) => typeof value(row) === 'number')));
  const lookOf = (column: Column<T>, row: T) =>
    numeric.has(column) ? 'number' : String(column.value(row)).length <= LONGEST_UNBROKEN ? 'brief' : 'long';
  const nextSort = (column: Column<T>) =>
    ((column === sortBy ? sign > 0 : numeric.has(column)) ? '-' : '') + column.name;
  return (
    <div class="table" data-table={id}>
      {(page === undefined || rows.length > page || filter) && (
        <div class="tools">
          <input
            type="text"
            aria-label="Filter the rows"
            placeholder="Filter"
            value={filter}
            onInput={({ currentTarget }) => amend('filter', currentTarget.value)}
          />
          {only && (
            <button type="button" class="chip" title="Show all rows" onClick={() => amend('only')}>
              {only.column.label}: {only.value === 'true' ? 'yes' : visible(only.value)} ✕
            </button>
          )}
          <span role="status">
            {kept.length < rows.length && `${grouped(kept.length)} of `}
            {counted(rows.length, 'row')}
          </span>
        </div>
      )}
      <table>
        <thead>
          <tr>
            {columns.map((column) => (
              <th
                class={numeric.has(column) ? 'number' : undefined}
                aria-sort={column === sortBy ? (sign > 0 ? 'ascending' : 'descending') : undefined}
              >
                <button type="button" title={column.about} onClick={() => amend('sort', nextSort(column))}>
                  {visible(column.label)}
                </button>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {shown.map((row) => (
            <tr>
              {columns.map((column) => (
                <td class={lookOf(column, row)} data-label={visible(column.label)}>
                  {cellOf(column, row)}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <div class="tools">
        {kept.length > most && (
          <button type="button" class="more" onClick={() => amend('rows', most * 4)}>
            Show more ({grouped(most)} of {grouped(kept.length)} listed)
          </button>
        )}
        <Glossary terms={columns} />
      </div>
    </div>
  );
}
