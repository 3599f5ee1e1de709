import fc from 'fast-check';
import { expect, test } from 'vitest';
import { runWorkload } from '../../lib/index.js';
import { adit, clone, git, repository, writeFiles } from '../support/rig.js';

const ask = async (id, repo, parameters = {}) => (await runWorkload(id, { repo, parameters })).run.outputs;
const signed = (...contacts) => `Work\n\n${contacts.map((it) => `Co-authored-by: ${it}\n`).join('')}`;
const [ANN, BO] = ['Ann Lee <ann@x>', 'Bo Chen <bo@x>'];

test('the printed mailmap gives the same people to git and to adit, and is printed again', async () => {
  const name = fc.constantFrom('Ann', 'ann', 'Ann Lee', 'alee', 'Bo Chen', 'Bö Chen', 'Your Name', '#1', 'tidy[bot]');
  const email = fc.constantFrom(
    'ann@x',
    'Ann@x',
    'b@x',
    'c@x',
    'team@x',
    'none@none',
    '',
    '1+alee@users.noreply.github.com',
  );
  const contact = fc.tuple(name, email).map(([name, email]) => `${name} <${email}>`);
  const commit = fc.record({
    author: contact,
    message: fc.array(contact, { maxLength: 1 }).map((it) => signed(...it)),
  });
  const property = fc.asyncProperty(fc.array(commit, { minLength: 8, maxLength: 20 }), async (commits) => {
    const repo = clone((await repository([{ author: ANN }, ...commits].map((it) => ({ ...it, write: ['a'] })))).path);
    const whoIsWho = async () => (await ask('people', repo)).identities.map(({ rule, ...identity }) => identity);
    const before = await whoIsWho();
    const { stdout } = await adit(['people', '--repo', repo, '--format', 'mailmap']);
    git(writeFiles(repo, { '.mailmap': stdout }), 'add .mailmap');
    git(repo, ['commit', '-qm', 'Say who is who', '--author', ANN]);

    expect(await whoIsWho()).toEqual(before);
    const byGit = git(repo, 'check-mailmap --stdin', before.map(({ name, email }) => `${name} <${email}>\n`).join(''));
    expect(byGit.split('\n').map((line) => line.split(' <')[0])).toEqual(before.map(({ person }) => person));
    const again = (await ask('people', repo)).mailmap.map(({ line }) => `${line}\n`).join('');
    expect(again).toBe(stdout);
  });
  await fc.assert(property, { seed: 15, numRuns: 4 });
});

test('a mailmap keeps apart what the rules would join, and the config wins over it', async () => {
  const mailmap = 'Ann Lee <ann@x> Ann Lee <ann@x>\nalee <ann@x> alee <ann@x>\nJürgen Roth <j@x>\nJurgen Roth <k@x>\n';
  const authors = [ANN, 'alee <ann@x>', 'Jürgen Roth <j@x>', 'Jurgen Roth <k@x>'];
  const { path } = await repository(authors.map((author) => ({ author, write: { a: null, '.mailmap': mailmap } })));
  const repo = clone(path);
  const people = async () => (await ask('people', repo)).people.map(({ person }) => person).sort();
  expect(await people()).toEqual(['Ann Lee', 'Jurgen Roth', 'Jürgen Roth', 'alee']);
  writeFiles(repo, { '.adit/config.yaml': 'people:\n  J. Roth: [j@x, k@x]\n' });
  expect(await people()).toEqual(['Ann Lee', 'J. Roth', 'alee']);
});

test('who is who, and who is active, do not depend on the question', async () => {
  const { path } = await repository([
    { author: ANN, date: '2020-01-01', write: ['a'], repeat: 3 },
    { author: 'alee <ann@x>', date: '2021-01-01', write: ['b'] },
    { author: BO, date: '2024-01-01', message: signed('Ann Lee <lee@y>'), write: ['c'] },
  ]);
  for (const question of [{ paths: ['b'] }, { since: '2021', until: '2021' }, { window: 2 }]) {
    const { files } = await ask('ownership', path, question);
    expect(files.find((file) => file.path === 'b')).toMatchObject({ main_author: 'Ann Lee', idle: 0 });
  }
});

test("co-authors share a commit's lines, and every total stays git's", async () => {
  const message = signed('Aa Zed <z@x>', 'alee <ann@x>', 'Copilot <copilot@github.com>');
  const { path } = await repository([{ author: ANN, message, write: { a: '1\n2\n3\n' } }]);
  const { files, effort } = await ask('ownership', path);
  expect(files).toMatchObject([{ authors: 2, revisions: 1, added: 3, main_author: 'Ann Lee', main_deleter: null }]);
  expect(effort.map(({ author, revisions, added }) => [author, revisions, added])).toEqual([
    ['Aa Zed', 1, 1],
    ['Ann Lee', 1, 2],
  ]);
  expect((await ask('summary', path)).summary).toMatchObject([{ commits: 1, authors: 2, changes: 1, added: 3 }]);
  expect((await ask('hotspots', path)).files).toMatchObject([{ revisions: 1, authors: 2, added: 3 }]);
  expect((await ask('churn', path, { by: 'author' })).churn.map(({ added }) => added)).toEqual([2, 1]);
  expect((await ask('changes', path)).changes).toMatchObject([{ author: 'Ann Lee', coauthors: 'Aa Zed', added: 3 }]);
});

test("what a bot squashed is its writers' work, unless it is a bump or the config says otherwise", async () => {
  const { path } = await repository([
    { author: 'mergify[bot] <m@x>', message: signed(ANN), write: ['a', 'b'], repeat: 3 },
    { author: 'renovate[bot] <r@x>', message: signed(BO), write: ['c', 'd'], repeat: 3 },
  ]);
  const repo = clone(path);
  expect((await ask('coupling', repo)).pairs).toMatchObject([{ file_a: 'a', file_b: 'b', support: 3 }]);
  expect((await ask('ownership', repo)).main_authors).toMatchObject([{ main_author: 'Ann Lee', paths: 2 }]);
  writeFiles(repo, { '.adit/config.yaml': 'commits: { bot: { authors: [mergify] } }\n' });
  expect((await ask('coupling', repo)).pairs).toEqual([]);
  expect((await ask('ownership', repo)).bots.map(({ author }) => author)).toEqual(['mergify[bot]', 'renovate[bot]']);
});

test('a basis that is dated 2074 moves no age and no period', async () => {
  const { path } = await repository([
    { author: ANN, date: '2024-01-01', write: ['a', 'b'], repeat: 3 },
    { author: BO, date: '2074-01-01', write: ['c'] },
  ]);
  const { files, receipt } = await ask('ownership', path, { since: '6m' });
  expect(files.map(({ idle, added }) => [idle, added > 0])).toEqual(Array(3).fill([0, true]));
  expect(receipt.misdated_commits).toBe(1);
  expect((await ask('coupling', path, { since: '6m' })).pairs).toHaveLength(1);
});

test.each([
  ['EUC-JP', 'b2c3c6a3', '加藤'],
  ['Shift_JIS', '89c193a1', '加藤'],
  ['ISO-8859-1', '4af67267', 'Jörg'],
  ['no-such-encoding', '4ac3b67267', 'Jörg'],
])('a name in %s is read', async (encoding, hex, name) => {
  const { path } = await repository([{ write: ['a'] }]);
  const head = `tree ${git(path, 'rev-parse HEAD^{tree}')}\nauthor `;
  const rest = ` <k@x> 1700000000 +0000\ncommitter K <k@x> 1700000000 +0000\nencoding ${encoding}\n\nWork\n`;
  const input = Buffer.concat([Buffer.from(head), Buffer.from(hex, 'hex'), Buffer.from(rest)]);
  git(path, ['update-ref', 'HEAD', git(path, 'hash-object -w -t commit --stdin', input)]);
  expect(git(path, 'log --format=%an')).toBe(name);
  expect((await ask('ownership', path)).files).toMatchObject([{ main_author: name }]);
});
