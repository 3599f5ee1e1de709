import { ValueError } from '../core/errors.js';
import { type Json, mapValues, own } from '../core/json.js';
import { lookUp } from '../core/near-match.js';
import { failRules, RESERVED_FLAGS, type Workload, type WorkloadParameter } from '../documents/workload.js';
import { isRequired, type Parameters, type ParameterType } from '../types/operation.js';
import { checkValue, type ValueType } from '../types/values.js';
import { referenceIn, substitute } from './references.js';
import { REVISION, type WiredNode } from './wiring.js';

const DECLARED_TYPES: Record<NonNullable<WorkloadParameter['type']>, ValueType> = {
  int: { type: 'int' },
  decimal: { type: 'decimal' },
  bool: { type: 'bool' },
  text: { type: 'text' },
  path: { type: 'path' },
  texts: { type: 'list', of: { type: 'text' } },
  repositories: { type: 'list', of: { type: 'text' }, min: 1 },
  paths: { type: 'list', of: { type: 'path' } },
};

/** For each name in a `$name`, the first operation parameter that is bound to it whole, if any is. */
function findUses(declared: Readonly<Record<string, WorkloadParameter>>, nodes: readonly WiredNode[]) {
  const uses = new Map<string, ParameterType | undefined>();
  for (const node of nodes.flatMap((it) => [it, ...(it.map?.nodes ?? [])])) {
    if (node.map) {
      const { over } = node.map;
      if (lookUp(declared, over, 'parameter', [...node.at, 'map', 'over']).type !== 'repositories')
        throw new ValueError(['parameters', over], `a map runs over "${over}"`, 'Give it "type: repositories".');
      uses.set(over, undefined);
    }
    for (const [parameter, value] of Object.entries(node.with)) {
      const bound = referenceIn(value) === undefined ? undefined : node.operation.contract.parameters[parameter];
      substitute(value, (name, at) => {
        if (name !== REVISION) lookUp(declared, name, 'parameter', [...node.at, 'with', parameter, ...at]);
        uses.set(name, bound?.consent || bound?.callerOnly ? bound : (uses.get(name) ?? bound));
        return undefined;
      });
    }
  }
  return uses;
}

function typeParameter(name: string, declared: WorkloadParameter, bound: ParameterType | undefined): ParameterType {
  const at = ['parameters', name];
  if (RESERVED_FLAGS.includes(name.replaceAll('_', '-')) || name.startsWith('no_')) {
    throw new ValueError(at, `the name "${name}" is reserved for adit's own flags`, 'Choose another.');
  }
  const stated = declared.of
    ? ({ type: 'choice', of: declared.of } as const)
    : declared.type && DECLARED_TYPES[declared.type];
  const base = stated ? { ...stated, doc: bound?.doc ?? '' } : bound;
  if (!base) {
    throw new ValueError(
      at,
      `the type of "${name}" cannot be inferred`,
      `Add "type:", one of ${Object.keys(DECLARED_TYPES).join(', ')}.`,
    );
  }
  const type = {
    ...base,
    doc: declared.doc ?? base.doc,
    ...((declared.consent || bound?.consent) && { consent: true }),
    ...(bound?.callerOnly && { callerOnly: true }),
  };
  if (declared.default === undefined) return type;
  return { ...type, default: checkValue(type, declared.default, [...at, 'default']) };
}

/** A workload's parameter takes its type, default and description from where it is used, unless it states them. */
export function typeParameters(workload: Workload, nodes: readonly WiredNode[]): Parameters {
  const declared = mapValues(workload.parameters ?? {}, (parameter) => parameter ?? {});
  const uses = findUses(declared, nodes);
  const switches = [...failRules(workload).map(({ when }) => when), workload.writes?.when, workload.hook_when];
  const all = { ...declared, ...(uses.has(REVISION) && { [REVISION]: own(declared, REVISION) ?? {} }) };
  const parameters = mapValues<WorkloadParameter, ParameterType>(all, (parameter, name) => {
    if (uses.has(name) || switches.includes(name)) return typeParameter(name, parameter, uses.get(name));
    throw new ValueError(
      ['parameters', name],
      `no node uses the parameter "${name}"`,
      `Write $${name} in a "with", or remove it.`,
    );
  });
  for (const [index, name] of (workload.arguments ?? []).entries()) {
    const { type } = lookUp(parameters, name, 'parameter', ['arguments', index]);
    if (type === 'list' && index < workload.arguments!.length - 1) {
      throw new ValueError(['arguments', index], `"${name}" is a list, so it must be the last argument`);
    }
  }
  return parameters;
}

/** Stands in for a value that only a run will give, so that the graph can be checked before then. */
export function sampleOf(type: ValueType): Json {
  if (type.type === 'int') return type.min ?? 1;
  if (type.type === 'count_or_all') return 1;
  if (type.type === 'decimal') return '1';
  if (type.type === 'bool') return false;
  if (type.type === 'choice') return type.of[0]!;
  if (type.type === 'list') return Array.from({ length: type.min ?? 1 }, () => sampleOf(type.of));
  return 'sample';
}

/** The given values, checked, with defaults filled in. `missing` supplies or refuses a required one. */
export function fillParameters(
  parameters: Parameters,
  given: Readonly<Record<string, unknown>>,
  missing: (name: string, type: ParameterType) => Json,
): Record<string, Json> {
  for (const name of Object.keys(given)) lookUp(parameters, name, 'parameter', [name]);
  const values: Record<string, Json> = {};
  for (const [name, type] of Object.entries(parameters)) {
    const value = own(given, name);
    if (value !== undefined) values[name] = checkValue(type, value, [name]);
    else if (type.default !== undefined) values[name] = type.default;
    else if (isRequired(type)) values[name] = missing(name, type);
  }
  return values;
}
