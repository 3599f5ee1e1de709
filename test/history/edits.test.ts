// What a commit's edits say of it: white space, cherry-picks and sweeps.
import { describe, expect, test } from 'vitest';
import { runWorkload } from '../../lib/index.js';
import { aditJson, clone, folder, git, repository, watchGit, writeFiles } from '../support/rig.js';

const [ANN, BO] = ['Ann <ann@example.com>', 'Bo <bo@example.com>'];
const outputs = async (id, repo, parameters = {}) => (await runWorkload(id, { repo, parameters })).run.outputs;
const range = (count) => Array.from({ length: count }, (_, index) => index);
const lines = (count, each = (n) => `line${n}\n`) => range(count).map(each).join('');

describe('white space and mode', () => {
  const commits = [
    { author: ANN, write: { a: lines(40), 'é b': lines(10), image: '\0' } },
    { author: BO, write: { a: lines(40, (n) => `  line${n}\n`) } },
    { author: BO, write: { a: lines(40, (n) => `  line${n}\r\n`) } },
    { author: BO, write: { a: lines(40, (n) => `  line${n}\r\n\r\n`) } },
    { author: BO, write: { a: { mode: 'executable' }, image: { mode: 'executable' } } },
    { author: BO, rename: { 'é b': 'b' }, write: { b: lines(10, (n) => (n < 2 ? ` line${n}\n` : `line${n}\n`)) } },
    { author: BO, write: { b: `if\n${lines(10, (n) => `\tline${n}\n`)}end\n` } },
  ];

  test('earn no ownership, also within a commit that has real edits', async () => {
    const { files, white_space } = await outputs('ownership', (await repository(commits)).path);
    expect(files).toMatchObject([
      { path: 'b', authors: 2, revisions: 2, main_adder: 'Ann', added: 12, deleted: 0 },
      { path: 'a', authors: 1, revisions: 1, main_author: 'Ann', added: 40, deleted: 0 },
      { path: 'image', authors: 1, added: null },
    ]);
    expect(white_space).toEqual({ changes: 6, lines: 80 + 80 + 40 + 4 + 20 });
  });

  test('are revisions still, and --all-roles brings them back', async () => {
    const { path } = await repository(commits);
    expect((await outputs('hotspots', path)).files[0]).toMatchObject({ path: 'a', revisions: 5, added: 160 });
    const { files } = await outputs('ownership', path, { all_roles: true });
    expect(files[0]).toMatchObject({ path: 'a', main_author: 'Bo', revisions: 5, added: 160 });
  });
});

describe('a cherry-pick', () => {
  const PICK = { date: '2020-01-01T00:00:00Z', message: 'Mend', write: { a: lines(30), b: lines(30) } };
  const ROOT = { write: { a: lines(20), b: lines(20) } };
  const UNDO = { message: 'Undo', write: ROOT.write };
  const copies = async (commits) => {
    const { commits: labelled } = await outputs('roles', (await repository(commits)).path);
    return labelled.filter(({ role }) => role === 'copy');
  };

  test('made by git with -x, into other surroundings, counts once and keeps the lineage of what it adds', async () => {
    const path = clone((await repository([ROOT])).path);
    git(path, 'switch -qc side');
    git(writeFiles(path, { a: lines(30), c: lines(5) }), 'add -A');
    git(path, 'commit -qm Mend');
    git(path, 'switch -q main');
    git(writeFiles(path, { a: `top\n${lines(20)}` }), 'commit -qam Top');
    git(path, 'cherry-pick -x side');
    const first = git(path, 'rev-parse --short=12 HEAD');
    git(path, 'merge -q side -m Merge');

    expect((await outputs('roles', path)).commits).toMatchObject([
      { commit: git(path, 'rev-parse side'), role: 'copy', why: expect.stringContaining(first) },
    ]);
    const { summary, receipt } = await outputs('summary', path);
    expect([summary[0].added, receipt.copy_commits]).toEqual([40 + 1 + 15, 1]);
    expect((await outputs('summary', path, { all_roles: true })).summary[0].added).toBe(40 + 1 + 30);
    const { files } = await outputs('hotspots', path);
    expect(files.find((file) => file.path === 'c')).toMatchObject({ revisions: 1, added: 5 });
  });

  test('is none if it follows a revert, or has another patch', async () => {
    const side = { branch: 'side', write: ['x'] };
    expect(await copies([ROOT, side, PICK, UNDO, PICK, { merge: ['side'] }])).toEqual([]);
    const other = { ...PICK, branch: 'side', write: { a: lines(31), b: lines(30) } };
    expect(await copies([ROOT, side, other, PICK, { merge: ['side'] }])).toEqual([]);
    const onSide = [PICK, UNDO, PICK].map((commit) => ({ ...commit, branch: 'side' }));
    expect(await copies([ROOT, side, ...onSide, PICK, { merge: ['side'] }])).toHaveLength(1);
  });

  test('is found when its original lies before the anchor, or before the window', async () => {
    const side = [
      { branch: 'side', write: ['x'] },
      { ...PICK, branch: 'side' },
    ];
    const { path } = await repository([ROOT, ...side, PICK, { write: ['y'], repeat: 300 }, { merge: ['side'] }]);
    expect((await outputs('impact', path, { paths: ['a'] })).receipt.commits_set_aside).toBe(1);
    expect((await outputs('roles', path, { window: 2 })).commits).toMatchObject([{ role: 'copy' }]);
    expect((await outputs('coupling', path, { min_support: 1 })).pairs[0]).toMatchObject({ support: 2 });
  });
});

describe('a sweep', () => {
  const code = (n) => `import { log } from 'old';\nexport function run${n}(a, b) { return log(a + ${n}, b); }\n`;
  const files = (count, edit = (text, _) => text, name = (n) => `src/f${n}.js`) =>
    Object.fromEntries(range(count).map((n) => [name(n), edit(code(n), n)]));
  const header = (text) => `// Copyright 2020 Acme. Use is governed by the licence.\n${text}`;
  const renamed = (text) => text.replaceAll('log', 'report');
  const wrapped = (text) => text.replaceAll("'", '"').replace('(a, b)', '(\n  a,\n  b,\n)');
  const template = (n) => `t${n}/main.js`;
  const newCode = lines(30, (n) => `const value${n} = compute${n}();\n`);

  test.each([
    ['wrapping and quotes', 'it only formats', { write: files(12, wrapped) }],
    ['a licence header', 'it makes the same edit', { write: { ...files(12, header), LICENSE: 'Text\n' } }],
    ['a name changed everywhere', 'it makes the same edit', { write: files(12, renamed) }],
    ['a few files, with a hint', 'it only formats', { write: files(5, wrapped), message: 'Run prettier' }],
    ['a name changed in four files', null, { write: files(4, renamed), message: 'Lint' }],
    ['a hint alone', null, { write: files(12, (text, n) => `${text}own${n}();\n`), message: 'Format' }],
    ['a number changed everywhere', null, { write: files(12, (text) => text.replace('a + ', 'a + 7')) }],
    [
      'callers that follow new code',
      null,
      { write: files(30, (text, n) => renamed(text) + (n === 17 ? newCode : '')) },
    ],
    ['templates kept in step', null, { write: files(12, renamed, template) }],
  ])('%s', async (_, why, commit) => {
    const { path } = await repository([{ write: { ...files(30), ...files(12, undefined, template) } }, commit]);
    const { commits } = await outputs('roles', path);
    expect(commits).toMatchObject(why ? [{ role: 'sweep', why: expect.stringContaining(why) }] : []);
  });

  const commits = [{ write: files(12) }, { write: files(12, header), message: 'Headers' }];

  test('is a revision and no coupling, before the anchor and after, unless the config calls it ordinary', async () => {
    const later = [{ write: ['y'], repeat: 300 }, { write: files(12, (text) => header(renamed(text))) }];
    const path = clone((await repository([...commits, ...later])).path);
    const asked = { paths: ['src/f0.js'] };
    expect((await outputs('hotspots', path, asked)).files).toMatchObject([{ revisions: 3, sum_of_coupling: 11 }]);
    expect((await outputs('coupling', path)).receipt.other_commits).toBe(2);
    expect((await outputs('impact', path, asked)).receipt.commits_set_aside).toBe(2);
    writeFiles(path, { '.adit/config.yaml': 'commits: { ordinary: { subjects: [Headers] } }\n' });
    expect((await outputs('impact', path, asked)).receipt.commits_set_aside).toBe(1);
  });

  test('is not looked for twice', async () => {
    const path = clone((await repository(commits)).path);
    const args = ['roles', '--repo', path, '--store', folder()];
    await aditJson(args);
    git(writeFiles(path, { 'src/f0.js': 'new\n' }), 'commit -qam More');
    const { env, read } = watchGit('case "$*" in *diff-tree*) tee -a "$HERE/asked" | "$GIT" "$@"; exit;; esac');
    expect((await aditJson(args, { env })).json.outputs.commits).toMatchObject([{ role: 'sweep' }]);
    expect(read('asked').filter((line) => line !== 'the end')).toEqual([git(path, 'log -1 --format=%H%x20%P')]);
  });

  test('that a blobless clone cannot check is said to be unchecked, and nothing is fetched', async () => {
    const path = clone((await repository(commits)).path, '--filter=blob:none', '--no-checkout');
    const before = git(path, 'count-objects -v');
    const { json } = await aditJson(['roles', '--repo', path]);
    expect(json.outputs.commits).toEqual([]);
    expect(json.omissions).toContainEqual(
      expect.objectContaining({ omitted_count: 1, reason: expect.stringContaining('a copy or a sweep') }),
    );
    expect(git(path, 'count-objects -v')).toBe(before);
  });
});
