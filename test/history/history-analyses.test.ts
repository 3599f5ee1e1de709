import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { tableFromIPC } from 'apache-arrow';
import fc from 'fast-check';
import { parquetReadObjects } from 'hyparquet';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { runWorkload } from '../../lib/index.js';
import { adit, aditJson, CLI, clone, folder, git, ROOT, repository, watchGit, writeFiles } from '../support/rig.js';

const TEAM = parse(readFileSync(join(ROOT, 'fixtures/team.yaml'), 'utf8'));

test('with all roles, each count is what git log gives', async () => {
  const text = fc.array(fc.constantFrom('a\n', 'b\n', 'c\n'), { maxLength: 6 }).map((lines) => lines.join(''));
  const commit = fc.record({
    author: fc.constantFrom('Ann <a@example.com>', 'Bo <b@example.com>', 'Çy <c@example.com>'),
    write: fc.dictionary(fc.constantFrom('x', 'y', 'd/z'), text, { minKeys: 1, noNullPrototype: true }),
  });
  const property = fc.asyncProperty(fc.array(commit, { minLength: 3, maxLength: 12 }), async (commits) => {
    const { path: repo } = await repository(commits);
    const rows = async (id) => (await runWorkload(id, { repo, parameters: { all_roles: true } })).run.outputs.files;
    const [hotspots, owners] = [await rows('hotspots'), await rows('ownership')];
    expect(hotspots.map(({ path }) => path).sort()).toEqual(git(repo, 'ls-tree -r --name-only HEAD').split('\n'));
    for (const file of hotspots) {
      const log = git(repo, ['log', '--format=@%an', '--numstat', '--full-diff', '--', file.path]).split('@').slice(1);
      const changes = log.map((entry) => entry.split('\n').filter(Boolean));
      const own = changes.map((lines) => lines.find((line) => line.endsWith(`\t${file.path}`)).split('\t'));
      const sum = (numbers) => numbers.reduce((a, b) => a + Number(b), 0);
      expect(file).toMatchObject({
        revisions: log.length,
        added: sum(own.map(([added]) => added)),
        deleted: sum(own.map(([, deleted]) => deleted)),
        lines: file.added - file.deleted,
        sum_of_coupling: sum(changes.map((lines) => lines.length - 2)),
      });
      const authors = changes.map(([author]) => author);
      expect(owners.find(({ path }) => path === file.path)).toMatchObject({
        authors: new Set(authors).size,
        main_author_revisions: Math.max(...authors.map((name) => authors.filter((it) => it === name).length)),
      });
    }
  });
  await fc.assert(property, { seed: 7, numRuns: 6 });
});

test('a new commit is the only one that git is asked about, and the answer is that of an empty store', async () => {
  const path = clone((await repository(TEAM)).path);
  const args = ['churn', '--repo', path, '--store', folder()];
  await adit(args);
  git(writeFiles(path, { 'app.js': 'new\n' }), 'commit -qam More');
  const { env, read } = watchGit('case "$*" in *diff-tree*) tee -a "$HERE/asked" | "$GIT" "$@"; exit;; esac');
  const warm = await aditJson(args, { env });
  expect(read('asked').filter((line) => line !== 'the end')).toEqual([git(path, 'log -1 --format=%H%x20%P')]);
  expect(warm.stdout).toBe((await aditJson([...args, '--no-cache'])).stdout);
});

test('a blobless clone has revisions, and its lines are unknown, not zero', async () => {
  const path = clone((await repository(TEAM)).path, '--filter=blob:none', '--no-checkout');
  const { json } = await aditJson(['hotspots', '--repo', path]);
  expect(json.completeness).toBe('partial');
  expect(json.outputs.files[0]).toMatchObject({ path: 'app.js', revisions: 4, added: null, lines: null });
  expect(json.omissions.map(({ reason }) => reason).join()).toMatch(/Mailmap files.*lines were not counted/);
});

test("teams come from the config, and neither the user's git settings nor the work tree's mailmap count", async () => {
  const path = clone((await repository(TEAM)).path);
  expect((await adit(['ownership', '--teams', '--repo', path])).stderr).toContain('the config has none');
  writeFiles(path, {
    '.adit/config.yaml': 'teams:\n  Core: [ann, BOB@example.com]\n',
    '.mailmap': 'X <ann@example.com>\n',
  });
  git(path, 'config mailmap.file .mailmap');
  const { json } = await aditJson(['ownership', '--teams', '--repo', path]);
  expect(json.outputs.files[0]).toMatchObject({ path: 'app.js', authors: 1, main_author: 'Core', quiet: false });
});

test.each([[[]], [['--until', '1999-01-01']]])(
  'Parquet and Arrow hold the rows that JSON has, given %j',
  async (flags) => {
    const args = ['hotspots', '--repo', (await repository(TEAM)).path, ...flags];
    const { files } = (await aditJson(args)).json.outputs;
    const bytesOf = (format) => new Uint8Array(execFileSync(process.execPath, [CLI, ...args, '--format', format]));
    const plain = (rows) => JSON.parse(JSON.stringify(rows, (_, it) => (typeof it === 'bigint' ? Number(it) : it)));
    expect(plain(await parquetReadObjects({ file: bytesOf('parquet').buffer }))).toEqual(files);
    expect(plain(tableFromIPC(bytesOf('arrow')).toArray())).toEqual(files);
    expect(bytesOf('parquet')).toEqual(bytesOf('parquet'));
    expect((await adit([...args, '--format', 'arrow', '--select', 'receipt'])).stderr).toContain('has no rows');
  },
);
