import { expect, test } from 'vitest';
import { syntax } from '../../operations/source/ast-grep/parser.js';
import { LANGUAGES } from '../../operations/source/languages/registry.js';
import { outlineFiles } from '../../operations/source/outline/outline-file.js';
import { fullName } from '../../operations/source/outline/places.js';
import { SAMPLES } from '../support/outline-samples.js';

async function functionsIn(language: string, text: string) {
  const [outline] = await outlineFiles([{ language, text }], { syntax });
  return outline!.definitions.filter(({ kind }) => kind === 'function');
}

const statedIn = (text: string) =>
  text.split('\n').flatMap((line, index) => /(?:\/\/|#) = (.+)/.exec(line)?.[1]?.concat(` at ${index + 1}`) ?? []);

test('every language has a sample', () => {
  expect(Object.keys(SAMPLES).sort()).toEqual(LANGUAGES.map(({ name }) => name).sort());
});

test.each(Object.entries(SAMPLES))('%s: names, lines, complexity and nesting', async (language, sample) => {
  const texts = [];
  for (const text of [sample, `\ufeff${sample.replaceAll('\n', '\r\n')}`]) {
    const found = await functionsIn(language, text);
    expect(
      found.map((it) => `${fullName(it)} ${it.complexity} ${it.nesting} ${it.endLine - it.line + 1} at ${it.line}`),
    ).toEqual(statedIn(sample));
    const bytes = Buffer.from(text);
    const linesTo = (end: number) => bytes.toString('utf8', 0, end).split('\n').length;
    expect(found.map(({ start, end }) => [linesTo(start), linesTo(end)])).toEqual(
      found.map(({ line, endLine }) => [line, endLine]),
    );
    texts.push(found.map(({ start, end }) => bytes.toString('utf8', start, end).replaceAll('\r', '')));
  }
  expect(texts[1]).toEqual(texts[0]);
});
