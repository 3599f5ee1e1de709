import type { ColumnType } from '../../src/sdk/index.js';

export const SECONDS = 'seconds since 1970';

const SQL_TYPES = { int: 'BIGINT', float: 'DOUBLE', bool: 'BOOLEAN', text: 'VARCHAR', path: 'VARCHAR' } as const;

/** What a column is to a query. */
export const sqlType = ({ type, unit }: ColumnType) =>
  type === 'int' && unit === SECONDS ? ('TIMESTAMP' as const) : SQL_TYPES[type];

export const quoted = (name: string) => `"${name.replaceAll('"', '""')}"`;
