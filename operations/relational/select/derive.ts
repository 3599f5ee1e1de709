import {
  AditError,
  baseName,
  type Column,
  type ColumnType,
  type ColumnTypes,
  folderOf,
  mapStrings,
  numberColumn,
  type Pointer,
  readable,
  stringColumn,
  ValueError,
  type ValueOf,
} from '../../../src/sdk/index.js';
import { COLUMN_NAMES, columnOf, demandType } from '../common.js';

/** Exact for any two safe integers, which floating-point division is not. Null for a zero divisor. */
const quotient = (a: bigint, b: number) => (b === 0 ? Number.NaN : Number(a / BigInt(b)));

const ARITHMETIC: Record<string, (a: number, b: number) => number> = {
  add: (a, b) => a + b,
  subtract: (a, b) => a - b,
  multiply: (a, b) => a * b,
  divide: (a, b) => quotient(BigInt(a), b),
  permille: (a, b) => quotient(1_000n * BigInt(a), b),
  min: Math.min,
  max: Math.max,
  at_least: (a, b) => Number(a >= b),
};

const PATH_PARTS: Record<string, (path: string, depth?: number) => string> = {
  folder: folderOf,
  name: baseName,
  extension: (path) => /(?<=.)\.([^.]+)$/s.exec(readable(baseName(path)))?.[1] ?? '',
};

export const DERIVATION = {
  type: 'record',
  fields: {
    name: { type: 'text' },
    op: { type: 'choice', of: [...Object.keys(ARITHMETIC), ...Object.keys(PATH_PARTS), 'constant'] },
    of: { ...COLUMN_NAMES, optional: true },
    value: { type: 'scalar', optional: true },
  },
} as const;

type Derivation = ValueOf<typeof DERIVATION>;

export function derivedColumnType({ op, of = [], value }: Derivation, columns: ColumnTypes, at: Pointer): ColumnType {
  const operands = (wanted: ColumnType['type']) =>
    of.map((name, index) => {
      const column = columnOf({ columns }, name, [...at, 'of', index]);
      demandType(column, name, [wanted], [...at, 'of', index]);
      return column;
    });
  const demand = (holds: boolean, what: string) => {
    if (!holds) throw new ValueError(at, `${op} takes ${what}`);
  };
  if (op === 'constant') {
    demand(value !== undefined && of.length === 0, 'a "value", and no "of"');
    return { type: typeof value === 'string' ? 'text' : typeof value === 'number' ? 'int' : 'bool' };
  }
  if (op in ARITHMETIC) {
    demand(
      value === undefined ? of.length === 2 : of.length === 1 && typeof value === 'number',
      'two columns in "of", or one and a number in "value"',
    );
    return {
      type: op === 'at_least' ? 'bool' : 'int',
      nullable: operands('int').some(({ nullable }) => nullable) || op === 'divide' || op === 'permille',
    };
  }
  demand(of.length === 1, 'one column in "of"');
  demand(
    value === undefined || (op === 'folder' && typeof value === 'number' && value > 0),
    op === 'folder' ? 'a depth of at least 1 in "value"' : 'no "value"',
  );
  return { type: op === 'folder' ? 'path' : 'text', nullable: operands('path')[0]!.nullable };
}

export function derivedColumn(
  { name, op, of = [], value }: Derivation,
  columns: Readonly<Record<string, Column>>,
  rows: number,
): Column {
  if (op === 'constant') {
    return typeof value === 'string'
      ? stringColumn(Array(rows).fill(value))
      : numberColumn(new Float64Array(rows).fill(Number(value)));
  }
  const [left, right] = of.map((operand) => columns[operand]!);
  if (op in PATH_PARTS) return mapStrings(left!, (path) => PATH_PARTS[op]!(path, value as number | undefined));
  const compute = (a: number, row: number) => {
    const b = right ? right.values[row]! : Number(value);
    const result = Number.isNaN(a + b) ? Number.NaN : ARITHMETIC[op]!(a, b);
    if (Math.abs(result) > Number.MAX_SAFE_INTEGER)
      throw new AditError(`"${name}" passes 2^53 for ${a} and ${b}`, 'Divide first.');
    return result;
  };
  return numberColumn(left!.values.map(compute));
}
