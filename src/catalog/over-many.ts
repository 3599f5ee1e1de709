// The workload that `--each` makes of another.
import { mapValues, own } from '../kernel/core/json.js';
import { plainSource } from '../kernel/core/source.js';
import { OF_MANY } from '../kernel/documents/run.js';
import { conditional, placeholders } from '../kernel/documents/sentences.js';
import { BASIC_FORMATS, BINARY_FORMATS, type TableView, type Views } from '../kernel/documents/workload.js';
import { eachNode, eachOperation, KEY_COLUMN } from '../kernel/graph/each.js';
import { type CheckedWorkload, checkWorkload } from '../kernel/graph/plan.js';
import { type DataType, isOpen } from '../kernel/types/data-types.js';
import { operationName } from '../kernel/types/operation.js';

const MOST_SHOWN = 50;
const STAGED = 'parameters.staged';

const repositoriesTable = (mayBeStaged: boolean): TableView => ({
  columns: [
    { label: 'Repository', cell: '{repository:words}' },
    { label: 'Result', cell: '{completeness:words}' },
    {
      label: 'Commit',
      cell: [
        { when: 'revision', text: '{revision:short}' },
        { when: 'answer', unless: ['revision', ...(mayBeStaged ? [STAGED] : [])], text: 'work tree' },
        ...(mayBeStaged ? [{ when: ['answer', STAGED], unless: 'revision', text: 'staged' }] : []),
        { unless: ['revision', 'answer'], text: '-' },
      ],
      kind: 'minor',
    },
    { label: 'Run', cell: '{run_id:short}' },
    {
      label: 'Answer',
      cell: [
        { when: 'answer', text: '{answer:words}' },
        { when: 'problem', text: '{problem:words}' },
      ],
      kind: 'prose',
    },
  ],
});

/** The inner workload's table with the repository first, less any column that reads more than its row. */
function tableOf({ title, kind, first, ...table }: TableView, type: DataType): TableView | undefined {
  if (type.kind !== 'relation' || isOpen(type)) return undefined;
  const namesIn = (cell: TableView['columns'][number]['cell']) =>
    [cell]
      .flat()
      .map(conditional)
      .flatMap(({ text }) => placeholders(text));
  const columns = table.columns.filter(({ cell }) => namesIn(cell).every((name) => name in type.columns));
  return { ...table, most: MOST_SHOWN, columns: [{ label: 'Repository', cell: `{${KEY_COLUMN}:words}` }, ...columns] };
}

/**
 * Its outputs are these of `inner`, with a column for the repository; `repositories`; and `tally`. It has no defaults,
 * so that each repository's config applies as it does in a run there.
 */
export function overMany(inner: CheckedWorkload, outputs: readonly string[]): CheckedWorkload {
  const { id, revision, summary, views: innerViews } = inner.source.value;
  const optional = mapValues(inner.parameters, ({ default: _, ...type }) => ({ ...type, optional: true }));
  const operation = eachOperation(inner, outputs, optional);
  const [shown] = outputs;
  const tables = outputs.flatMap((name) => {
    const table = own(innerViews?.tables, name);
    const made = table && tableOf(table, operation.contract.outputs[name] as DataType);
    // The ranking that is not asked for is the workload's usual one.
    const across = table?.across?.flatMap((term) => [
      term,
      ...(term.startsWith('$') ? [String(inner.parameters[term.slice(1)]?.default)] : []),
    ]);
    return made ? [[name, { ...made, across }]] : [];
  });
  const views: Views = {
    formats: [...BASIC_FORMATS, ...BINARY_FORMATS],
    headline: [
      `{${shown}.count|row|rows} from {tally.answered} of {tally.repositories|repository|repositories}.`,
      { when: 'tally.without_rows', text: 'No rows from {tally.without_rows:words}' },
    ],
    tables: { ...Object.fromEntries(tables), repositories: repositoriesTable('staged' in inner.parameters) },
    notes: [
      {
        when: 'tally.cut_earlier',
        text: 'In {tally.cut_earlier|repository|repositories}, these rows come from only the top of a ranking.',
      },
      {
        when: 'tally.with_notes',
        text: 'The workload leaves things out in {tally.with_notes|repository|repositories}. --select repositories says what.',
        left_out: 'what --select repositories names',
      },
      { kind: 'detail', text: "--select repositories gives each one's own run, with its notes." },
    ],
  };
  const workload = {
    schema: 'adit.workload.v1',
    id: id + OF_MANY,
    revision,
    summary,
    each: { workload: id, over: '$each' },
    parameters: { ...mapValues(optional, () => null), each: { type: 'repositories' } },
    nodes: { each: eachNode(operation, optional, '$each') },
    outputs: Object.fromEntries([...outputs, 'repositories', 'tally'].map((name) => [name, `each.${name}`])),
    views,
  } as const;
  return checkWorkload(plainSource(`${id} with --each`, workload), { [operationName(operation.contract)]: operation });
}
