// The commits of a file or a pair, and the page of one commit.
import type { ComponentChildren } from 'preact';
import { counted, grouped, visible } from '../../../../kernel/core/words.js';
import { History, historiesOf } from '../data/history.js';
import { pairsBetween } from '../data/links.js';
import { longDayOf } from '../data/names.js';
import { useRepository } from '../data/repository.js';
import type { Route } from '../data/route.js';
import type { Sheet } from '../data/sheet.js';
import { COMMIT_COLUMNS, columnsOf, PATH, SET_ASIDE_COLUMNS } from '../parts/columns.js';
import { ForgeLink, PathLink, PersonLink } from '../parts/links.js';
import { cellOf, Table } from '../parts/table.js';
import { Caption, Facts, Section } from '../parts/text.js';

const PAGE = 10;

export function CutHistory({ history }: { history: History }) {
  return history.isCut ? (
    <p class="notice">
      This report holds only the newest part of the history, so older commits are cut from this list.
    </p>
  ) : null;
}

/** Those that count, and then those that were set aside. `children` says how the two add up. */
export function Commits(props: {
  history: History;
  paths: readonly string[];
  title: string;
  children: ComponentChildren;
}) {
  const { history, paths, title, children } = props;
  const { counted: rows, setAside } = history.of(paths);
  return (
    <>
      <Section title={`${title} (${grouped(rows.length)})`}>
        {children}
        <CutHistory history={history} />
        <Table id="commits" rows={rows} columns={COMMIT_COLUMNS} page={PAGE} none="None in this report." />
      </Section>
      {setAside.length > 0 && (
        <Section title={`Set aside (${grouped(setAside.length)})`}>
          <Table id="aside" rows={setAside} columns={SET_ASIDE_COLUMNS} page={5} />
        </Section>
      )}
      <Caption sheet={history.changes[0]!} />
    </>
  );
}

function WhyNotGitLog({ history, paths }: { history: History; paths: readonly string[] }) {
  const { counted: rows, setAside } = history.of(paths);
  const merges = rows.filter(({ parents = 1 }) => parents > 1).length;
  return (
    <p>
      This list can differ from <code>git log</code>. A merged branch counts once, with all that its commits changed
      {merges > 0
        ? `: ${counted(merges, 'of these is one', 'of these are such branches')}`
        : ', though none of these is one'}
      .{' '}
      {setAside.length > 0
        ? `${counted(setAside.length, 'more commit')} changed both files, and ${setAside.length === 1 ? 'is' : 'are'} set aside below.`
        : 'No commit that changed both files was set aside.'}{' '}
      Both files are followed through their renames.
    </p>
  );
}

export function Pair({ sheet, route: { a = '', b = '' } }: { sheet: Sheet<'pairs'>; route: Route }) {
  const [pair] = pairsBetween(sheet.items, a, b);
  const history = new History(useRepository(), sheet.run);
  const [first, second] = pair ? [pair.a, pair.b] : [a, b];
  return (
    <>
      <h1>
        <PathLink path={first} /> and <PathLink path={second} />
      </h1>
      {pair ? (
        <Facts facts={columnsOf(sheet, 'a', 'b').map((column) => ({ ...column, value: cellOf(column, pair) }))} />
      ) : (
        <p>This report does not have these two as a pair.</p>
      )}
      {pair && history.changes.length > 0 && (
        <Commits history={history} paths={[a, b]} title="Shared changes">
          <WhyNotGitLog history={history} paths={[a, b]} />
        </Commits>
      )}
    </>
  );
}

export function Commit({ route: { id = '' } }: { route: Route }) {
  const found = historiesOf(useRepository()).flatMap((history) => {
    const commit = history.commits.flatMap((sheet) => sheet.having('commit', id)).at(-1);
    return commit ? { history, commit } : [];
  });
  if (found.length === 0) return <h1>This report does not hold the commit {visible(id)}</h1>;
  const { history, commit } = found[0]!;
  return (
    <>
      <div class="title">
        <h1>{visible(commit.subject) || '(no subject)'}</h1>
        <ForgeLink commit={id} />
      </div>
      <p>
        By <PersonLink name={commit.author} plain />
        {commit.coauthors && ` with ${visible(commit.coauthors)}`}, on {longDayOf(commit.time)}. To see all of it:{' '}
        <code>git show {id}</code>
      </p>
      {commit.set_aside && <p class="notice">It is set aside, since {visible(commit.set_aside)}.</p>}
      <Section title="The files in this report that it changed, under today's names">
        <Table id="files" rows={history.pathsOf(commit)} columns={[PATH]} page={30} none="None." />
      </Section>
    </>
  );
}
