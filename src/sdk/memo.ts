/** A cache for parts of an answer. An entry may vanish at any time, but is never returned damaged. */
export interface Memo {
  get(key: string): Uint8Array | undefined;
  put(key: string, bytes: Uint8Array): void;
}
