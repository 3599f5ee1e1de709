import { createRequire } from 'node:module';
import type * as DuckDB from '@duckdb/node-api';
import { grouped, messageOf, overLimit, Refusal } from '../../../src/sdk/index.js';
import { type Cell, type Database, type ResultColumn, SqlError } from '../database.js';
import { loadTable } from './load-table.js';

const SETTINGS = {
  // With one thread, rows meet every sum, aggregate and limit in the same order each time.
  threads: '1',
  // Nothing spills to disk.
  temp_directory: '',
  enable_external_access: 'false',
  autoinstall_known_extensions: 'false',
  autoload_known_extensions: 'false',
  allow_community_extensions: 'false',
  allow_persistent_secrets: 'false',
};
/** The first two would otherwise follow the machine's. With the third, division by zero gives null. */
const SET_UP = `
  SET TimeZone = 'UTC'; SET Calendar = 'gregorian'; SET ieee_floating_point_ops = false;
  SET errors_as_json = true; SET lock_configuration = true`;

const KINDS: readonly (readonly [ResultColumn['kind'], RegExp])[] = [
  ['bool', /^BOOLEAN$/],
  ['whole', /^(U?(TINYINT|SMALLINT|INTEGER|BIGINT|HUGEINT)|BIGNUM|DECIMAL\(\d+,0\))$/],
  ['fraction', /^(DOUBLE|DECIMAL\(\d+,\d+\))$/],
  ['single', /^FLOAT$/],
  ['nested', /^(STRUCT|MAP|UNION)\(|\]$/],
];

const WATCH_EVERY_MS = 25;
/** What the library itself and the rows on their way out may take. */
const SPARE_BYTES = 2 ** 29;

/** A result is held several times over on its way to being printed, each cell with its column's name. */
const [COPIES, CELL_COST] = [4, 16];

export function library(): typeof DuckDB {
  try {
    return createRequire(import.meta.url)('@duckdb/node-api');
  } catch {
    throw new Refusal(
      'TOOL_MISSING',
      'The native library of DuckDB could not be loaded. Install adit again, with optional dependencies.',
    );
  }
}

function outOfMemory(mostBytes: number): Refusal {
  const detail = `The query needs more memory than max_bytes, which is ${grouped(mostBytes)}.`;
  return overLimit('max_bytes', `${detail} Filter or group rows before you join or sort them.`);
}

/** The library puts words of its own before DuckDB's JSON. */
function translated(error: unknown, mostBytes: number): unknown {
  const text = messageOf(error);
  const start = text.indexOf('{"exception_type"');
  if (start === -1) return text.includes('Out of Memory Error') ? outOfMemory(mostBytes) : new SqlError(text);
  const { exception_type, exception_message, position } = JSON.parse(text.slice(start));
  if (exception_type === 'Out of Memory') return outOfMemory(mostBytes);
  return new SqlError(exception_message, position === undefined ? undefined : Number(position));
}

function databaseOf(connection: DuckDB.DuckDBConnection, mostBytes: number): Database {
  const fail = (error: unknown): never => {
    throw translated(error, mostBytes);
  };
  return {
    load: (name, rows) => loadTable(library(), connection, name, rows).catch(fail),
    run: async (statements) => void (await connection.run(statements).catch(fail)),
    async describe(query) {
      const prepared = await connection.prepare(query).catch(fail);
      return Array.from({ length: prepared.columnCount }, (_, at) => {
        const type = String(prepared.columnType(at));
        return { name: prepared.columnName(at), kind: KINDS.find(([, names]) => names.test(type))?.[0] ?? 'other' };
      });
    },
    async rows(statement, values) {
      // Not a stream, which ends at an error as if the rows were whole.
      const result = await connection.run(statement, values).catch(fail);
      const rows: Cell[][] = [];
      let characters = 0;
      for (let at = 0; at < result.chunkCount; at++) {
        for (const row of result.getChunk(at).getRows() as Cell[][]) {
          for (const cell of row) characters += typeof cell === 'string' ? cell.length + CELL_COST : CELL_COST;
          rows.push(row);
        }
        if (characters * COPIES > mostBytes) throw outOfMemory(mostBytes);
      }
      return rows;
    },
  };
}

export async function withDatabase<T>(
  mostBytes: number,
  signal: AbortSignal,
  work: (database: Database) => Promise<T>,
): Promise<T> {
  const instance = await library().DuckDBInstance.create(':memory:', SETTINGS);
  const connection = await instance.connect();
  // DuckDB's own limit covers neither single large values nor some aggregates, so the process is watched too.
  const ceiling = process.memoryUsage.rss() + mostBytes + SPARE_BYTES;
  let isTooLarge = false;
  const watch = setInterval(() => {
    const excess = process.memoryUsage.rss() - ceiling;
    // It heeds no interrupt while it builds one value. This process is a worker, whose end fails only this node.
    if (excess > SPARE_BYTES) process.kill(process.pid, 'SIGKILL');
    isTooLarge ||= excess > 0;
    if (isTooLarge || signal.aborted) connection.interrupt();
  }, WATCH_EVERY_MS);
  try {
    const database = databaseOf(connection, mostBytes);
    await database.run(`SET memory_limit = '${mostBytes}B'; ${SET_UP}`);
    return await work(database);
  } catch (error) {
    throw isTooLarge ? outOfMemory(mostBytes) : error;
  } finally {
    clearInterval(watch);
    connection.closeSync();
    instance.closeSync();
  }
}
