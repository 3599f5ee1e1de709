/** Git LFS takes no larger blob for a pointer. */
export const MAX_POINTER_BYTES = 1_023;

const POINTER =
  /^version https?:\/\/(git-lfs|hawser)\.github\.com\/spec\/v1\r?\n(ext-.+\r?\n)*oid sha256:[0-9a-f]{64}\r?\nsize \d+\s*$/;

/** Whether a blob only stands in for a file that Git LFS keeps elsewhere. */
export const isLfsPointer = (bytes: Buffer) => bytes.length <= MAX_POINTER_BYTES && POINTER.test(bytes.toString());
