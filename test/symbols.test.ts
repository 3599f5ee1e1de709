import { basename } from 'node:path';
import { expect, test } from 'vitest';
import { FILES } from './support/reference-samples.js';
import { aditJson, folder, writeFiles } from './support/rig.js';

const STATED = Object.entries(FILES).flatMap(([path, text]) =>
  text.split('\n').flatMap((line, index) => {
    const references = /(?:\/\/|#) => (.+)/.exec(line)?.[1]?.split(', ') ?? [];
    return references.map((reference) => `${path}:${index + 1} ${reference}`);
  }),
);

test.each([
  ['clean files', (text: string) => text],
  ['files with a BOM and CRLF', (text: string) => `\ufeff${text.replaceAll('\n', '\r\n')}`],
])('each use of a name leads to its definition, in %s', async (_, save) => {
  const files = Object.fromEntries(Object.entries(FILES).map(([path, text]) => [path, save(text)]));
  const { outputs } = (await aditJson(['symbols', '--repo', writeFiles(folder(), files)])).json;
  const found = outputs.references.map(({ path, line, start_byte, end_byte, target, target_line, evidence }) => {
    const written = Buffer.from(files[path]!).toString('utf8', start_byte, end_byte);
    return `${path}:${line} ${written} ${basename(target)}:${target_line}${evidence === 'inferred' ? '?' : ''}`;
  });
  expect(found.sort()).toEqual(STATED.toSorted());
});
