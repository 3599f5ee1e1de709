import { type Pointer, ValueError } from '../kernel/core/errors.js';
import { isObject } from '../kernel/core/json.js';
import { lookUp } from '../kernel/core/near-match.js';
import { EXECUTION_CLASSES, FAMILIES, OPERATION_KINDS } from '../kernel/rey/documents.js';
import { type BytesType, COLUMN_TYPES, type ColumnType } from '../kernel/types/data-types.js';
import { DEFAULT_LIMITS } from '../kernel/types/limits.js';
import type { CutDeclaration, OperationContract, PortType } from '../kernel/types/operation.js';
import { checkFields, checkValue } from '../kernel/types/values.js';
import { REGISTRY } from './registry.js';

const oneOf = (...of: readonly string[]) => ({ type: 'choice', of }) as const;
const POSITIVE = { type: 'int', min: 1 } as const;
const VALUE_TYPES = oneOf(
  'int',
  'count_or_all',
  'decimal',
  'bool',
  'text',
  'path',
  'scalar',
  'choice',
  'list',
  'map',
  'record',
);

const CUT = {
  type: 'record',
  fields: {
    ports: { type: 'list', of: { type: 'text' }, min: 1 },
    by: { type: 'text' },
    receipt: { type: 'text' },
    before: { type: 'text', optional: true },
    left_out: { type: 'text', optional: true },
  },
} as const;

const HEAD = {
  id: { type: 'text' },
  revision: POSITIVE,
  summary: { type: 'text' },
  family: oneOf(...FAMILIES),
  kind: oneOf(...OPERATION_KINDS),
  execution: oneOf(...EXECUTION_CLASSES),
  tools: { type: 'list', of: oneOf(...REGISTRY.tools.map(({ tool }) => tool.id)), optional: true },
  limits: { type: 'map', of: POSITIVE, optional: true },
  cuts: { type: 'list', of: CUT, optional: true },
} as const;

function members<T>(table: Readonly<Record<string, T>>, at: Pointer): [name: string, member: T, at: Pointer][] {
  if (!isObject(table)) throw new ValueError(at, 'expected an object', 'Write {} for none.');
  return Object.entries(table).map(([name, member]) => {
    if (/^[a-z][a-z0-9_]*$/.test(name) && isObject(member)) return [name, member as T, [...at, name]];
    throw new ValueError(
      [...at, name],
      'expected an object, under a name of lower-case letters, digits and underscores',
    );
  });
}

function checkColumn({ type, dictionary }: ColumnType, at: Pointer): void {
  checkValue(oneOf(...COLUMN_TYPES), type, at);
  if (dictionary === undefined) return;
  checkValue({ type: 'bool' }, dictionary, [...at, 'dictionary']);
  if (type !== 'text')
    throw new ValueError([...at, 'dictionary'], 'only text can do without a dictionary', 'Remove it.');
}

function checkValueType(type: string, at: Pointer): void {
  if (type === 'float')
    throw new ValueError(at, 'only a column can be a float', "Use 'decimal', which holds the number as text.");
  checkValue(VALUE_TYPES, type, at);
}

function checkMediaType({ media_type }: BytesType, at: Pointer): void {
  if (typeof media_type === 'string' && /^[\w.+-]{1,127}\/[\w.+-]{1,127}(;[ -~]{1,255})?$/.test(media_type)) return;
  throw new ValueError([...at, 'media_type'], 'expected a media type', "Write one such as 'image/png'.");
}

function checkPort(port: PortType, at: Pointer): void {
  if (port.kind === 'any_relation') return;
  if (!['relation', 'record', 'bytes'].includes(port.kind)) {
    throw new ValueError(at, 'expected a type', 'Use defineRelation, defineRecord, defineBytes or ANY_RELATION.');
  }
  checkFields({ id: HEAD.id, revision: POSITIVE }, { id: port.id, revision: port.revision }, at);
  if (port.kind === 'bytes') checkMediaType(port, at);
  if (port.kind === 'record')
    for (const [, { type }, place] of members(port.fields, [...at, 'fields'])) checkValueType(type, place);
  if (port.kind !== 'relation') return;
  for (const [, column, place] of members(port.columns, [...at, 'columns'])) checkColumn(column, place);
  checkValue({ type: 'list', of: { type: 'text' } }, port.key, [...at, 'key']);
  for (const name of [...port.key, ...port.order.map(({ column }) => column)]) lookUp(port.columns, name, 'column', at);
}

function checkCut({ outputs, parameters }: OperationContract, cut: CutDeclaration, at: Pointer): void {
  for (const port of cut.ports) lookUp(outputs, port, 'output', [...at, 'ports']);
  lookUp(parameters, cut.by, 'parameter', [...at, 'by']);
  const receipt = lookUp(outputs, cut.receipt, 'output', [...at, 'receipt']);
  const field = cut.before ?? cut.left_out;
  if (receipt.kind !== 'record' || field === undefined || lookUp(receipt.fields, field, 'field', at).type !== 'int')
    throw new ValueError(at, 'a cut needs a count', 'Name an int field of a record output, as "before" or "left_out".');
}

/** A user's operation is compiled without a type check, so its contract is checked as it loads. */
export function checkContract(definition: Record<string, unknown>): OperationContract {
  const {
    inputs,
    outputs,
    parameters,
    infer: _infer,
    run: _run,
    ...head
  } = definition as unknown as OperationContract & { run: unknown };
  const contract = { ...definition, ...checkFields(HEAD, head) } as unknown as OperationContract;
  if (!/^[a-z][a-z0-9-]{0,63}$/.test(contract.id))
    throw new ValueError(['id'], 'expected lower-case letters, digits and hyphens');
  for (const name of Object.keys(contract.limits ?? {})) lookUp(DEFAULT_LIMITS, name, 'limit', ['limits']);
  for (const [, port, at] of [...members(inputs, ['inputs']), ...members(outputs, ['outputs'])]) checkPort(port, at);
  if (Object.keys(outputs).length === 0) throw new ValueError(['outputs'], 'an operation needs an output');
  for (const [, parameter, at] of members(parameters, ['parameters'])) {
    checkValueType(parameter.type, [...at, 'type']);
    checkFields({ doc: { type: 'text' } }, { doc: parameter.doc }, at);
    if (parameter.default !== undefined) checkValue(parameter, parameter.default, [...at, 'default']);
  }
  for (const [index, cut] of (contract.cuts ?? []).entries()) checkCut(contract, cut, ['cuts', index]);
  return contract;
}
