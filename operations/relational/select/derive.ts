import {
  AditError,
  asDecimal,
  baseName,
  type Column,
  type ColumnType,
  type ColumnTypes,
  floatColumn,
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

const ratio = (a: number, b: number) => (b === 0 ? Number.NaN : a / b);

/** With a float on either side, division keeps the fraction. */
const FLOAT_ARITHMETIC: typeof ARITHMETIC = { ...ARITHMETIC, divide: ratio, permille: (a, b) => 1_000 * ratio(a, b) };

const PATH_PARTS: Record<string, (path: string, depth?: number) => string> = {
  folder: folderOf,
  name: baseName,
  extension: (path) => /(?<=.)\.([^.]+)$/s.exec(readable(baseName(path)))?.[1] ?? '',
};

export const DERIVATION = {
  type: 'record',
  fields: {
    name: { type: 'text' },
    op: { type: 'choice', of: [...Object.keys(ARITHMETIC), ...Object.keys(PATH_PARTS), 'constant', 'float'] },
    of: { ...COLUMN_NAMES, optional: true },
    value: { type: 'scalar', optional: true },
  },
} as const;

type Derivation = ValueOf<typeof DERIVATION>;

export function derivedColumnType({ op, of = [], value }: Derivation, columns: ColumnTypes, at: Pointer): ColumnType {
  const operands = (...wanted: ColumnType['type'][]) =>
    of.map((name, index) => {
      const column = columnOf({ columns }, name, [...at, 'of', index]);
      demandType(column, name, wanted, [...at, 'of', index]);
      return column;
    });
  const demand = (holds: boolean, what: string) => {
    if (!holds) throw new ValueError(at, `${op} takes ${what}`);
  };
  if (op === 'constant') {
    demand(value !== undefined && of.length === 0, 'a "value", and no "of"');
    return { type: typeof value === 'string' ? 'text' : typeof value === 'number' ? 'int' : 'bool' };
  }
  if (op === 'float') {
    demand(
      value === undefined ? of.length === 1 : of.length === 0 && asDecimal(value) !== undefined,
      'one column in "of", or a number in "value"',
    );
    const [column] = operands('int', 'float');
    return { type: 'float', nullable: column?.nullable, unit: column?.unit };
  }
  if (op in ARITHMETIC) {
    demand(
      value === undefined ? of.length === 2 : of.length === 1 && asDecimal(value) !== undefined,
      'two columns in "of", or one and a number in "value"',
    );
    const sides = operands('int', 'float');
    const hasFloat = typeof value === 'string' || sides.some(({ type }) => type === 'float');
    return {
      type: op === 'at_least' ? 'bool' : hasFloat ? 'float' : 'int',
      nullable: sides.some(({ nullable }) => nullable) || op === 'divide' || op === 'permille',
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
  if (op === 'float') return floatColumn(left?.values ?? new Float64Array(rows).fill(Number(value)));
  if (op in PATH_PARTS) return mapStrings(left!, (path) => PATH_PARTS[op]!(path, value as number | undefined));
  const hasFloat = typeof value === 'string' || left!.float || right?.float;
  const apply = (hasFloat ? FLOAT_ARITHMETIC : ARITHMETIC)[op]!;
  const [most, spelled] = hasFloat ? [Number.MAX_VALUE, 'the largest float'] : [Number.MAX_SAFE_INTEGER, '2^53'];
  const values = left!.values.map((a, row) => {
    const b = right ? right.values[row]! : Number(value);
    const result = Number.isNaN(a + b) ? Number.NaN : apply(a, b);
    if (Math.abs(result) > most) throw new AditError(`"${name}" passes ${spelled} for ${a} and ${b}`, 'Divide first.');
    // Adding 0 turns -0 into 0.
    return result + 0;
  });
  return hasFloat && op !== 'at_least' ? floatColumn(values) : numberColumn(values);
}
