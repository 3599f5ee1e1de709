import { Frame, numberColumn, type Run, stringColumn } from '../../../src/sdk/index.js';
import { extensionOf, isCode, languageOf } from '../file-kinds.js';
import { decodeFile } from '../offsets.js';
import { type ReadFile, readInBatches } from '../parsing/batches.js';
import { MAX_PARSED_BYTES } from '../parsing/parse-text.js';
import { type ListedFile, TextReader } from '../reader.js';
import { FACTS } from '../relations.js';
import type contract from './contract.js';
import { type Parse, ParseCache } from './parse-cache.js';
import { type FactRow, parseFiles } from './parse-files.js';

export { parseFiles };

type Call = Parameters<Run<typeof contract>>[0];

const keyOf = ({ path, content_id }: ListedFile) => `${content_id} ${languageOf(path)?.name}`;

/** Parses files into the cache. A blob that several of them hold is parsed once. */
async function parseInto(cache: ParseCache, files: readonly ListedFile[], reader: TextReader, call: Call) {
  const seen = new Set<string>();
  const isNew = ({ file }: ReadFile) => !seen.has(keyOf(file)) && seen.add(keyOf(file));
  await readInBatches(reader, files, call, async (read, share) => {
    const fresh = read.filter(isNew);
    const batch = fresh.map(({ file, bytes }) => ({ language: languageOf(file.path)!.name, ...decodeFile(bytes) }));
    const results = await share(parseFiles, batch);
    for (const [at, { file, bytes }] of fresh.entries())
      cache.set(keyOf(file), { ...results[at]!, bytes: bytes.length });
  });
}

function factsFrame(rows: readonly { path: string; parser: string; fact: FactRow }[]) {
  const numbers = (at: 0 | 1 | 2) => numberColumn(rows.map(({ fact }) => fact[at]));
  const texts = (at: 3 | 4 | 5 | 6 | 7) => stringColumn(rows.map(({ fact }) => fact[at]));
  return new Frame(FACTS, {
    path: stringColumn(rows.map(({ path }) => path)),
    parser: stringColumn(rows.map(({ parser }) => parser)),
    line: numbers(0),
    start_byte: numbers(1),
    end_byte: numbers(2),
    kind: texts(3),
    name: texts(4),
    form: texts(5),
    scope: texts(6),
    detail: texts(7),
  });
}

export const run: Run<typeof contract> = async (call) => {
  const { corpus, files } = call.inputs;
  const { source, syntax, memo } = call.providers;
  const max_file_bytes = Math.min(corpus.max_file_bytes, MAX_PARSED_BYTES);
  const reader = new TextReader(source, { ...corpus, max_file_bytes });
  const code = files.rows().filter(({ path, kind }) => kind !== 'submodule' && isCode(path));
  const cache = new ParseCache(memo);

  function parserOf({ path }: ListedFile): string | undefined {
    const language = languageOf(path);
    return language && syntax.version(language.name);
  }

  /** A parse that was cached under a higher size limit does not count. */
  function parseOf(file: ListedFile): Parse | undefined {
    const parse = file.content_id === null ? undefined : cache.get(keyOf(file));
    return parse && parse.bytes <= max_file_bytes ? parse : undefined;
  }

  /** A file's `state`. One that is not parsed whole is counted among the omissions. */
  function accountFor(file: ListedFile): string {
    const { path } = file;
    const language = languageOf(path);
    if (!language) {
      reader.leftOut.add('unsupported', 'Files in languages that adit cannot parse', path);
      return 'unsupported';
    }
    if (!parserOf(file)) {
      reader.leftOut.add('provider_unavailable', 'Files whose grammar adit lacks for this platform', path);
      return 'no_grammar';
    }
    if (!parseOf(file)?.recovered) return reader.unread.get(path) ?? 'parsed';
    reader.leftOut.add('malformed_input', 'Files with syntax that the parser skipped, so imports may be missed', path);
    return 'recovered';
  }

  const parsable = code.filter((file) => parserOf(file));
  const unparsed = parsable.filter((file) => !parseOf(file));
  try {
    await parseInto(cache, unparsed, reader, call);
  } finally {
    // A run that was stopped keeps what it has parsed.
    cache.save();
  }

  const rows = parsable.flatMap((file) => {
    const parser = parserOf(file)!;
    return parseOf(file)?.facts.map((fact) => ({ path: file.path, parser, fact })) ?? [];
  });
  const parsed = code.map((file) => ({
    path: file.path,
    language: languageOf(file.path)?.name ?? extensionOf(file.path),
    state: accountFor(file),
  }));
  return {
    outputs: { facts: factsFrame(rows), parsed },
    omissions: reader.leftOut.omissions(),
    consumption: { files: code.length },
  };
};
