/** The route to a value inside a document: member names and list indexes. */
export type Pointer = readonly (string | number)[];

/** A mistake in arguments or files. The message names the cause, and the hint the next step. */
export class AditError extends Error {
  override readonly name: string = 'AditError';
  readonly hint: string | undefined;

  constructor(message: string, hint?: string) {
    super(message);
    this.hint = hint;
  }
}

/** A mistake inside a value. Whoever knows the value's file turns the pointer into a line and a column. */
export class ValueError extends AditError {
  override readonly name = 'ValueError';
  readonly pointer: Pointer;

  constructor(pointer: Pointer, message: string, hint?: string) {
    super(message, hint);
    this.pointer = pointer;
  }
}

/** Runs `work` on a part of a value, so that its mistakes point into the whole. */
export function within<T>(pointer: Pointer, work: () => T): T {
  try {
    return work();
  } catch (error) {
    if (error instanceof ValueError) throw new ValueError([...pointer, ...error.pointer], error.message, error.hint);
    throw error;
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** The code of a failed system call, such as `ENOENT`. */
export function systemCode(error: unknown): string | undefined {
  return error instanceof Error && 'syscall' in error && 'code' in error ? String(error.code) : undefined;
}

/** Runs writes to a place that the user named, and explains it if the system refuses them. */
export function writingTo<T>(place: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    const code = systemCode(error);
    throw code
      ? new AditError(`cannot write to ${place} (${code})`, 'Check the path, its permissions and the free space.')
      : error;
  }
}

/** Undefined if the work fails for a mistake in the user's files or store. */
export const unlessInvalid = <T>(work: Promise<T>) =>
  work.catch((error) => {
    if (error instanceof AditError) return undefined;
    throw error;
  });
