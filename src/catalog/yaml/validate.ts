import type { ErrorObject } from 'ajv';
import { AditError } from '../../kernel/core/errors.js';
import { foldName, nearMatch, suggest } from '../../kernel/core/near-match.js';
import { asNumber, showValue } from '../../kernel/types/values.js';
import type { YamlSource } from './parse.js';

/** A validator that ajv compiled with `allErrors` and `verbose`. */
interface Validator {
  (value: unknown): boolean;
  errors?: ErrorObject[] | null;
}

type Members = Record<string, unknown>;

const KINDS: Record<string, string> = {
  object: 'a mapping',
  array: 'a list',
  string: 'text',
  integer: 'a whole number',
  number: 'a number',
  boolean: 'true or false',
  null: 'nothing',
};

const pointerOf = ({ instancePath }: ErrorObject) =>
  instancePath
    .split('/')
    .slice(1)
    .map((step) => step.replaceAll('~1', '/').replaceAll('~0', '~'));
const knownKeys = (error: ErrorObject) => Object.keys(error.parentSchema?.properties ?? {});
const allowed = ({ params }: ErrorObject): string[] => (params.allowedValues ?? [params.allowedValue]).map(String);
const sameName = (written: unknown) => (name: string) => foldName(name) === foldName(String(written));

function meantValue(error: ErrorObject): string | number | undefined {
  const { keyword, params, data } = error;
  if (keyword === 'enum' || keyword === 'const') return allowed(error).find(sameName(data));
  if (typeof data !== 'string') return undefined;
  if (keyword === 'pattern')
    return new RegExp(params.pattern, 'u').test(data.toLowerCase()) ? data.toLowerCase() : undefined;
  return params.type === 'integer' && asNumber(data) !== data ? asNumber(data) : undefined;
}

/** Mends what can mean only one thing: letter case, `-` for `_`, and quotes around a number. */
function respell(root: unknown, error: ErrorObject): boolean {
  if (error.keyword === 'additionalProperties') {
    const members = error.data as Members;
    const written: string = error.params.additionalProperty;
    const name = knownKeys(error).find(sameName(written));
    if (name === undefined || Object.hasOwn(members, name)) return false;
    members[name] = members[written];
    return delete members[written];
  }
  const word = error.propertyName === undefined ? meantValue(error) : undefined;
  const pointer = pointerOf(error);
  const parent = pointer.slice(0, -1).reduce((value, step) => value?.[step] as Members, root as Members | undefined);
  if (word === undefined || !parent) return false;
  parent[pointer.at(-1)!] = word;
  return true;
}

function explain(error: ErrorObject): [problem: string, hint?: string] {
  const { keyword, params, data, parentSchema } = error;
  switch (keyword) {
    case 'additionalProperties': {
      const key: string = params.additionalProperty;
      if (knownKeys(error).some(sameName(key))) return [`"${key}" is given twice`, 'Remove one of them.'];
      return [`unknown key "${key}"`, suggest(key, knownKeys(error))];
    }
    case 'required':
      return [
        `"${params.missingProperty}" is missing`,
        parentSchema?.properties?.[params.missingProperty]?.description,
      ];
    case 'type': {
      const kinds = [params.type].flat().map((kind: string) => KINDS[kind]);
      const quotable = kinds.includes('text') && (typeof data === 'number' || typeof data === 'boolean');
      const hint = quotable ? 'Put it in quotes.' : parentSchema?.description;
      return [`expected ${kinds.join(' or ')}, but got ${showValue(data)}`, hint];
    }
    case 'enum':
    case 'const': {
      const near = nearMatch(String(data), allowed(error));
      return [`expected ${allowed(error).join(' or ')}, but got ${showValue(data)}`, near && `Did you mean "${near}"?`];
    }
    case 'pattern':
      return [`${showValue(data)} is not valid here`, parentSchema?.description];
    case 'maxProperties':
    case 'maxItems':
      return [`this has more than the limit of ${params.limit} entries`, parentSchema?.description];
    case 'minProperties':
    case 'minItems':
    case 'minLength':
      return [
        params.limit > 1 ? `this needs ${params.limit} entries` : 'this must not be empty',
        parentSchema?.description,
      ];
    default:
      return [`${showValue(data)} ${error.message}`];
  }
}

/** Checks a file against its JSON Schema, and reports the mistake that most likely caused the others. */
export function validate<T>(source: YamlSource<unknown>, validator: Validator): YamlSource<T> {
  while (!validator(source.value)) {
    const errors = validator.errors ?? [];
    if (errors.filter((error) => respell(source.value, error)).length > 0) continue;
    // A mistyped key is also a missing one, and the typing is what to report.
    const error = errors.find(({ keyword }) => keyword === 'additionalProperties') ?? errors[0]!;
    const key: string | undefined = error.params.additionalProperty ?? error.propertyName;
    const place = key === undefined ? source.locate(pointerOf(error)) : source.locateKey([...pointerOf(error), key]);
    const [problem, hint] = explain(error);
    throw new AditError(`${place}: ${problem}`, hint);
  }
  return source as YamlSource<T>;
}
