import { type Command, Option } from 'commander';
import { AditError, ValueError } from '../kernel/core/errors.js';
import { FORMATS, type Format } from '../kernel/documents/workload.js';
import { asNumber, checkValue, type ValueType } from '../kernel/types/values.js';

export interface Globals {
  readonly repo?: string;
  readonly format: Format;
  readonly isFormatGiven: boolean;
  readonly store?: string;
  readonly cache: boolean;
  readonly jobs?: number;
  readonly catalog?: string;
  readonly operations?: readonly string[];
}

export function flagError(flag: string, error: ValueError): AditError {
  return new AditError(`${flag}: ${error.message}`, error.hint ?? 'See --help for what it takes.');
}

/** A parser for a flag's value, whose mistakes name the flag. */
export function typed<T>(flag: string, type: ValueType): (text: string) => T {
  return (text) => {
    try {
      return checkValue(type, type.type === 'int' ? asNumber(text) : text) as T;
    } catch (error) {
      throw error instanceof ValueError ? flagError(flag, error) : error;
    }
  };
}

/** An unset shell variable gives an empty value, which must not quietly mean the current folder. */
export function place(flag: string): (text: string) => string {
  return (text) => {
    if (text === '') throw new AditError(`${flag} is empty`, 'Give it a path.');
    return text;
  };
}

export const repeatable = (value: string, earlier: readonly string[] = []) => [...earlier, value];

export const eachOption = (description: string) =>
  new Option('--each <list>', description).argParser((text, earlier?: string[]) =>
    repeatable(place('--each')(text), earlier),
  );

export const VERBOSE = 'Also show every note and column, and the id of the run.';

/** The heading of the flags that a command's help names, and does not explain. */
export const SHARED_FLAGS = 'Shared flags, which `adit help all` explains:';

export function addGlobals(command: Command): Command {
  // A workload can have formats of its own, so the name is checked once the command is known.
  const format = new Option('--format <format>', 'Default: table. A workload may have more of its own.').choices(
    FORMATS,
  );
  return command
    .option('--repo <dir>', 'The repository, or any folder in it. Default: this one.', place('--repo'))
    .addOption(format.argParser((text) => text.trim().toLowerCase()))
    .option(
      '--store <store>',
      'A folder or s3://BUCKET/PREFIX for runs and the cache. Also ADIT_STORE.',
      place('--store'),
    )
    .option('--no-cache', 'Compute everything again.')
    .option(
      '--jobs <n>',
      'How many steps run at once, and how many git processes each may use.',
      typed('--jobs', { type: 'int', min: 1 }),
    )
    .option('--catalog <dir>', 'Your workloads and scenarios. Default: .adit.', place('--catalog'))
    .option('--operations <file>', 'Load and run your own operations from this file.', repeatable)
    .option('--debug', 'Show stack traces.');
}
