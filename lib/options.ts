// A caller in JavaScript has no types to catch a mistake in the options, so they are checked here.
import type { RunRequest, WorkspaceOptions } from '../src/app/api.js';
import { AditError, ValueError } from '../src/kernel/core/errors.js';
import { nearMatch } from '../src/kernel/core/near-match.js';

type Options = WorkspaceOptions & RunRequest & { readonly allowExec?: boolean; readonly replay?: boolean };
type Kind = readonly [described: string, fits: (value: unknown) => boolean];

const isText = (value: unknown) => typeof value === 'string';
const TEXT: Kind = ['a string', isText];
const TEXTS: Kind = ['a list of strings', (value) => Array.isArray(value) && value.every(isText)];
const FLAG: Kind = ['true or false', (value) => typeof value === 'boolean'];
const FUNCTION: Kind = ['a function', (value) => typeof value === 'function'];
const OBJECT: Kind = ['an object', (value) => typeof value === 'object' && !Array.isArray(value)];

/** Every function takes them all, so that one object can serve for several calls. */
const KINDS: Readonly<Record<keyof Options, Kind>> = {
  repo: TEXT,
  store: ['a string or false', (value) => isText(value) || value === false],
  catalog: TEXT,
  operations: TEXTS,
  cache: FLAG,
  jobs: ['a number', (value) => typeof value === 'number'],
  temporal: TEXT,
  roots: TEXTS,
  signal: ['an AbortSignal', (value) => value instanceof AbortSignal],
  onNotice: FUNCTION,
  onProgress: FUNCTION,
  parameters: OBJECT,
  limits: OBJECT,
  each: TEXTS,
  select: TEXT,
  unqualified: FLAG,
  working: FLAG,
  allowExec: FLAG,
  replay: FLAG,
};

function checkOption(name: string, value: unknown): void {
  if (!Object.hasOwn(KINDS, name)) {
    const near = nearMatch(name, Object.keys(KINDS));
    throw new AditError(
      `unknown option "${name}"`,
      near ? `Did you mean "${near}"?` : 'A workload\'s own go under "parameters".',
    );
  }
  const [described, fits] = KINDS[name as keyof Options];
  if (value !== undefined && value !== null && !fits(value))
    throw new AditError(`${name} is not ${described}`, 'See docs/reference/library.md.');
}

/** Checks the options, does the work, and names the option or parameter in any mistake about one. */
export async function withChecked<T>(options: Options, work: () => Promise<T>): Promise<T> {
  for (const [name, value] of Object.entries(options)) checkOption(name, value);
  try {
    return await work();
  } catch (error) {
    if (!(error instanceof ValueError) || error.pointer.length === 0) throw error;
    const name = error.pointer.join('.').replace(/^parameters\./, '');
    throw new ValueError(error.pointer, `${name}: ${error.message}`, error.hint);
  }
}
