import { basename } from 'node:path';
import { expect, test } from 'vitest';
import { FILES } from '../support/reference-samples.js';
import { aditJson, folder, writeFiles } from '../support/rig.js';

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

test('deep nests, long lines and thousands of namesakes overflow nothing', async () => {
  const TIMES = 6000;
  const many = (text: string) => text.repeat(TIMES);
  const numbered = (line: (n: number) => string) => Array.from({ length: TIMES }, (_, n) => line(n)).join('');
  const repo = writeFiles(folder(), {
    'lib.js': 'export function goal() {}\n',
    'nest.js': `import { goal } from './lib.js';\n${many('function f(a) { if (a) {')}goal()${many('}}')}\n`,
    'line.js': `import * as l from './lib.js';\nx = ${many('() => ')}l.goal()${many(' && a.b')};\n`,
    'classes.js': numbered((n) => `class C${n} { goal() { this.goal(); } }\n`),
    'loop.js': "export * from './loop2.js';\nimport { goal } from './loop2.js';\n",
    'loop2.js': "export * from './loop.js';\n",
  });
  const { references } = (await aditJson(['symbols', 'goal', '--repo', repo])).json.outputs;
  expect(references.filter(({ target }) => target === 'lib.js').map(({ path, line }) => [path, line])).toEqual([
    ['line.js', 2],
    ['nest.js', 1],
    ['nest.js', 2],
  ]);
  expect(references).toHaveLength(TIMES + 3);
});

test.each([
  ['shop.util.parse', 'src/shop/util.py'],
  ['util.Timer.start', 'src/shop/util.py'],
  ['com.shop.Timer', 'Timer.java'],
  ['\\Shop\\Time\\Timer', 'lib/Timer.php'],
  ['Shop\\Time\\Timer::start', 'lib/Timer.php'],
  ['crate::net::parse', 'src/net/mod.rs'],
  ['bank.util.parse', undefined],
])('%s is a name with its home before it', async (name, home) => {
  const repo = writeFiles(folder(), {
    'src/shop/util.py': 'def parse():\n    pass\nclass Timer:\n    def start(self):\n        pass\n',
    'Timer.java': 'package com.shop;\nclass Timer {}\n',
    'lib/Timer.php': '<?php\nnamespace Shop\\Time;\nclass Timer { function start() {} }\n',
    'src/net/mod.rs': 'pub fn parse() {}\n',
  });
  const { definitions } = (await aditJson(['symbols', name, '--repo', repo])).json.outputs;
  expect(definitions.map(({ path }) => path)).toEqual(home ? [home] : []);
});
