// What the engines share: all that makes rows of the matches in a file.
import { grouped, type Omission, omission, type RowOf, type Run } from '../../../src/sdk/index.js';
import { TextReader } from '../reader.js';
import type contract from './contract.js';
import { type Finder, finderFor, LONG_LINES } from './finders.js';
import { LineCursor } from './lines.js';

type Call = Parameters<Run<typeof contract>>[0];

export interface SearchedFile {
  readonly path: string;
  readonly content_id: string;
}

/** Thrown to stop reading, once nothing more could be reported. */
export class Enough {
  constructor(readonly omission: Omission) {}
}

/** Must be given the files in their order. */
type AddFile = (file: SearchedFile, ...searched: Parameters<Finder>) => void;

/** `walk` reads the corpus, and adds each of its text files. */
export async function search(
  { inputs, parameters, outputTypes, providers, limits, workers }: Call,
  walk: (reader: TextReader, add: AddFile) => Promise<void>,
) {
  // A regular expression decides how long a line takes.
  if (parameters.regex) workers.moveToWorker();
  const find = await finderFor(parameters);
  const reader = new TextReader(providers.source, inputs.corpus);
  const matches: RowOf<typeof outputTypes.matches>[] = [];
  const lines: RowOf<typeof outputTypes.lines>[] = [];
  const receipt = { files_searched: 0, files_matched: 0, bytes_searched: 0 };

  const add: AddFile = ({ path, content_id }, bytes, candidates) => {
    if (receipt.bytes_searched + bytes.length > limits.max_bytes)
      throw new Enough(
        omission('byte_limit', `Files past max_bytes (${grouped(limits.max_bytes)})`, { subject: path }),
      );
    receipt.files_searched++;
    receipt.bytes_searched += bytes.length;
    let cursor: LineCursor | undefined;
    try {
      for (const span of find(bytes, candidates)) {
        if (span === 'long') {
          reader.leftOut.add('byte_limit', `${LONG_LINES}, which --regex does not search`, path);
          continue;
        }
        if (matches.length === limits.max_matches)
          throw new Enough(
            omission('match_limit', `Matches past max_matches (${grouped(limits.max_matches)})`, { subject: path }),
          );
        const [start_byte, end_byte] = span;
        cursor ??= new LineCursor(bytes, parameters.context);
        const { line, start } = cursor.match(start_byte);
        matches.push({
          path,
          line,
          start_byte,
          end_byte,
          byte_in_line: start_byte - start,
          link: `git-blob:${content_id}#L${line}`,
        });
      }
    } finally {
      if (cursor) receipt.files_matched++;
      for (const line of cursor?.finish() ?? []) lines.push({ path, ...line });
    }
  };

  const stopped = await walk(reader, add).catch((error) => {
    if (error instanceof Enough) return error.omission;
    throw error;
  });
  return {
    outputs: { matches, lines, receipt },
    omissions: [...(stopped ? [stopped] : []), ...reader.leftOut.omissions()],
    consumption: { matches: matches.length },
  };
}
