import { append, baseName, type Run } from '../../../src/sdk/index.js';
import { type Corpus, type ListedFile, TextReader } from '../../source/index.js';
import { candidatesAmong, type Lines, likenessOf, linesIn } from '../likeness.js';
import type contract from './contract.js';

/** As for git, a file that keeps half of its text is the same file. */
const LEAST_LIKENESS = 0.5;

const byPath = (files: readonly ListedFile[]) => new Map(files.map((file) => [file.path, file]));

export const run: Run<typeof contract> = async ({ inputs, providers }) => {
  const [gone, added] = [byPath(inputs.old_files.rows()), byPath(inputs.files.rows())];
  for (const path of gone.keys()) if (added.delete(path)) gone.delete(path);
  const renames: { old_path: string; path: string }[] = [];

  function pair(old_path: string, path: string | undefined): void {
    if (path === undefined || !gone.has(old_path) || !added.delete(path)) return;
    gone.delete(old_path);
    renames.push({ old_path, path });
  }

  /** Files with one key are paired in the order of their paths, which a moved folder keeps. */
  function pairBy(keyOf: (file: ListedFile) => string | null): void {
    const waiting = new Map<string | null, string[]>();
    for (const file of [...added.values()].reverse()) append(waiting, keyOf(file), file.path);
    waiting.delete(null);
    for (const file of gone.values()) pair(file.path, waiting.get(keyOf(file))?.pop());
  }

  async function read(corpus: Corpus, files: ReadonlyMap<string, ListedFile>) {
    const texts = new Map<string, Lines>();
    const reader = new TextReader(providers.source, corpus);
    await reader.read([...files.values()], ({ path }, bytes) => texts.set(path, linesIn(bytes)));
    return texts;
  }

  // A file that is no code has no id here, and so goes by its name alone.
  pairBy(({ path, content_id }) => `${content_id} ${baseName(path)}`);
  pairBy(({ content_id }) => content_id);
  if (gone.size === 0 || added.size === 0) return { outputs: { renames } };

  const [oldTexts, texts] = [await read(inputs.old_corpus, gone), await read(inputs.corpus, added)];
  const candidatesFor = candidatesAmong(texts);
  const matches = [...oldTexts].flatMap(([old_path, old]) =>
    candidatesFor(old).map((path) => ({
      old_path,
      path,
      likeness: likenessOf(old, texts.get(path)!),
      keepsName: Number(baseName(path) === baseName(old_path)),
    })),
  );
  matches.sort((a, b) => b.keepsName - a.keepsName || b.likeness - a.likeness);
  for (const { old_path, path, likeness } of matches) if (likeness >= LEAST_LIKENESS) pair(old_path, path);
  return { outputs: { renames } };
};
