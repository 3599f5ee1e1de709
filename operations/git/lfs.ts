/** Git LFS takes no larger blob for a pointer. */
export const MAX_POINTER_BYTES = 1_023;

const POINTER =
  /^version https?:\/\/(git-lfs|hawser)\.github\.com\/spec\/v1\r?\n(ext-.+\r?\n)*oid sha256:(?<sha256>[0-9a-f]{64})\r?\nsize (?<size>\d+)\s*$/;

/** The file that Git LFS keeps elsewhere, if a blob only stands in for one. */
export function pointerIn(bytes: Buffer): { sha256: string; size: number } | undefined {
  const found = bytes.length <= MAX_POINTER_BYTES ? POINTER.exec(bytes.toString())?.groups : undefined;
  return found && { sha256: found.sha256!, size: Number(found.size) };
}

export const isLfsPointer = (bytes: Buffer) => pointerIn(bytes) !== undefined;
