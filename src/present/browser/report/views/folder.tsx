import { endOf, isMarked, type Pair } from '../data/links.js';
import { isUnder, percent } from '../data/names.js';
import { activityOf, type Knower, knowersOf } from '../data/people.js';
import { useRepository } from '../data/repository.js';
import type { Sheet } from '../data/sheet.js';
import { Treemap } from '../drawings/treemap.js';
import { columnsOf } from '../parts/columns.js';
import { Link, PathLink, PersonLink } from '../parts/links.js';
import { type Column, Table } from '../parts/table.js';
import { Caption, Section } from '../parts/text.js';

const PAGE = 5;

const KNOWER_COLUMNS: Column<Knower>[] = [
  {
    name: 'author',
    label: 'Person',
    value: ({ author }) => author,
    show: ({ author }) => <PersonLink name={author} plain />,
  },
  { name: 'edits', label: 'Edits', about: 'Their commits to each file here, added up.', value: ({ edits }) => edits },
  {
    name: 'share',
    label: 'Share',
    about: 'Of all edits here.',
    value: ({ share }) => share,
    show: ({ share }) => percent(share),
  },
  {
    name: 'files',
    label: 'Main author of',
    about: 'The files here of which they have the most commits.',
    value: ({ files }) => files,
  },
  {
    name: 'age',
    label: 'Days since edit',
    about: 'From their last edit here to the newest commit.',
    value: ({ age }) => age,
  },
];

function Knowers({ at }: { at: string }) {
  const repository = useRepository();
  const sheet = repository.last('authorship');
  if (!sheet) return null;
  const { true: quiet = [], false: active = [] } = Object.groupBy(knowersOf(repository, at), ({ author }) =>
    String(activityOf(repository, author)?.quiet === true),
  );
  return (
    <>
      <div class="columns">
        <Section title="Who knows it">
          <Table id="active" rows={active} columns={KNOWER_COLUMNS} page={PAGE} none="Nobody who is still active." />
        </Section>
        <Section title="Who has gone quiet">
          <Table id="quiet" rows={quiet} columns={KNOWER_COLUMNS} page={PAGE} none="Nobody." />
        </Section>
      </div>
      <Caption sheet={sheet}>
        Quiet means no commit anywhere in the repository for {String(sheet.run.parameters.quiet_days)} days.
      </Caption>
    </>
  );
}

function CoupledTo({ sheet, at }: { sheet: Sheet<'pairs'>; at: string }) {
  const crossing = sheet.items.filter(({ a, b }) => isUnder(a, at) !== isUnder(b, at));
  const ends = [...Map.groupBy(crossing, ({ a, b }) => endOf(isUnder(a, at) ? b : a, at))];
  const { highlight } = sheet.picture;
  const columns: Column<[string, Pair[]]>[] = [
    {
      name: 'end',
      label: 'Folder or file',
      value: ([end]) => end,
      show: ([end]) => <PathLink path={end} to={{ view: 'link', n: sheet.index, a: `${at}/`, b: end }} />,
    },
    {
      name: 'pairs',
      label: 'Pairs',
      about: 'Pairs of a file here and one there, which change together.',
      value: ([, pairs]) => pairs.length,
    },
  ];
  if (highlight) {
    const value = ([, pairs]: [string, Pair[]]) => pairs.filter((pair) => isMarked(sheet, pair)).length;
    columns.push({ name: 'marked', label: `Of them ${highlight}`, about: sheet.column('mark').about, value });
  }
  return (
    <Section title="What it is coupled to">
      <Table
        id="coupled"
        rows={ends.sort(([, a], [, b]) => b.length - a.length)}
        columns={columns}
        page={PAGE}
        none="Nothing outside it."
      />
      <Caption sheet={sheet}>
        <Link to={{ view: 'picture', n: sheet.index, at }}>See the graph</Link>.
      </Caption>
    </Section>
  );
}

export function Folder({ sheet, at = '' }: { sheet: Sheet<'map'>; at?: string }) {
  const pairs = useRepository().last('pairs');
  return (
    <>
      <Treemap sheet={sheet} at={at} />
      <Knowers at={at} />
      {pairs && at !== '' && <CoupledTo sheet={pairs} at={at} />}
      <Section title="Files">
        <Table id="rows" rows={sheet.items.filter(({ path }) => isUnder(path, at))} columns={columnsOf(sheet)} />
      </Section>
    </>
  );
}
