import { writeFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { runWorkload } from '../../lib/index.js';
import { expressionFor } from '../../operations/source/rg-search/expression.js';
import { expectToQualify } from '../support/qualify.js';
import { folder, git, writeFiles } from '../support/rig.js';
import { RG } from '../support/ripgrep.js';

if (!RG) console.warn('Skipping the tests of the real ripgrep: install it to run them.');

const SEED = Number(process.env.ADIT_SEED ?? 21);
const SEARCHES = Number(process.env.ADIT_SEARCHES ?? 30);

/** How many rows both engines gave. */
async function compare(repo, parameters, limits = undefined) {
  const answers = [];
  for (const engine of ['built-in', 'rg']) {
    const { run } = await runWorkload('search', { repo, parameters: { ...parameters, engine }, limits, store: false });
    answers.push({ outputs: run.outputs, omissions: run.omissions, completeness: run.completeness });
  }
  expect(answers[1], JSON.stringify(parameters)).toEqual(answers[0]);
  return answers[1].outputs.matches.length;
}

describe.skipIf(!RG)('ripgrep gives the same rows', () => {
  test.each(['rg-search', 'search'])('in the scenarios of %s', expectToQualify);

  test('for odd files, in the work tree and at a revision', async () => {
    const repo = writeFiles(folder(), {
      bom: '\ufeffaaa\r\nend\r',
      '.hidden/.file': 'aaa',
      '.gitignore': 'ignored\n',
      '.ignore': 'bom\n',
      ignored: 'aaa\n',
      binary: 'aaa\0',
      'late-nul': `${'\n'.repeat(9_000)}\0aaa\n`,
      latin1: Buffer.from('\xe9aaa\xff\n', 'latin1'),
      'like-utf16': Buffer.from('\xff\xfeaaa\n', 'latin1'),
      '-a "b"\n*': 'AAA\n',
      empty: '',
      long: `${'x'.repeat(20_000)}aaa\n`,
    });
    writeFileSync(Buffer.from(`${repo}/\xff`, 'latin1'), 'aaa\n');
    for (const command of ['init -q', 'add -A', 'commit -qm all']) git(repo, command);
    writeFiles(repo, { untracked: 'aa' });
    expect(await compare(repo, { text: 'aa', context: 1 })).toBe(15);
    expect(await compare(repo, { text: 'aa', rev: 'HEAD', ignore_case: true })).toBe(16);
    expect(await compare(repo, { text: '^.?a+.?$|d$', regex: true, rev: 'HEAD' })).toBe(7);
    expect(await compare(repo, { text: '\ufeffa' })).toBe(1);
    expect(await compare(repo, { text: '\r' })).toBe(2);
    expect(await compare(repo, { text: '[^\\s\\S]|[\\n]', regex: true })).toBe(0);
    expect(await compare(repo, { text: '\\b^aaa$', regex: true })).toBe(3);
    expect(await compare(repo, { text: '--absent' })).toBe(0);
    expect(await compare(repo, { text: 'aa' }, { max_matches: 3 })).toBe(3);
  });

  test('for any text and any expression', { timeout: 600_000 }, async () => {
    const letters = [
      ...'abkAS_1 \t\f\v.&-[]{~é😀ß',
      '\u212a',
      '\u017f',
      'É',
      '\u0390',
      '\u1fd3',
      '\ufeff',
      '\ufffd',
      '\r',
    ];
    const pieces = [...letters, '\n', '\n', '\r\n']
      .map((it) => Buffer.from(it))
      .concat(Buffer.of(0xe9), Buffer.of(0xf0, 0x9f));
    const content = fc.array(fc.constantFrom(...pieces), { maxLength: 40, size: 'max' }).map((it) => Buffer.concat(it));
    const files = fc.sample(content, { seed: SEED, numRuns: 60 }).map((bytes, at) => [`f${at}`, bytes]);
    const repo = writeFiles(folder(), Object.fromEntries(files));

    const some = (part, maxLength) => fc.array(part, { minLength: 1, maxLength }).map((parts) => parts.join(''));
    const member = fc.constantFrom(
      ...'a k é \u0390 a-k à-ÿ && ~~ [ \\] \\w \\S \\d \\- [:upper:] [:^alpha:]'.split(' '),
    );
    const atom = fc.oneof(
      fc.constantFrom(
        ...'a b k s é \u0390 😀 . \\. \\w \\W \\s \\S \\d \\D \\r \\x41 \\x{fffd} \\& ] {,} []a] [a-]'.split(' '),
      ),
      fc.tuple(fc.constantFrom('[', '[^'), some(member, 3)).map(([open, members]) => `${open}${members}]`),
    );
    const term = fc.oneof(
      {
        weight: 3,
        arbitrary: fc.tuple(atom, fc.constantFrom('', '', '', '*', '+', '?', '+?', '{2}')).map((it) => it.join('')),
      },
      { weight: 1, arbitrary: fc.constantFrom(...'^ $ \\b \\B \\A \\z (?i) (?-i) (?s) (?-m) |'.split(' ')) },
    );
    const group = fc.tuple(fc.constantFrom('(', '(?:', '(?i:', '(?s-i:'), some(term, 2)).map((it) => `${it.join('')})`);
    const search = fc.oneof(
      { weight: 1, arbitrary: fc.record({ text: some(fc.constantFrom(...letters), 2), ignore_case: fc.boolean() }) },
      {
        weight: 3,
        arbitrary: fc.record({
          text: some(fc.oneof(term, term, group), 3),
          ignore_case: fc.boolean(),
          regex: fc.constant(true),
        }),
      },
    );
    let matched = 0;
    for (const parameters of fc.sample(search, { seed: SEED, numRuns: SEARCHES }))
      matched += Number((await compare(repo, parameters)) > 0);
    expect(matched).toBeGreaterThan(SEARCHES / 2);
  });
});

test.each([
  ['[\\p{Greek}]', 'Unicode classes'],
  ['\\Qa.b\\E', 'no such escape'],
  ['\\101', 'no such escape'],
  ['a\\n', 'a line feed'],
  ['\\x{d800}', 'surrogate'],
])('%s is refused', (text, cause) => {
  expect(() => expressionFor({ text, regex: true, ignore_case: false })).toThrow(cause);
});
