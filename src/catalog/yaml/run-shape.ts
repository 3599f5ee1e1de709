import { VALIDATORS } from '../../../generated/validators.js';

/** What keeps a parsed `run.json` from fitting its schema, if anything does. */
export function runShapeProblem(value: unknown): string | undefined {
  if (VALIDATORS.run(value)) return undefined;
  const [error] = VALIDATORS.run.errors ?? [];
  return `${error?.instancePath || 'the document'} ${error?.message}`;
}
