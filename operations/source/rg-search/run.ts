import { isUtf8 } from 'node:buffer';
import { omission, type Run } from '../../../src/sdk/index.js';
import { sourceText } from '../offsets.js';
import type { ListedFile, TextReader } from '../reader.js';
import { Enough, type SearchedFile, search } from '../text-search/search.js';
import type contract from './contract.js';
import { expressionFor } from './expression.js';

const [LF, CR] = [10, 13];
const BOM = Buffer.from('\ufeff');
/** So much text is held at a time, and goes to one process. */
const BATCH_BYTES = 2 ** 25;
/** The rest of a node's time is for giving what was found, since a node that passes its limit has no answer. */
const SHARE_OF_TIME = 0.5;

type Call = Parameters<Run<typeof contract>>[0];
type Batch = { readonly file: SearchedFile; readonly bytes: Buffer }[];

/** Reading checks each file against its pinned id, so ripgrep sees exactly the corpus, and never a file's name. */
async function* batchesOf(reader: TextReader, files: readonly ListedFile[]): AsyncGenerator<Batch> {
  const full = Symbol();
  for (let rest = files; rest.length > 0; ) {
    const batch: Batch = [];
    let size = 0;
    try {
      await reader.read(rest, (file, bytes) => {
        // The reader's bytes may be a view of a buffer that it uses again.
        batch.push({ file, bytes: Buffer.from(bytes) });
        size += bytes.length;
        if (size >= BATCH_BYTES) throw full;
      });
      rest = [];
    } catch (error) {
      if (error !== full) throw error;
      rest = rest.slice(rest.findIndex(({ path }) => path === batch.at(-1)!.file.path) + 1);
    }
    if (batch.length > 0) yield batch;
  }
}

/** A file as adit's own engine sees it, with the same lines, and a line feed after the last. */
function asSearched(bytes: Buffer, { regex, ignore_case }: Call['parameters']): Buffer {
  const isPlain = () => isUtf8(bytes) && !bytes.includes(CR) && !BOM.equals(bytes.subarray(0, BOM.length));
  if (!(regex || ignore_case) || isPlain()) return bytes.at(-1) === LF ? bytes : Buffer.concat([bytes, Buffer.of(LF)]);
  const { text } = sourceText(bytes);
  const ended = text.endsWith('\n') ? text : `${text}\n`;
  return Buffer.from(regex ? ended.replaceAll('\r\n', '\n') : ended);
}

/** Parts the numbers of lines in the joined texts into those of each text. */
function byText(texts: readonly Buffer[], numbers: readonly number[]): Set<number>[] {
  let [before, next] = [0, 0];
  return texts.map((text) => {
    const own = new Set<number>();
    let line = 0;
    for (let at = text.indexOf(LF); at !== -1 && next < numbers.length; at = text.indexOf(LF, at + 1)) {
      if (before + ++line !== numbers[next]) continue;
      own.add(line);
      next++;
    }
    before += line;
    return own;
  });
}

/** ripgrep finds the lines. It reports no overlapping matches, so adit measures the spans in those lines. */
export const run: Run<typeof contract> = (call) =>
  search(call, async (reader, add) => {
    const { inputs, parameters, providers, limits } = call;
    const findLines = await providers.rg.lineFinder(expressionFor(parameters), limits.max_time_ms * SHARE_OF_TIME);
    for await (const batch of batchesOf(reader, inputs.files.rows())) {
      const texts = batch.map(({ bytes }) => asSearched(bytes, parameters));
      const numbers = await findLines(Buffer.concat(texts));
      const subject = batch[0]!.file.path;
      if (!numbers) throw new Enough(omission('time_limit', 'Files that rg did not search in time', { subject }));
      const candidates = byText(texts, numbers);
      for (const [index, { file, bytes }] of batch.entries()) add(file, bytes, candidates[index]);
    }
  });
