import { expect, test } from 'vitest';
import { fill } from '../../src/kernel/documents/sentences.js';
import { checkTemplate } from '../../src/kernel/graph/templates.js';
import { checkedWorkload, WORDY_WORKLOAD } from '../support/wordy-workload.js';

const SCOPE = { n: 250, path: 'a', receipt: { rows_kept: 1 } };
const check = (template) => checkTemplate(template, ['n', 'path', 'receipt.rows_kept'], []);
const told = (error) => `${error.message}\n${error.hint}`;

test.each([
  ['{n:percnt}', /unknown style "percnt".*\nDid you mean "percent"/],
  ['{n:Percent}', /Did you mean "percent"/],
  ['{n:}', /Choose from: short, percent/],
  ['{n:percent|a|b}', /unknown style/],
  ['{n: percent}', /Did you mean "{n:percent}"/],
  ['{ path }', /Did you mean "{path}"/],
  ['{Path}', /Did you mean "{path}"/],
  ['{$path}', /Did you mean "{path}"/],
  ['{receipt.rows-kept}', /Did you mean "{receipt.rows_kept}"/],
  ['{n |file|files}', /Did you mean "{n\|file\|files}"/],
  ['{n|file}', /Write {n\|ONE\|MANY}/],
  ['{n|a|b|c}', /Write {n\|ONE\|MANY}/],
  ['{n,percent}', /is not a placeholder\nWrite {NAME}/],
  ['{Pth}', /nothing is called "Pth"\nDid you mean "path"/],
  ['{ pth }', /Did you mean "path"/],
  ['{pth:shrt}', /nothing is called "pth"/],
  ['{:percent}', /names nothing/],
  ['In {path', /is never closed/],
  ['{path) has {n}', /is never closed/],
  ['In (path} it', /is never opened\nDid you mean "{path}"/],
  ['Of n|file|files}', /is never opened/],
])('%s is a mistake', async (template, message) => {
  expect(await Promise.resolve(template).then(check).catch(told)).toMatch(message);
});

test.each([
  ['{} and { and }', '{} and { and }'],
  ['import { read } from {HOME}', 'import { read } from {HOME}'],
  ['*.{js,ts} f{1..3} x{2}', '*.{js,ts} f{1..3} x{2}'],
  ['{"a": {"n": {n}}}', '{"a": {"n": 250}}'],
  ['{ name: x, mode: y } { return 1; }', '{ name: x, mode: y } { return 1; }'],
  ['\\{path} is {path}, \\{n:percnt} {n:percent}', '{path} is a, {n:percnt} 25%'],
])('%s has braces that are text', (template, printed) => {
  check(template);
  expect(fill(template, SCOPE)).toBe(printed);
});

test.each([
  ['template', /Say/g, '"{files.count:percnt}"', /Did you mean "percent"/],
  ['title and label', /(?<=title: |label: )Old/g, '"{files.count}"', /is not a template/],
])('a mistake in each %s of a workload is placed', async (_, marks, mistake, message) => {
  const places = Array.from(WORDY_WORKLOAD.matchAll(marks), ({ index }) => index);
  expect(places.length).toBeGreaterThan(2);
  for (const at of places) {
    const before = WORDY_WORKLOAD.slice(0, at);
    const lines = before.split('\n');
    const error = await checkedWorkload(before + mistake + WORDY_WORKLOAD.slice(at + 3)).catch(told);
    expect(error).toContain(`mine.yaml:${lines.length}:${lines.at(-1).length + 1}: `);
    expect(error).toMatch(message);
  }
});
