import { Frame, numberColumn, type Run, stringColumn } from '../../../src/sdk/index.js';
import { isCode } from '../file-kinds.js';
import { CachedParses } from '../parsing/cached-parses.js';
import { FACTS } from '../relations.js';
import type contract from './contract.js';
import { type FactRow, parseFiles } from './parse-files.js';

export { parseFiles };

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
  const code = files.rows().filter(({ path, kind }) => kind !== 'submodule' && isCode(path));
  const parses = new CachedParses({ work: parseFiles, supports: () => true }, corpus, call);
  await parses.parse(code);

  const rows = code.flatMap((file) => {
    const parser = parses.parserOf(file.path)!;
    return parses.get(file)?.facts.map((fact) => ({ path: file.path, parser, fact })) ?? [];
  });
  const parsed = code.map((file) => parses.rowFor(file));
  return {
    outputs: { facts: factsFrame(rows), parsed, skipped: parses.skipped() },
    omissions: parses.omissions(),
    consumption: { files: code.length },
  };
};
