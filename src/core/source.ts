import { AditError, type Pointer, ValueError } from './errors.js';

/** A parsed file that can still say where each of its values stands. */
export interface Source<T> {
  readonly value: T;
  readonly file: string;
  /** `file:line:column` */
  locate(pointer: Pointer): string;
}

/** A value that has no text to point into: mistakes name the route to it. */
export function plainSource<T>(file: string, value: T): Source<T> {
  return { value, file, locate: (pointer) => (pointer.length > 0 ? `${file} (${pointer.join('.')})` : file) };
}

/** Runs a check of the source's value, and gives its mistakes their place in the file. */
export function located<T>(source: Source<unknown>, check: () => T): T {
  try {
    return check();
  } catch (error) {
    if (!(error instanceof ValueError)) throw error;
    throw new AditError(`${source.locate(error.pointer)}: ${error.message}`, error.hint);
  }
}
