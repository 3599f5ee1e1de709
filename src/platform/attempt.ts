import { systemCode } from '../kernel/core/errors.js';

/** Runs a file operation whose failure only means that the file is not there to be had. */
export function attempt<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch (error) {
    if (systemCode(error)) return undefined;
    throw error;
  }
}
