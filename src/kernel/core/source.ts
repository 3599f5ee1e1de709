import { AditError, type Pointer, ValueError } from './errors.js';

/** A parsed file that can still say where each of its values stands. */
export interface Source<T> {
  readonly value: T;
  readonly file: string;
  /** `file:line:column` */
  locate(pointer: Pointer): string;
}

/** A value that came from no file. Its errors give the keys that lead to the mistake, in place of a line. */
export function plainSource<T>(file: string, value: T): Source<T> {
  const locate = (pointer: Pointer) => (pointer.length > 0 ? `${file} (${pointer.join('.')})` : file);
  return { value, file, locate };
}

/** A member of a source, as a source of its own. */
export function partOf<T>(source: Source<unknown>, at: Pointer, value: T): Source<T> {
  return { ...source, value, locate: (pointer) => source.locate([...at, ...pointer]) };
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
