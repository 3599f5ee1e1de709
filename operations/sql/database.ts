// What an operation may ask of DuckDB.
import type { Frame } from '../../src/sdk/index.js';

export type Cell = string | number | boolean | null;

export interface ResultColumn {
  readonly name: string;
  /** A `single` has 32 bits. What is `nested` holds other values, as a list does. */
  readonly kind: 'bool' | 'whole' | 'fraction' | 'single' | 'nested' | 'other';
}

/** DuckDB's objection to a statement. */
export class SqlError extends Error {
  /** In bytes from the statement's start. */
  readonly position: number | undefined;

  constructor(message: string, position?: number) {
    super(message);
    this.position = position;
  }
}

/** A database in memory, which can reach no file, no network and no extension. */
export interface Database {
  /** Copies a relation in as a table. */
  load(name: string, rows: Frame): Promise<void>;
  /** The columns of a query, which is not run. */
  describe(query: string): Promise<ResultColumn[]>;
  /** A statement's rows. Its columns must be of text, booleans or doubles. */
  rows(statement: string, values?: string[]): Promise<Cell[][]>;
  run(statements: string): Promise<void>;
}

export interface SqlProvider {
  /** Refuses work that needs more memory than `mostBytes`. Call it only in a worker, which it may end. */
  withDatabase<T>(mostBytes: number, work: (database: Database) => Promise<T>): Promise<T>;
}
