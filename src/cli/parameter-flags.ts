import { type Command, Option } from 'commander';
import { typedFile, typedPath } from '../app/places/typed-paths.js';
import { AditError, messageOf, ValueError } from '../kernel/core/errors.js';
import { isRequired, type Parameters, type ParameterType } from '../kernel/types/operation.js';
import { asNumber, type ValueType } from '../kernel/types/values.js';
import { flagError, repeatable } from './globals.js';

const flagOf = (name: string) => `--${name.replaceAll('_', '-')}`;

export function nameTheFlag(error: unknown): never {
  if (!(error instanceof ValueError)) throw error;
  const [section, name] = error.pointer;
  throw flagError(section === 'limits' ? `--limit ${name}` : flagOf(String(name)), error);
}

const isStructured = (type: ValueType): boolean =>
  type.type === 'map' ||
  type.type === 'record' ||
  (type.type === 'list' && (type.of.type === 'list' || isStructured(type.of)));

/** One long list of choices would widen the help's whole first column, so it goes in the flag's description. */
function longChoicesOf(type: ValueType): string[] | undefined {
  if (type.type === 'list') return longChoicesOf(type.of);
  return type.type === 'choice' && type.of.join('|').length > 16 ? [...type.of] : undefined;
}

function placeholderOf(type: ValueType): string {
  if (isStructured(type)) return 'json';
  if (type.type === 'list') return placeholderOf(type.of);
  if (type.type === 'choice') return longChoicesOf(type) ? 'choice' : type.of.join('|');
  return { int: 'n', count_or_all: 'n|all', path: 'path' }[type.type as string] ?? 'text';
}

function fromText(name: string, type: ValueType, given: unknown, root: string): unknown {
  if (Array.isArray(given) && type.type === 'list') return given.map((item) => fromText(name, type.of, item, root));
  if (typeof given !== 'string') return given;
  if (type.type === 'path' && given === '')
    throw new AditError(`a path for ${name} is empty`, 'Is a shell variable unset? Write . for the current folder.');
  if (type.type === 'path') return 'anywhere' in type ? typedFile(root, given) : typedPath(root, given);
  if (type.type === 'int' || type.type === 'count_or_all' || type.type === 'scalar') return asNumber(given);
  if (!isStructured(type)) return given;
  try {
    return JSON.parse(given);
  } catch (error) {
    throw new AditError(`${flagOf(name)} takes JSON: ${messageOf(error)}`, 'Put it in single quotes.');
  }
}

function addFlag(command: Command, name: string, type: ParameterType): string {
  const flag = flagOf(name);
  if (type.type === 'bool') {
    // Both forms exist, so that either default from the config can be overridden. Help shows the one that is not the default.
    const on = new Option(flag, type.doc).hideHelp(type.default === true);
    const off = new Option(`--no-${flag.slice(2)}`, `Turn off: ${type.doc}`).hideHelp(type.default !== true);
    command.addOption(on).addOption(off);
    return on.attributeName();
  }
  const shown = type.default === undefined || typeof type.default === 'object' ? '' : ` (default: ${type.default})`;
  const option = new Option(`${flag} <${placeholderOf(type)}>`, type.doc + shown);
  if (!isStructured(type)) option.argChoices = longChoicesOf(type);
  command.addOption(type.type === 'list' && !isStructured(type) ? option.argParser(repeatable) : option);
  return option.attributeName();
}

/** Makes a workload's parameters the command's flags and arguments. Returns a reader of what was given. */
export function addParameters(
  command: Command,
  parameters: Parameters,
  positional: readonly string[],
  usualRoot: string,
  /** Those that another flag can fill. */
  notRequired: readonly string[] = [],
): (root?: string) => Record<string, unknown> {
  for (const name of positional) {
    const type = parameters[name]!;
    const spelled = type.type === 'list' ? `${name}...` : name;
    command.argument(isRequired(type) && !notRequired.includes(name) ? `<${spelled}>` : `[${spelled}]`, type.doc);
  }
  const readers = Object.entries(parameters).map(([name, type]) => {
    const attribute = positional.includes(name) ? undefined : addFlag(command, name, type);
    const read = () =>
      attribute ? command.getOptionValue(attribute) : command.processedArgs[positional.indexOf(name)];
    return { name, type, read };
  });
  return (root = usualRoot) =>
    Object.fromEntries(
      readers.flatMap(({ name, type, read }) => {
        const given = read();
        return given === undefined || (Array.isArray(given) && given.length === 0)
          ? []
          : [[name, fromText(name, type, given, root)]];
      }),
    );
}
