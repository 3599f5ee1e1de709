import { counted, visible } from '../../../../kernel/core/words.js';
import { historiesOf } from '../data/history.js';
import { activityOf, peopleOf } from '../data/people.js';
import { type Repository, useRepository } from '../data/repository.js';
import type { Route } from '../data/route.js';
import type { Item, Sheet } from '../data/sheet.js';
import { Activity } from '../drawings/trend.js';
import { COMMIT_COLUMNS, columnsOf, SET_ASIDE_COLUMNS } from '../parts/columns.js';
import { type Column, cellOf, Table } from '../parts/table.js';
import { Caption, Facts, Section } from '../parts/text.js';
import { CutHistory } from './commits.js';

const PAGE = 8;

/** The sheet's own, and what other runs know of each person. */
export function peopleColumns(repository: Repository, sheet: Sheet<'people'>): Column<Item<'people'>>[] {
  const [owners, activity] = [repository.last('owners'), repository.last('activity')];
  const columns = columnsOf(sheet);
  if (owners) {
    const about = 'The files of which they have the most commits.';
    columns.push({
      name: 'main',
      label: 'Main author of',
      about,
      value: ({ author }) => owners.having('author', author).length,
    });
  }
  if (activity)
    columns.push({ ...activity.column('idle'), value: ({ author }) => activityOf(repository, author)?.idle });
  return columns;
}

function Totals({ name, sheet }: { name: string; sheet: Sheet<'people'> }) {
  const columns = peopleColumns(useRepository(), sheet).filter((column) => column.name !== sheet.picture.roles.author);
  const [row] = sheet.having('author', name);
  return row ? <Facts facts={columns.map((column) => ({ ...column, value: cellOf(column, row) }))} /> : null;
}

export function Person({ route: { name = '' } }: { route: Route }) {
  const repository = useRepository();
  const [people, owners, authorship] = [
    repository.last('people'),
    repository.last('owners'),
    repository.last('authorship'),
  ];
  const [history] = historiesOf(repository);
  const { counted: commits = [], setAside = [] } = history?.by(name) ?? {};
  const activity = activityOf(repository, name);
  const isKnown = peopleOf(repository).includes(name);
  return (
    <>
      <h1>{visible(name) || '(no name)'}</h1>
      {activity?.quiet && (
        <p class="notice">Gone quiet: no commit in the {counted(activity.idle, 'day')} up to the newest one.</p>
      )}
      {!isKnown && (
        <p>No commit by this person counts here. Those of bots, and other routine commits, are set aside.</p>
      )}
      {people && <Totals name={name} sheet={people} />}
      {isKnown && owners && (
        <Section title="Main author of">
          <Table
            id="owned"
            rows={owners.having('author', name)}
            columns={columnsOf(owners, 'author').filter((column) => column.name !== 'quiet')}
            page={PAGE}
            none="No file."
          />
          <Caption sheet={owners} />
        </Section>
      )}
      {isKnown && authorship && (
        <Section title="Files that they changed">
          <Table
            id="files"
            rows={authorship.having('author', name)}
            columns={columnsOf(authorship, 'author')}
            page={PAGE}
            none="None that still exists."
          />
          <Caption sheet={authorship} />
        </Section>
      )}
      {isKnown && history && (
        <Section title="Commits">
          {commits.length > 1 && <Activity times={commits.map(({ time }) => time)} />}
          <CutHistory history={history} />
          <Table id="commits" rows={commits} columns={COMMIT_COLUMNS} page={PAGE} none="None in this report." />
          <Caption sheet={history.commits[0]!} />
        </Section>
      )}
      {setAside.length > 0 && (
        <Section title="Commits set aside">
          <Table id="aside" rows={setAside} columns={SET_ASIDE_COLUMNS} page={PAGE} />
        </Section>
      )}
    </>
  );
}
