// The columns that several views share.
import type { ComponentChildren } from 'preact';
import { grouped, visible } from '../../../../kernel/core/words.js';
import type { Commit } from '../data/history.js';
import { isMarked } from '../data/links.js';
import { dayOf, percent } from '../data/names.js';
import type { Repository } from '../data/repository.js';
import type { Item, Kind, Sheet } from '../data/sheet.js';
import { CommitLink, ForgeLink, Link, PathLink, PersonLink } from './links.js';
import type { Column } from './table.js';
import { Verdict } from './text.js';

/** These serve the page, and tell a reader nothing by themselves. */
const UNLISTED_ROLES = ['key', 'group', 'scope', 'line', 'source', 'parents', 'coauthors'];

export const PATH: Column<string> = {
  name: 'path',
  label: 'Path',
  value: (path) => path,
  show: (path) => <PathLink path={path} />,
};

export const functionName = ({ scope, name }: Item<'functions'>) => visible(scope ? `${scope}.${name}` : name);

export function functionTrend(repository: Repository, { path, key }: Item<'functions'>) {
  return repository
    .last('function_trends')
    ?.having('path', path)
    .find((it) => it.key === key);
}

type Cells<K extends Kind> = Readonly<Record<string, (item: Item<K>, sheet: Sheet<K>) => ComponentChildren>>;

const person = ({ author }: { author?: string }) => author !== undefined && <PersonLink name={author} />;

/** How a role of a kind is shown, where its type does not say. */
const CELLS: { readonly [K in Kind]?: Cells<K> } = {
  table: { author: person },
  owners: { author: person },
  authorship: { author: person },
  people: { author: person },
  activity: { author: ({ author }) => <PersonLink name={author} plain /> },
  commits: { author: person, commit: ({ commit }) => <CommitLink id={commit} />, time: ({ time }) => dayOf(time) },
  trends: { verdict: ({ verdict }) => <Verdict verdict={verdict} /> },
  functions: {
    name: (item) => (
      <>
        <code>
          <Link to={{ view: 'file', path: item.path, 'functions.filter': item.name }}>{functionName(item)}</Link>
        </code>{' '}
        <ForgeLink path={item.path} line={item.line} />
      </>
    ),
    path: ({ path, line }) => <PathLink path={path} line={line} />,
  },
  pairs: {
    weight: ({ a, b, weight }, { index }) => <Link to={{ view: 'pair', n: index, a, b }}>{grouped(weight)}</Link>,
    mark: (pair, sheet) => (isMarked(sheet, pair) ? <b class="marked">◆ {pair.mark}</b> : undefined),
  },
};

/** A sheet's own columns, but for those of some roles. */
export function columnsOf<K extends Kind>(sheet: Sheet<K>, ...except: string[]): Column<Item<K>>[] {
  const { kind, roles, columns } = sheet.picture;
  const cells: Cells<K> = CELLS[kind as K] ?? {};
  return columns.flatMap(({ name, type, label, about }) => {
    const role = Object.keys(roles).find((it) => roles[it] === name) ?? '';
    if ([...UNLISTED_ROLES, ...except].includes(role)) return [];
    const show = (item: Item<K>) => {
      const cell = item.row[name];
      if (cell === null) return type === 'int' || type === 'float' ? undefined : <span class="muted">–</span>;
      if (cells[role]) return cells[role](item, sheet);
      if (type === 'path') return <PathLink path={cell as string} />;
      return name.endsWith('_permille') ? percent((cell as number) / 1_000) : undefined;
    };
    const isFunction = kind === 'functions' && role === 'name';
    const value = (item: Item<K>) => (isFunction ? functionName(item as Item<'functions'>) : item.row[name]);
    return { name, label, about, value, show };
  });
}

/** Those of the functions, and which way each is going if that was measured. */
export function functionColumns(repository: Repository, sheet: Sheet<'functions'>, ...except: string[]) {
  const trend: Column<Item<'functions'>> = {
    name: 'trend',
    label: 'Trend',
    about:
      "Its complexity beside that of the function of this name at the start of its file's trend. Only files at the top of a ranking are measured.",
    value: (item) => functionTrend(repository, item)?.verdict,
    show: (item) => <Verdict verdict={functionTrend(repository, item)?.verdict} />,
  };
  return [...columnsOf(sheet, ...except), ...(repository.last('function_trends') ? [trend] : [])];
}

export const COMMIT_COLUMNS: Column<Commit>[] = [
  {
    name: 'commit',
    label: 'Commit',
    value: ({ commit }) => commit.slice(0, 12),
    show: ({ commit }) => <CommitLink id={commit} />,
  },
  { name: 'date', label: 'Date', about: 'In UTC.', value: ({ time }) => dayOf(time) },
  {
    name: 'author',
    label: 'Author',
    value: ({ author }) => author,
    show: ({ author }) => <PersonLink name={author} plain />,
  },
  {
    name: 'subject',
    label: 'Subject',
    value: ({ subject }) => subject,
    show: ({ subject, parents = 1 }) => (
      <>
        {visible(subject)} {parents > 1 && <span class="tag">merged branch</span>}
      </>
    ),
  },
];

export const SET_ASIDE_COLUMNS: Column<Commit>[] = [
  ...COMMIT_COLUMNS,
  {
    name: 'why',
    label: 'Set aside',
    about:
      'Why it does not count. Bulk is over 50 files, a move only renames, a copy is a cherry-pick, and a sweep makes one small edit everywhere.',
    value: ({ set_aside }) => set_aside,
  },
];
