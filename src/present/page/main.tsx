import { render } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { counted, visible } from '../../kernel/core/words.js';
import type { ReportRun } from '../../kernel/documents/report.js';
import { report, type Sheet, sheets, sheetsOf } from './data.js';
import { Evidence } from './evidence.js';
import { Commit, File, Pair, Search } from './files.js';
import { Graph, Pairs } from './graphs.js';
import { Caption, Caveats, Findings, short } from './parts.js';
import { href, type Route, useRoute } from './route.js';
import { columnsOf, Table } from './table.js';
import { Timeline } from './timeline.js';
import { Treemap } from './treemap.js';

const DRAWINGS = { map: Treemap, pairs: Pairs, graph: Graph, timeline: Timeline };
const hasDates = ({ picture, rows }: Sheet) => rows.length > 0 && rows.every((row) => row[picture.roles.date!]);
const drawings = sheets.filter((it) => it.picture.kind in DRAWINGS && (it.picture.kind !== 'timeline' || hasDates(it)));
const tables = sheetsOf('table');

/** Each distinct line, with the workloads whose runs have it. */
function saidBy(linesOf: (run: ReportRun) => readonly string[]): [line: string, workloads: string][] {
  const said = Map.groupBy(
    report.runs.flatMap((run) => linesOf(run).map((line) => ({ line, run }))),
    ({ line }) => line,
  );
  return Array.from(said, ([line, all]) => [line, [...new Set(all.map(({ run }) => run.workload))].join(', ')]);
}

function Overview() {
  const [map] = sheetsOf('map');
  const revisions =
    report.revisions.length > 2
      ? counted(report.revisions.length, 'revision')
      : report.revisions.map(short).join(' and ');
  return (
    <>
      <h1>Findings{revisions && <span class="muted"> at {revisions}</span>}</h1>
      {saidBy(({ asked }) => (asked ? [asked] : [])).map(([asked, workloads]) => (
        <p>
          With <code>{visible(asked)}</code> for {workloads}.
        </p>
      ))}
      <ul class="findings">
        {report.runs.map((run) => (
          <Findings run={run} />
        ))}
      </ul>
      <Caveats lines={saidBy(({ caveats }) => caveats).map(([line, workloads]) => `${workloads}: ${line}`)} />
      {map && <Treemap sheet={map} bare />}
    </>
  );
}

function Drawing({ sheet, at }: { sheet: Sheet; at?: string }) {
  const Draw = DRAWINGS[sheet.picture.kind as keyof typeof DRAWINGS];
  return (
    <>
      <h1>{visible(sheet.title)}</h1>
      {sheet.rows.length > 0 ? (
        <Draw sheet={sheet as never} at={at} />
      ) : (
        <>
          <ul class="findings">
            <Findings run={sheet.run} />
          </ul>
          <Caption sheet={sheet}>There is nothing to draw.</Caption>
        </>
      )}
      <Caveats lines={sheet.run.caveats} />
    </>
  );
}

function Tables({ sheet }: { sheet: Sheet }) {
  return (
    <>
      <h1>Tables</h1>
      <nav class="tabs" aria-label="Tables">
        {tables.map((it) => (
          <a href={href({ view: 'table', n: it.index })} aria-current={it === sheet}>
            {visible(it.title)}
          </a>
        ))}
      </nav>
      <Caption sheet={sheet}>Choose a heading to sort.</Caption>
      <Table rows={sheet.rows} columns={columnsOf(sheet)} page={30} />
    </>
  );
}

function View({ route }: { route: Route }) {
  const among = <T extends Sheet>(some: readonly T[]) => some.find(({ index }) => String(index) === route.n) ?? some[0];
  const [drawing, table, pairs] = [among(drawings), among(tables), among(sheetsOf('pairs'))];
  if (route.view === 'picture' && drawing) return <Drawing sheet={drawing} at={route.at} />;
  if (route.view === 'table' && table) return <Tables sheet={table} />;
  if (route.view === 'pair' && pairs) return <Pair {...route} sheet={pairs} />;
  const Plain =
    new Map(Object.entries({ search: Search, file: File, commit: Commit, evidence: Evidence })).get(route.view!) ??
    Overview;
  return <Plain {...route} />;
}

function App() {
  const route = useRoute();
  const main = useRef<HTMLElement>(null);
  // A new view starts at its top, for the eye and for the keyboard.
  useEffect(() => {
    if (route.view === undefined || route.view === 'search') return;
    main.current!.focus({ preventScroll: true });
    if (!route.node) scrollTo(0, 0);
  }, [href(route)]);
  const tab = (label: string, view?: string, n?: number) => (
    <a href={href({ view, n })} aria-current={route.view === view && (n === undefined || route.n === String(n))}>
      {visible(label)}
    </a>
  );
  return (
    <>
      <header>
        <b>adit</b>
        <nav class="tabs" aria-label="Views">
          {tab('Findings')}
          {drawings.map(({ title, index }) => tab(title, 'picture', index))}
          {tables.length > 0 && tab('Tables', 'table')}
          {tab('Evidence', 'evidence')}
        </nav>
        <input
          type="search"
          aria-label="Find a file"
          placeholder="Find a file"
          defaultValue={route.query}
          onInput={({ currentTarget }) =>
            location[route.view === 'search' ? 'replace' : 'assign'](
              href({ view: 'search', query: currentTarget.value }),
            )
          }
        />
      </header>
      <main ref={main} tabIndex={-1}>
        <View key={href(route)} route={route} />
      </main>
    </>
  );
}

render(<App />, document.body.appendChild(document.createElement('div')));
