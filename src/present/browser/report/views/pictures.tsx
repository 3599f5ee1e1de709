// The views that show one picture: as a drawing, or as a table.
import { visible } from '../../../../kernel/core/words.js';
import { spelledPath } from '../data/names.js';
import { type Repository, useRepository } from '../data/repository.js';
import type { Route } from '../data/route.js';
import type { Sheet } from '../data/sheet.js';
import { Timeline } from '../drawings/timeline.js';
import { COMMIT_COLUMNS, columnsOf, functionColumns, SET_ASIDE_COLUMNS } from '../parts/columns.js';
import { Link } from '../parts/links.js';
import { Table } from '../parts/table.js';
import { Caption, Findings, Sentence } from '../parts/text.js';
import { Coupling } from './coupling.js';
import { Folder } from './folder.js';
import { EdgeRows } from './graph.js';
import { peopleColumns } from './person.js';

/** The kinds that have a tab, in the order of the tabs. */
const TABS = ['map', 'functions', 'pairs', 'people', 'graph', 'timeline'];
/** The kinds that Tables does not list, since other views show their rows better. */
const UNLISTED = ['changes', 'commits', 'points', 'function_trends', 'skipped', 'set_aside', 'activity', 'timeline'];

function hasTab(sheet: Sheet): boolean {
  if (sheet.picture.kind !== 'timeline') return TABS.includes(sheet.picture.kind);
  const { items } = sheet as Sheet<'timeline'>;
  return items.length > 0 && items.every(({ date }) => date);
}

export const tabsOf = ({ sheets }: Repository) =>
  sheets.filter(hasTab).sort((a, b) => TABS.indexOf(a.picture.kind) - TABS.indexOf(b.picture.kind));

export const tablesOf = ({ sheets }: Repository) => sheets.filter(({ picture }) => !UNLISTED.includes(picture.kind));

function Rows({ sheet }: { sheet: Sheet }) {
  const repository = useRepository();
  const { kind, roles } = sheet.picture;
  const own = new Map<string, () => unknown>([
    ['functions', () => functionColumns(repository, sheet as Sheet<'functions'>)],
    ['people', () => peopleColumns(repository, sheet as Sheet<'people'>)],
    ['commits', () => (roles.set_aside ? SET_ASIDE_COLUMNS : COMMIT_COLUMNS)],
  ]);
  const columns = (own.get(kind)?.() ?? columnsOf(sheet)) as ReturnType<typeof columnsOf>;
  return (
    <>
      <Table id="rows" rows={sheet.items} columns={columns} />
      <Caption sheet={sheet} />
    </>
  );
}

function Drawn({ sheet, route }: { sheet: Sheet; route: Route }) {
  const { kind } = sheet.picture;
  if (sheet.items.length === 0) {
    return (
      <>
        <Findings runs={[sheet.run]} />
        <Caption sheet={sheet}>There is nothing to show.</Caption>
      </>
    );
  }
  if (kind === 'map') return <Folder sheet={sheet as Sheet<'map'>} at={route.at} />;
  if (kind === 'pairs') return <Coupling sheet={sheet as Sheet<'pairs'>} route={route} />;
  return (
    <>
      {kind === 'graph' && <EdgeRows sheet={sheet as Sheet<'graph'>} />}
      {kind === 'timeline' && <Timeline sheet={sheet as Sheet<'timeline'>} />}
      <Rows sheet={sheet} />
    </>
  );
}

export function Drawing({ sheet, route }: { sheet: Sheet; route: Route }) {
  return (
    <>
      <h1>
        {visible(useRepository().titleOf(sheet))}
        {route.at && <span class="muted"> in {spelledPath(route.at)}</span>}
      </h1>
      <Drawn sheet={sheet} route={route} />
    </>
  );
}

/** With `finding`, the rows behind that finding of the sheet's run. */
export function Tables({ sheet, route }: { sheet: Sheet; route: Route }) {
  const repository = useRepository();
  const finding = sheet.run.findings[Number(route.finding)];
  return (
    <>
      <h1>{finding ? <Sentence finding={finding} /> : 'Tables'}</h1>
      <nav class="tabs" aria-label="Tables">
        {tablesOf(repository).map((it) => (
          <Link to={{ view: 'table', n: it.index }} current={it === sheet}>
            {visible(repository.titleOf(it))}
          </Link>
        ))}
      </nav>
      <Rows sheet={sheet} />
    </>
  );
}
