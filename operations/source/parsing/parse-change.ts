import type { RowOf } from '../../../src/sdk/index.js';
import type { GitSource, VERSIONS } from '../../git/index.js';
import type { Corpus } from '../types.js';
import { CachedParses, type ParsingCall, type Reading } from './cached-parses.js';
import { MAX_PARSED_BYTES } from './parse-text.js';

type Edit = RowOf<typeof VERSIONS>;

const NOTHING_KEPT = { get: () => undefined, put: () => undefined };

export const corpusAt = ({ commit, object_format }: GitSource): Corpus => ({
  commit,
  object_format,
  max_file_bytes: MAX_PARSED_BYTES,
});

/** Parses the files of a change, by path. What they hold after it may not be committed, and so never enters the cache. */
export async function parseChange<T extends { readonly recovered: boolean }>(
  reading: Reading<T>,
  source: GitSource,
  edits: readonly Edit[],
  { withBefore }: { readonly withBefore: boolean },
  call: ParsingCall,
) {
  async function parse(side: 'before' | 'after', some: readonly Edit[], corpus: Corpus) {
    const providers =
      side === 'before' ? call.providers : Object.create(call.providers, { memo: { value: NOTHING_KEPT } });
    const parses = new CachedParses(reading, corpus, { ...call, providers });
    const files = some.flatMap((edit) =>
      edit[side] === null ? [] : { path: edit.path, kind: 'file', content_id: edit[side] },
    );
    await parses.parse(files);
    if (side === 'after') for (const file of files) parses.accountFor(file);
    const found = files.flatMap((file) => (parses.get(file) ? [[file.path, parses.get(file)!] as const] : []));
    return { found, omissions: parses.omissions() };
  }
  const corpus = corpusAt(source);
  const [before, ...after] = await Promise.all([
    parse('before', withBefore ? edits : [], corpus),
    parse(
      'after',
      edits.filter(({ in_work_tree }) => !in_work_tree),
      corpus,
    ),
    parse(
      'after',
      edits.filter(({ in_work_tree }) => in_work_tree),
      { ...corpus, commit: null },
    ),
  ]);
  return {
    before: new Map(before.found),
    after: new Map(after.flatMap(({ found }) => found)),
    omissions: [before, ...after].flatMap(({ omissions }) => omissions),
  };
}
