import { counted, grouped, visible } from '../../../../kernel/core/words.js';
import { type History, historiesOf } from '../data/history.js';
import { percent, spelledPath, stepsOf } from '../data/names.js';
import { report } from '../data/report.js';
import { useRepository } from '../data/repository.js';
import type { Route } from '../data/route.js';
import { href } from '../data/route.js';
import type { Item, Kind, Sheet } from '../data/sheet.js';
import { Activity, measureOf, TrendChart } from '../drawings/trend.js';
import { columnsOf, functionColumns } from '../parts/columns.js';
import { Breadcrumbs, ForgeLink, Link, PathLink, PersonLink } from '../parts/links.js';
import { type Column, cellOf, Table } from '../parts/table.js';
import { Caption, Facts, Section, Verdict } from '../parts/text.js';
import { Commits } from './commits.js';

const PAGE = 6;

type Of<K extends Kind> = { path: string; sheet: Sheet<K> };

function Trend({ path, sheet, history }: Of<'trends'> & { history: History | undefined }) {
  const [trend] = sheet.having('path', path);
  const points = useRepository().last('points')?.having('path', path) ?? [];
  const times = history?.of([path]).counted.map(({ time }) => time) ?? [];
  const { name, values } = measureOf(points);
  if (!trend) {
    return (
      <Section title="Trend">
        <p>Its commits over time. Only the files at the top of a ranking have their complexity measured.</p>
        {times.length > 0 && <Activity times={times} />}
      </Section>
    );
  }
  return (
    <Section title="Trend">
      <p>
        <Verdict verdict={trend.verdict} />: its {name}{' '}
        {values.length > 1 ? `went from ${grouped(values[0]!)} to` : 'stayed at'} {grouped(values.at(-1)!)}.
      </p>
      {points.length > 1 && <TrendChart points={points} />}
      <Caption sheet={sheet}>{points.length > 1 && 'Each point is a version on the main line.'}</Caption>
    </Section>
  );
}

/** `commits` is the file's count in the ranking, which has those of white space too. */
function Owners({ path, sheet, commits }: Of<'authorship'> & { commits: unknown }) {
  const [owner] = useRepository().last('owners')?.having('path', path) ?? [];
  const spacing = owner && typeof commits === 'number' ? commits - owner.revisions : 0;
  return (
    <Section title="Owners">
      {owner && (
        <p>
          <PersonLink name={owner.author} /> is the main author, with {percent(owner.share / 1_000)} of its commits.
          {spacing > 0 &&
            ` Here ${grouped(owner.revisions)} count, since ${grouped(spacing)} changed only white space, which makes nobody an owner.`}
        </p>
      )}
      <Table
        id="owners"
        rows={sheet.having('path', path)}
        columns={columnsOf(sheet, 'path')}
        page={5}
        none="None in this report."
      />
      <Caption sheet={sheet} />
    </Section>
  );
}

function Partners({ path, sheet }: Of<'pairs'>) {
  const other = ({ a, b }: Item<'pairs'>) => (a === path ? b : a);
  const partner: Column<Item<'pairs'>> = {
    name: 'partner',
    label: 'Changes with',
    about: 'A file that changes with this one more often than by chance. It leads to the changes that they share.',
    value: other,
    show: (pair) => <PathLink path={other(pair)} to={{ view: 'pair', n: sheet.index, a: path, b: other(pair) }} />,
  };
  const { weight, mark } = sheet.picture.roles;
  const columns = [partner, ...columnsOf(sheet).filter(({ name }) => name === weight || name === mark)];
  const rows = [...sheet.having('a', path), ...sheet.having('b', path)].sort((a, b) => b.weight - a.weight);
  return (
    <Section title="Partners">
      <Table
        id="partners"
        rows={rows}
        columns={columns}
        page={PAGE}
        none="No file changes with it more often than by chance."
      />
      <Caption sheet={sheet} />
    </Section>
  );
}

function FileCommits({ path, history }: { path: string; history: History }) {
  const { counted: rows, setAside } = history.of([path]);
  return (
    <Commits history={history} paths={[path]} title="Commits">
      <p>
        {setAside.length > 0 &&
          `With the ${grouped(setAside.length)} set aside below, ${counted(rows.length + setAside.length, 'commit')} changed it. `}
        Unlike a plain <code>git log</code>, this follows the file through its renames, and has no merges.
      </p>
    </Commits>
  );
}

/** Why the report has less to say of a file than of others. */
function Notices({ path }: { path: string }) {
  const repository = useRepository();
  const [aside] = repository.last('set_aside')?.having('path', path) ?? [];
  const reasons = new Set(
    repository.all('skipped').flatMap((sheet) => sheet.having('path', path).map(({ reason }) => reason)),
  );
  return (
    <>
      {!repository.paths.has(path) && <p>No run in this report speaks of this path.</p>}
      {aside && (
        <p class="notice">
          This file is <Link to={{ view: 'left-out' }}>set aside</Link>, with the role {aside.role}, and so is in no
          ranking.
        </p>
      )}
      {Array.from(reasons, (reason) => (
        <p class="notice">
          Not read in full. It is one of the {visible(reason).replace(/^\w(?![A-Z])/, (letter) => letter.toLowerCase())}
          .
        </p>
      ))}
    </>
  );
}

export function File({ route: { path = '' } }: { route: Route }) {
  const repository = useRepository();
  const [map, trends, authorship] = [repository.last('map'), repository.last('trends'), repository.last('authorship')];
  const [functions, pairs] = [repository.last('functions'), repository.last('pairs')];
  const [ranked] = map?.having('path', path) ?? [];
  const [history] = historiesOf(repository).filter(({ changes }) => changes.length > 0);
  const isCounted = repository.paths.has(path) && !repository.last('set_aside')?.having('path', path).length;
  const tables = repository.all('table').filter((sheet) => sheet.having('path', path).length > 0);
  return (
    <>
      {map && <Breadcrumbs at={stepsOf(path).slice(0, -1).join('/')} to={{ view: 'picture', n: map.index }} />}
      <div class="title">
        <h1 class="path">{spelledPath(path)}</h1>
        {repository.paths.has(path) && <ForgeLink path={path} />}
        {report.explorer && repository.paths.has(path) && <a href={report.explorer + href({ path })}>On the map</a>}
      </div>
      <Notices path={path} />
      {ranked && (
        <Facts facts={columnsOf(map!, 'path').map((column) => ({ ...column, value: cellOf(column, ranked) }))} />
      )}
      {isCounted && (
        <>
          <div class="columns">
            {trends && <Trend {...{ path, history }} sheet={trends} />}
            {authorship && <Owners path={path} sheet={authorship} commits={ranked?.row.revisions} />}
          </div>
          {functions && (
            <Section title="Functions">
              <Table
                id="functions"
                rows={functions.having('path', path)}
                columns={functionColumns(repository, functions, 'path')}
                page={PAGE}
                none="None in this report."
              />
              <Caption sheet={functions} />
            </Section>
          )}
          {pairs && <Partners path={path} sheet={pairs} />}
        </>
      )}
      {tables.map((sheet) => (
        <Section title={visible(repository.titleOf(sheet))}>
          <Table
            id={`table${sheet.index}`}
            rows={sheet.having('path', path)}
            columns={columnsOf(sheet, 'path')}
            page={PAGE}
          />
          <Caption sheet={sheet} />
        </Section>
      ))}
      {isCounted && history && <FileCommits path={path} history={history} />}
    </>
  );
}
