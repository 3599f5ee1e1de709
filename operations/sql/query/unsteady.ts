// The functions whose answers do not follow from their arguments. A test holds these lists to DuckDB's own.

const CLOCK = `ago current_date current_localtime current_localtimestamp get_current_time get_current_timestamp now
  pg_conf_load_time pg_postmaster_start_time today transaction_timestamp`;
const CHANCE = 'gen_random_uuid random reservoir_quantile setseed uuid uuidv4 uuidv7';
const MACHINE = `current_catalog current_connection_id current_database current_query current_query_id current_role
  current_schema current_schemas current_setting current_transaction_id current_user currval format_type get_block_size
  getenv getvariable in_search_path json_serialize_plan nextval pg_get_constraintdef pg_get_viewdef pg_sleep session_user
  sleep_ms stats txid_current user vector_type version write_log`;

export const READS = {
  clock: { what: 'reads the clock', hint: 'Write a date, or count back from HEAD with the column "age" of commits.' },
  chance: { what: 'depends on chance', hint: 'For a sample that stays the same, use ORDER BY md5(commit) LIMIT 100.' },
  machine: {
    what: "reads the machine or DuckDB's state",
    hint: 'A query can read only the tables that `adit sql` lists.',
  },
} as const;

type Reading = (typeof READS)[keyof typeof READS];

const each = (names: string, reading: Reading) => names.split(/\s+/).map((name) => [name, reading] as const);

export const UNSTEADY: ReadonlyMap<string, Reading> = new Map([
  ...each(CLOCK, READS.clock),
  ...each(CHANCE, READS.chance),
  ...each(MACHINE, READS.machine),
]);

export const objectionTo = (subject: string, { what }: Reading) =>
  `${subject} ${what}, and a query must give the same answer each time`;

/**
 * A word such as `current_date` is a column if there is one, and else a call, and only DuckDB's binder knows which. So
 * the functions behind these words are hidden by macros that no call fits.
 */
export const BEHIND_WORDS: Readonly<Record<string, string>> = {
  current_catalog: 'current_catalog',
  current_date: 'current_date',
  current_localtime: 'localtime',
  current_localtimestamp: 'localtimestamp',
  current_role: 'current_role',
  current_schema: 'current_schema',
  current_user: 'current_user',
  get_current_time: 'current_time',
  get_current_timestamp: 'current_timestamp',
  session_user: 'session_user',
  user: 'user',
};
