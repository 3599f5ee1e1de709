import { ANY_RELATION, defineOperation, defineRecord, defineRelation } from '../../../src/sdk/index.js';
import { MIN_SUPPORT } from '../../cochange/index.js';
import { COMMIT_COUNTS, ITEM_UNIT, PERSON_KEYS, WORK_ITEMS } from '../work-items.js';

const TEXT = { type: 'text' } as const;
const count = (doc: string) => ({ type: 'int', doc }) as const;

export const ALL_ITEMS = defineRelation({
  id: `${WORK_ITEMS.id}.collected`,
  revision: WORK_ITEMS.revision,
  columns: { repository: TEXT, ...WORK_ITEMS.columns },
  key: [],
  order: [{ column: 'repository' }],
});

export const ALL_PEOPLE = defineRelation({
  id: `${PERSON_KEYS.id}.collected`,
  revision: PERSON_KEYS.revision,
  columns: { repository: TEXT, ...PERSON_KEYS.columns },
  key: ['repository', 'person', 'key'],
  order: [{ column: 'repository' }],
});

const FILE = { type: 'path', nullable: true, doc: 'Null with --by repository.' } as const;

export const PAIRS = defineRelation({
  id: 'adit.coupling.pairs-across',
  revision: 1,
  columns: {
    repository_a: { ...TEXT, doc: 'The first of the two, by bytes.' },
    file_a: FILE,
    repository_b: TEXT,
    file_b: FILE,
    support: count('The tickets or days that changed both. No commit counts twice.'),
    changes_a: count('Those that changed the first.'),
    changes_b: { type: 'int' },
    a_to_b_permille: count("The share of the first's that also changed the second."),
    b_to_a_permille: { type: 'int' },
    strength_permille: count('What the pairs are ranked by.'),
    derived: { type: 'bool', doc: 'Always true: no commit changed both.' },
    example: { ...TEXT, doc: 'A ticket, or a day and a person, that changed both.' },
    commit_a: { ...TEXT, doc: 'Of that example, in the first repository.' },
    commit_b: TEXT,
  },
  key: [],
  order: [
    { column: 'strength_permille', descending: true },
    { column: 'support', descending: true },
  ],
});

const RECEIPT = defineRecord({
  id: 'adit.coupling.across-receipt',
  revision: 1,
  fields: {
    pairs_found: { type: 'int' },
    pairs_shown: { type: 'int' },
    pairs_left_out: count('Past --top.'),
    by_ticket: { type: 'bool' },
    rolled_up: { type: 'bool', doc: 'Whether the sides are repositories, folders, packages or groups.' },
    items_counted: count('Tickets, or days of one person.'),
    items_shared: count('Of those, the ones in several repositories.'),
    items_of_many_files: count('Set aside, for over 50 files.'),
    items_of_many_repositories: count('Set aside, for over 10 repositories.'),
    items_copied: count('Those with one commit in several repositories, as forks have. It counts in the first only.'),
    people_shared: count('Those who were recognised in several repositories.'),
    chance_tested: { type: 'bool', doc: 'False if there is too little to tell chance.' },
    chance_pairs: { type: 'int' },
    ...COMMIT_COUNTS,
    windows_truncated: count('Repositories with commits outside --window.'),
    spanned: { type: 'bool', doc: 'Whether --since or --until is a span.' },
  },
});

export default defineOperation({
  id: 'coupling-join',
  revision: 1,
  summary:
    "Rank the files, or the repositories, that change under one ticket or in one person's day, across repositories.",
  family: 'relational',
  kind: 'aggregate',
  execution: 'pure_projection',
  /** `receipts` has the columns `field` and `value`, as `each` gathers a record. */
  inputs: { items: ALL_ITEMS, people: ALL_PEOPLE, receipts: ANY_RELATION },
  outputs: { pairs: PAIRS, receipt: RECEIPT },
  cuts: [{ ports: ['pairs'], by: 'top', receipt: 'receipt', before: 'pairs_found' }],
  parameters: {
    by: ITEM_UNIT,
    min_support: MIN_SUPPORT,
    top: { type: 'count_or_all', default: 20, doc: 'How many pairs to show.' },
  },
});
