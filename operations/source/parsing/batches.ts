import type { ListedFile, TextReader } from '../reader.js';

/** About a tenth of a second's parsing. */
const BATCH_BYTES = 2 ** 17;

export interface ReadFile {
  readonly file: ListedFile;
  readonly bytes: Buffer;
}

/** Reads text files, and starts `work` on each batch of them as it fills. Gives the results in the files' order. */
export async function readInBatches<T>(
  reader: TextReader,
  files: readonly ListedFile[],
  work: (batch: readonly ReadFile[]) => Promise<T>,
): Promise<T[]> {
  const started: Promise<T>[] = [];
  let batch: ReadFile[] = [];
  let size = 0;

  function start(): void {
    const result = work(batch);
    // A failure is thrown below, once the reading has ended. Until then it must not count as unhandled.
    result.catch(() => undefined);
    started.push(result);
    batch = [];
    size = 0;
  }

  await reader.read(files, (file, bytes) => {
    // The reader's bytes may be a view of a buffer that it uses again.
    batch.push({ file, bytes: Buffer.from(bytes) });
    size += bytes.length;
    if (size >= BATCH_BYTES) start();
  });
  if (batch.length > 0) start();
  return Promise.all(started);
}
