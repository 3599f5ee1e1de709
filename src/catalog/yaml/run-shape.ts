import { VALIDATORS } from '../../../generated/validators.js';

/** What keeps a value from fitting `schemas/NAME.schema.json`, if anything does. */
export function shapeProblem(name: string, value: unknown): string | undefined {
  const validator = VALIDATORS[name as keyof typeof VALIDATORS];
  if (validator(value)) return undefined;
  const [error] = validator.errors ?? [];
  return `${error?.instancePath || 'the document'} ${error?.message}`;
}

export const runShapeProblem = (value: unknown) => shapeProblem('run', value);
