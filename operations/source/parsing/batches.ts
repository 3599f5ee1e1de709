import type { Providers, Workers } from '../../../src/sdk/index.js';
import type { ListedFile, TextReader } from '../reader.js';

/** About a tenth of a second's parsing. */
const BATCH_BYTES = 2 ** 17;
/** So little parses sooner than a worker starts, and cannot hold the thread for long. */
const MOST_BYTES_INLINE = 2 ** 15;

export interface ReadFile {
  readonly file: ListedFile;
  readonly bytes: Buffer;
}

/**
 * Reads text files, and starts `work` on each batch of them as it fills. Gives the results in the files' order.
 * `work` parses through `share`, which uses the workers unless there is very little to parse in all.
 */
export async function readInBatches<T>(
  reader: TextReader,
  files: readonly ListedFile[],
  { workers, providers }: { readonly workers: Workers; readonly providers: Providers },
  work: (batch: readonly ReadFile[], share: Workers['share']) => Promise<T>,
  mostBytesInline = MOST_BYTES_INLINE,
): Promise<T[]> {
  const inline: Workers['share'] = async (parse, piece) => parse(piece, providers);
  const started: Promise<T>[] = [];
  let batch: ReadFile[] = [];
  let [size, total, done] = [0, 0, 0];

  function start(): void {
    total += size;
    const result = work(batch, total <= mostBytesInline ? inline : workers.share);
    const count = batch.length;
    function tell(): void {
      done += count;
      providers.source.progress('Parsing files', done, files.length);
    }
    // A failure is thrown below, once the reading has ended. Until then it must not count as unhandled.
    result.then(tell, () => undefined);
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
