import { parse } from 'csv-parse/sync';
import markdownIt from 'markdown-it';
import { beforeAll, expect, test } from 'vitest';
import { pathToBytes } from '../../lib/index.js';
import { terminal } from '../../src/present/formats/terminal.js';
import { adit, aditJson, folder, repository } from '../support/rig.js';

const PATHS = [
  ...[
    'new\nline',
    'new\\nline',
    '"new\\nline"',
    'tab\there',
    'cr\rhere',
    'say "hi", \'ok\'',
    'a\\b',
    'a/b',
    '-rf',
    'bom',
    '\ufeffbom',
  ],
  ...['bytes://f%E8', 'bytes://f%E9', 'f%E8', 'f\ufffd', 'e\u0301', '\u00e9', 'Case', 'case', 'space ', 'space'],
  ...['\x1b[2Jesc', '\x9b2Jcsi', 'rtl\u202etxt.exe', '=1+1', "'=1+1", '+x', '@x', ' =x', 'x;=y'],
  ...[
    'a|b',
    'a\\|b',
    '`tick`',
    '<img src=x>',
    '[link](x)',
    '**bold**',
    '__init__.py',
    '&amp;',
    '~~gone~~',
    'www.example.com x',
    '{file_a}',
  ],
];
const ACTS = /(?![\n\t])[\p{Cc}\p{Bidi_Control}]/u;
const bytesOf = (path) => Buffer.from(pathToBytes(path));
const sorted = PATHS.toSorted((a, b) => Buffer.compare(bytesOf(a), bytesOf(b)));

let args;
beforeAll(async () => {
  // Each path changes with one that sorts before them all.
  const { path } = await repository(PATHS.map((name) => ({ write: ['\x01', name] })));
  args = ['cochange', '--repo', path, '--min-support', '1'];
});

test('JSON keeps every path apart, in byte order, cold, cached and exported', async () => {
  const out = folder();
  const cold = await aditJson([...args, '--out', out]);
  expect(cold.json.outputs.pairs.map(({ file_b }) => file_b)).toEqual(sorted);
  expect((await aditJson([...args, '--window', '99'])).json.outputs.pairs).toEqual(cold.json.outputs.pairs);
  expect((await adit(['runs', 'verify', out])).status).toBe(0);
});

test('CSV gives every path back, with no formula and no terminal control', async () => {
  const { stdout } = await adit([...args, '--format', 'csv']);
  const cells = parse(stdout, { columns: true }).map(({ file_b }) => file_b);
  expect(cells.map((cell) => bytesOf(cell.replace(/^'/, '')))).toEqual(sorted.map(bytesOf));
  expect(cells.filter((cell) => /^\s*[=+\-@]/.test(cell))).toEqual([]);
  expect(stdout).not.toMatch(ACTS);
});

test('the table has one distinct line a path, and nothing that acts on a terminal', async () => {
  const { stdout } = await adit(args);
  expect(new Set(stdout.split('\n\n')[1].trimEnd().split('\n').slice(1)).size).toBe(PATHS.length);
  expect(stdout).not.toMatch(ACTS);
  expect(stdout).toContain('"\\u{feff}bom"');
});

test('Markdown renders as one table of distinct plain text', async () => {
  const { stdout } = await adit([...args, '--format', 'markdown']);
  const html = markdownIt({ html: true, linkify: true }).render(stdout);
  const cells = [...html.matchAll(/<td>(.*)<\/td>\n<\/tr>/g)].map(([, cell]) =>
    cell.replace(/^<code>(.*)<\/code>$/, '$1'),
  );
  expect(new Set(cells).size).toBe(PATHS.length);
  expect(cells.filter((cell) => cell.includes('<'))).toEqual([]);
  expect(cells).toEqual(expect.arrayContaining(['a|b', 'a\\|b', '**bold**', '__init__.py', '&amp;amp;', '[link](x)']));
  expect(stdout).not.toMatch(ACTS);
});

test('on a narrow screen a row folds, and no path is cut', () => {
  const columns = [
    { label: 'N', numeric: true },
    { label: 'File', numeric: false },
    { label: 'With', numeric: false },
  ];
  const printed = terminal({ width: 20 }).print([
    { kind: 'table', columns, rows: [['1', 'src/long/name.ts', 'src/other.ts']] },
  ]);
  expect(printed).toBe('N  File\n     With\n1  src/long/name.ts\n     src/other.ts\n');
});
