import { counted, visible } from '../../kernel/core/words.js';
import { commitsOf, type Item, paths, type Sheet, sheetsOf } from './data.js';
import { pairColumns } from './graphs.js';
import { Caption, dayOf, PathLink, short } from './parts.js';
import { href } from './route.js';
import { type Column, columnsOf, Table } from './table.js';

const PATH: Column<string> = { label: 'path', value: (path) => path, show: (path) => <PathLink path={path} /> };

const COMMIT_COLUMNS: Column<Item<'commits'>>[] = [
  {
    label: 'commit',
    value: (it) => short(it.commit),
    show: ({ commit }) => (
      <a class="path" href={href({ view: 'commit', id: commit })}>
        {short(commit)}
      </a>
    ),
  },
  { label: 'date', value: ({ time }) => dayOf(time) },
  { label: 'author', value: ({ author }) => author.replace(/ <[^<]*$/, '') },
  { label: 'subject', value: ({ subject }) => subject },
];

function Commits({ changes, of }: { changes: Sheet<'changes'>; of: readonly string[] }) {
  const commits = commitsOf(changes, of);
  const isCut = [changes, ...sheetsOf('commits', changes.run)].some(
    ({ picture }) => picture.projection.rows_left_out > 0,
  );
  return (
    <section>
      <h2>{of.length > 1 ? 'Shared commits' : 'Commits'}</h2>
      <Table rows={commits} columns={COMMIT_COLUMNS} />
      <Caption part sheet={changes}>
        {isCut && 'This report holds only the newest commits. `adit why` has all of a pair.'}
      </Caption>
    </section>
  );
}

export function Search({ query = '' }: { query?: string }) {
  const words = query.toLowerCase().split(/\s+/);
  const found = [...paths].filter((path) => words.every((word) => path.toLowerCase().includes(word)));
  return (
    <>
      <h1>Files</h1>
      <p role="status">
        {counted(found.length, 'path')}
        {query && ` with "${visible(query)}"`} in this report.
      </p>
      <Table key={query} rows={found} columns={[PATH]} page={30} />
    </>
  );
}

export function File({ path = '' }: { path?: string }) {
  const changes = sheetsOf('changes').find(({ items }) => items.some((it) => it.path === path));
  return (
    <>
      <h1>
        <span class="path">{visible(path)}</span>
      </h1>
      {!paths.has(path) && <p>No run in this report speaks of this path.</p>}
      {sheetsOf('table').map((sheet) => {
        const column = sheet.picture.roles.path;
        const rows = column ? sheet.rows.filter((row) => row[column] === path) : [];
        const isCut = sheet.picture.projection.rows_left_out > 0;
        if (!column || (rows.length === 0 && !isCut)) return null;
        return (
          <section>
            <h2>{sheet.title}</h2>
            <Table rows={rows} columns={columnsOf(sheet, column)} page={5} />
            {(isCut || sheet.run.completeness !== 'complete') && <Caption part sheet={sheet} />}
          </section>
        );
      })}
      {sheetsOf('pairs').map((sheet) => {
        const other = ({ a, b }: Item<'pairs'>) => (a === path ? b : a);
        const partner = (pair: Item<'pairs'>) => (
          <PathLink path={other(pair)} to={href({ view: 'pair', n: sheet.index, a: path, b: other(pair) })} />
        );
        return (
          <section>
            <h2>Partners</h2>
            <Table
              rows={sheet.items.filter(({ a, b }) => a === path || b === path)}
              columns={[{ label: 'changes with', value: other, show: partner }, ...pairColumns(sheet)]}
              page={8}
            />
            <Caption part sheet={sheet} />
          </section>
        );
      })}
      {changes && <Commits changes={changes} of={[path]} />}
    </>
  );
}

export function Pair({ sheet, a = '', b = '' }: { sheet: Sheet<'pairs'>; a?: string; b?: string }) {
  const row = sheet.items.findIndex((pair) => [a, b].includes(pair.a) && [a, b].includes(pair.b));
  const [changes] = sheetsOf('changes', sheet.run);
  return (
    <>
      <h1>
        <PathLink path={a} /> and <PathLink path={b} />
      </h1>
      <Table rows={sheet.rows.slice(row, row + 1)} columns={columnsOf(sheet)} />
      {changes && <Commits changes={changes} of={[a, b]} />}
    </>
  );
}

export function Commit({ id = '' }: { id?: string }) {
  const sheet = sheetsOf('commits').find(({ items }) => items.some(({ commit }) => commit === id));
  const commit = sheet?.items.find((it) => it.commit === id);
  if (!commit) return <h1>This report does not hold the commit {visible(id)}</h1>;
  const [changes] = sheetsOf('changes', sheet!.run);
  const changed = changes?.items.flatMap(({ key, path }) => (key === commit.key && path !== null ? path : [])) ?? [];
  return (
    <>
      <h1>{visible(commit.subject) || '(no subject)'}</h1>
      <p>
        By {visible(commit.author)}, on {dayOf(commit.time)}. To see all of it: <code>git show {id}</code>
      </p>
      <h2>The files that were counted, under today's names</h2>
      <Table rows={[...new Set(changed)]} columns={[PATH]} page={30} />
      {changes && <Caption part sheet={changes} />}
    </>
  );
}
