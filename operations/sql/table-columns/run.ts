import type { ColumnType, Run } from '../../../src/sdk/index.js';
import { sqlType } from '../sql-types.js';
import { TABLES } from '../tables.js';
import type contract from './contract.js';

export const run: Run<typeof contract> = () => {
  const rows = Object.entries(TABLES).flatMap(([table_name, { columns }]) =>
    Object.entries<ColumnType>(columns).map(([column_name, column]) => {
      return { table_name, column_name, type: sqlType(column), meaning: column.doc! };
    }),
  );
  return { outputs: { rows: rows.map((row, position) => ({ position, ...row })) } };
};
