import type * as DuckDB from '@duckdb/node-api';
import type { Frame } from '../../../src/sdk/index.js';
import { quoted, sqlType } from '../sql-types.js';

export async function loadTable(
  { DuckDBTimestampValue }: typeof DuckDB,
  connection: DuckDB.DuckDBConnection,
  name: string,
  rows: Frame,
): Promise<void> {
  const columns = Object.entries(rows.type.columns).map(([column, type]) => ({ column, type: sqlType(type) }));
  await connection.run(`CREATE TABLE ${quoted(name)} (${columns.map((it) => `${quoted(it.column)} ${it.type}`)})`);
  const appender = await connection.createAppender(name);
  const append = {
    BIGINT: (cell: unknown) => appender.appendBigInt(BigInt(cell as number)),
    DOUBLE: (cell: unknown) => appender.appendDouble(cell as number),
    BOOLEAN: (cell: unknown) => appender.appendBoolean(cell as boolean),
    VARCHAR: (cell: unknown) => appender.appendVarchar(cell as string),
    TIMESTAMP: (cell: unknown) =>
      appender.appendTimestamp(new DuckDBTimestampValue(BigInt(cell as number) * 1_000_000n)),
  };
  for (let row = 0; row < rows.length; row++) {
    for (const { column, type } of columns) {
      const cell = rows.cell(column, row);
      if (cell === null) appender.appendNull();
      else append[type](cell);
    }
    appender.endRow();
  }
  appender.closeSync();
}
