import { AditError, normalizePath, type Run } from '../../../src/sdk/index.js';
import { linesOf } from '../offsets.js';
import { TextReader } from '../reader.js';
import type contract from './contract.js';

const MOST_CHARS = 400;

const clipped = (text: string) => {
  const chars = [...text.slice(0, 2 * MOST_CHARS + 2)];
  return chars.length > MOST_CHARS ? `${chars.slice(0, MOST_CHARS).join('')}…` : text;
};

export const run: Run<typeof contract> = async ({ inputs: { corpus, files }, parameters, providers }) => {
  const { path, line, context } = parameters;
  const file = files.rows().filter((it) => it.path === normalizePath(path));
  if (file.length === 0) throw new AditError(`"${path}" is not a file`, 'Name one file.');
  const reader = new TextReader(providers.source, corpus);
  let all: string[] | undefined;
  await reader.read(file, (_, bytes) => {
    all = linesOf(bytes.toString());
  });
  const first = Math.max(1, line - context);
  const lines = (all ?? [])
    .slice(first - 1, line + context)
    .map((text, at) => ({ line: first + at, text: clipped(text) }));
  return { outputs: { lines, receipt: { lines: all?.length ?? null } }, omissions: reader.leftOut.omissions() };
};
