import { execFileSync } from 'node:child_process';
import { chmodSync, cpSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { runWorkload } from '../../lib/index.js';
import {
  adit,
  aditJson,
  clone,
  folder,
  git,
  ROOT,
  repository,
  snapshot,
  start,
  watchGit,
  writeFiles,
} from '../support/rig.js';

const search = async (repo, ...args) => (await aditJson(['search', '--repo', repo, ...args])).json;
const placesOf = ({ outputs }) => [...new Set(outputs.matches.map(({ path, line }) => `${path}:${line}`))];
const leftOut = ({ omissions }) => omissions.map(({ reason, omitted_count }) => `${omitted_count} ${reason}`);

test('matched lines agree with git grep, at a revision and in the work tree, and spans hold the text', async () => {
  const text = (maxLength) =>
    fc.string({ unit: fc.constantFrom('a', 'b', 'A', ' ', '.', 'é', '😀', '\n', '\t'), maxLength, size: 'max' });
  const files = Object.fromEntries(fc.sample(text(80), 30).map((content, at) => [`d${at % 3}/f${at}`, content]));
  const repo = clone((await repository([{ write: files }])).path);
  const queries = [
    ...['a', 'ab', 'é😀', '. ', '\ta', 'a.b'].map((needle) => [needle, '-F', {}]),
    ['aB', '-iF', { ignore_case: true }],
    ...['^a', 'b$', '(a|b) +A', '^$', 'x*'].map((pattern) => [pattern, '-E', { regex: true }]),
  ];
  let matched = 0;
  for (const [needle, flag, parameters] of queries) {
    const { stdout } = await start('git', ['grep', '-n', flag, '-e', needle], { cwd: repo });
    const lineCount = (path) => files[path].replace(/\n$/, '').split('\n').length * Number(files[path] !== '');
    // git also takes the end of a file for one more, empty line.
    const expected = [...stdout.matchAll(/^(.+?):(\d+):/gm)]
      .filter(([, path, line]) => line <= lineCount(path))
      .map(([, path, line]) => `${path}:${line}`);
    for (const rev of ['HEAD', undefined]) {
      const { run } = await runWorkload('search', { repo, parameters: { text: needle, rev, ...parameters } });
      expect(placesOf(run), needle).toEqual(expected);
      for (const { path, start_byte, end_byte } of flag === '-F' ? run.outputs.matches : [])
        expect(Buffer.from(files[path]).toString('utf8', start_byte, end_byte)).toBe(needle);
    }
    matched += Number(expected.length > 0);
  }
  expect(matched).toBeGreaterThan(9);
});

test("a match's link names the blob that git holds", async () => {
  const repo = clone((await repository({ object_format: 'sha256', commits: [{ write: { a: '\nx\n' } }] })).path);
  expect((await search(repo, 'x')).outputs.matches[0].link).toBe(`git-blob:${git(repo, 'rev-parse HEAD:a')}#L2`);
});

test('a pattern that would backtrack for ever is answered, and one that needs backtracking is refused', async () => {
  const repo = writeFiles(folder(), { a: `${'a'.repeat(5_000)}!\n${'a'.repeat(20_000)}\n` });
  const run = await search(repo, '--regex', '^(a+)+$');
  expect([placesOf(run), run.completeness, leftOut(run)]).toEqual([
    [],
    'truncated',
    [expect.stringMatching(/^1 Lines of over/)],
  ]);
  expect(await adit(['search', '--repo', repo, '--regex', '(a)\\1'])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('RE2'),
  });
});

test('a long line is shown in part, and cannot act on the terminal', async () => {
  const repo = writeFiles(folder(), { a: `${'é'.repeat(9_999)}\x1b[2J-needle${'é'.repeat(9_999)}` });
  const { stdout } = await adit(['search', '--repo', repo, '--', '-needle']);
  expect(stdout).toContain('\\u{1b}[2J-needle');
  expect(stdout.length).toBeLessThan(600);
});

describe('the work tree', () => {
  test('is never left through a link, and what cannot be read is counted', async () => {
    const outside = writeFiles(folder(), { secret: 'needle', inner: 'needle' });
    const repo = clone((await repository([{ write: { 'dir/inner': 'x', pipe: 'x', ok: 'needle' } }])).path);
    for (const name of ['dir', 'pipe']) rmSync(join(repo, name), { recursive: true });
    symlinkSync(outside, join(repo, 'dir'));
    symlinkSync(join(outside, 'secret'), join(repo, 'link'));
    execFileSync('mkfifo', [join(repo, 'pipe')]);
    writeFiles(repo, { binary: 'needle \0', 'nested/file': 'needle' });
    git(join(repo, 'nested'), 'init -q');
    const run = await search(repo, 'needle');
    expect([placesOf(run), run.completeness]).toEqual([['ok:1'], 'partial']);
    expect(leftOut(run)).toEqual([
      '1 Binary files (binary)',
      '1 Files that cannot be read, or are not checked out (pipe)',
      '1 Submodules and nested repositories (nested)',
      '2 Symbolic links, which are not followed (dir and more)',
    ]);
    expect((await adit(['search', 'needle', 'dir/secret', '--repo', repo])).status).toBe(1);
  });

  test('counts a file and a folder that may not be read', async () => {
    const repo = writeFiles(folder(), { shut: 'x', 'closed/a': 'x', open: 'x' });
    for (const name of ['shut', 'closed']) chmodSync(join(repo, name), 0);
    const drop = '-dac_override,-dac_read_search';
    const asRoot = process.getuid() === 0 ? ['setpriv', `--bounding-set=${drop}`, `--inh-caps=${drop}`] : [];
    const [command, ...rest] = [
      ...asRoot,
      process.execPath,
      join(ROOT, 'dist/cli.cjs'),
      'search',
      'x',
      '--format',
      'json',
    ];
    const run = JSON.parse((await start(command, rest, { cwd: repo })).stdout);
    chmodSync(join(repo, 'closed'), 0o700);
    expect([placesOf(run), leftOut(run)]).toEqual([
      ['open:1'],
      ['1 Folders that cannot be read', expect.stringContaining('(shut)')],
    ]);
  });

  test('fails the node if a file changes between being pinned and being read, and caches nothing', async () => {
    const repo = writeFiles(folder(), { a: 'needle 1' });
    // The search asks which repository it is in, for its cache key, once the files have been pinned.
    const { env } = watchGit(`case "$*" in *git-common-dir*) printf 'needle 2' > '${repo}/a';; esac`);
    const { status, json } = await aditJson(['search', 'needle', '--repo', repo], { env });
    expect([status, json.completeness, json.omissions[0].kind]).toEqual([3, 'failed', 'source_drift']);
    writeFiles(repo, { a: 'needle 1' });
    expect((await search(repo, 'needle')).outputs.lines[0].text).toBe('needle 1');
  });

  test('is not written to, takes paths from where you are, and keeps a name that is not UTF-8', async () => {
    const repo = clone((await repository([{ write: { 'bytes://sub/f%E8': 'x', top: 'x' } }])).path);
    const before = snapshot(join(repo, '.git'));
    const { json } = await aditJson(['search', 'x', '.'], { cwd: join(repo, 'sub') });
    expect(placesOf(json)).toEqual(['bytes://sub/f%E8:1']);
    expect(snapshot(join(repo, '.git'))).toEqual(before);
  });
});

test('a bare repository is read at HEAD, and a blobless one counts what it lacks', async () => {
  const { path } = await repository([{ write: { a: 'x', large: 'x'.repeat(300_000), z: 'x' } }]);
  const run = await search(clone(path, '--bare'), 'x', '--max-file-bytes', '9');
  expect([placesOf(run), run.completeness]).toEqual([['a:1', 'z:1'], 'truncated']);
  expect(leftOut(await search(clone(path, '--bare', '--filter=blob:none'), 'x'))).toEqual([
    expect.stringMatching(/^3 Files whose blobs/),
  ]);
});

test('a clone with no checkout is read at HEAD, unlike a work tree that was emptied or is new', async () => {
  const { path } = await repository([{ write: { a: 'x' } }]);
  const unchecked = clone(path, '--no-checkout');
  expect(placesOf(await search(unchecked, 'x'))).toEqual(['a:1']);
  writeFileSync(join(unchecked, 'answer.txt'), '');
  expect(placesOf(await search(unchecked, 'x'))).toEqual(['a:1']);
  // With one of its files there, it is a work tree that has lost its index.
  writeFileSync(join(unchecked, 'a'), '\nx');
  expect(placesOf(await search(unchecked, 'x'))).toEqual(['a:2']);

  const emptied = clone(path);
  git(emptied, 'rm -q a');
  expect(placesOf(await search(emptied, 'x'))).toEqual([]);
  git(emptied, 'switch -q --orphan new');
  rmSync(join(emptied, '.git/index'));
  expect(placesOf(await search(emptied, 'x'))).toEqual([]);
});

test('a clone with neither a checkout nor trees gives no answer, and fetches nothing', async () => {
  const { path } = await repository([{ write: { a: 'x' } }]);
  const treeless = clone(path, '--no-checkout', '--filter=tree:0');
  const before = snapshot(join(treeless, '.git'));
  for (const args of [['search', 'x'], ['check']])
    expect(await adit(args, { cwd: treeless })).toMatchObject({
      status: 3,
      stderr: expect.stringContaining('A partial clone needs its trees'),
    });
  expect(snapshot(join(treeless, '.git'))).toEqual(before);
});

describe('survey', () => {
  test('reads a BOM and CRLF like a clean file, fails on request, and annotates the line', async () => {
    const repo = writeFiles(folder(), {
      'README.md': '\ufeff# Title\r\n\r\n[a](#title)\r\n[b](gide.md)\r\n',
      'guide.md': '',
    });
    expect(await adit(['survey', '--repo', repo])).toMatchObject({
      status: 0,
      stdout: expect.stringMatching(/README.md:4 +gide.md.*did you mean guide.md/),
    });
    expect(await adit(['survey', '--repo', repo, '--fail', '--format', 'github'])).toMatchObject({
      status: 2,
      stdout: expect.stringMatching(/^::warning file=README.md,line=4,[^\n]+\n$/),
    });
  });

  test('gives a structural delta against an earlier survey, in which a heading can move', async () => {
    const repo = writeFiles(folder(), { 'README.md': '# A\n## Moved\n# B\n' });
    const earlier = (await aditJson(['survey', '--repo', repo])).json.run_id;
    writeFiles(repo, { 'README.md': '# A\n# B\n## Moved\n## New\n' });
    const { json } = await aditJson(['survey', '--repo', repo, '--against', 'last']);
    const { moves, nodes } = json.deltas.find(({ kind }) => kind === 'structural');
    expect(moves).toEqual([
      { node: 'heading:README.md#moved', before: 'heading:README.md#a', after: 'heading:README.md#b' },
    ]);
    expect(nodes.counts.inserted).toBe(1);
    expect((await aditJson(['runs', 'diff', earlier, 'last'])).json).toEqual(json);
  });
});

describe('imports', () => {
  test('parses a blob once, under any name, and a BOM moves only the bytes', async () => {
    const store = folder();
    const repo = writeFiles(folder(), { 'a.py': '\ufeffimport b\r\n', 'b.py': '' });
    const imports = async () => (await aditJson(['imports', '--repo', repo, '--store', store])).json.outputs.imports;
    expect(await imports()).toMatchObject([{ line: 1, start_byte: 10, end_byte: 11, target: 'b.py' }]);
    const parsed = snapshot(join(store, 'memo'));
    writeFiles(repo, { 'copy.py': readFileSync(join(repo, 'a.py')) });
    expect(await imports()).toHaveLength(2);
    expect([Object.keys(parsed).length, snapshot(join(store, 'memo'))]).toEqual([2, parsed]);
  });

  test('says that a platform lacks the grammars, and does not keep that answer for one that has them', async () => {
    const install = folder();
    cpSync(join(ROOT, 'dist'), join(install, 'dist'), { recursive: true, filter: (it) => !it.endsWith('grammars') });
    cpSync(join(ROOT, 'package.json'), join(install, 'package.json'));
    symlinkSync(join(ROOT, 'node_modules'), join(install, 'node_modules'));
    const repo = writeFiles(folder(), { 'a.kt': 'import a.B\n' });
    const args = ['imports', '--repo', repo, '--format', 'json'];
    const { stdout } = await start(process.execPath, [join(install, 'dist/cli.cjs'), ...args]);
    expect(JSON.parse(stdout)).toMatchObject({
      completeness: 'partial',
      omissions: [{ reason: expect.stringContaining('for this platform') }],
      outputs: { files: [{ state: 'no_grammar' }] },
    });
    expect((await aditJson(['imports', '--repo', repo])).json.outputs.imports).toHaveLength(1);
  });

  test('unpacks the grammars in the cache folder, and works without one', async () => {
    const repo = writeFiles(folder(), { 'a.kt': 'import a.B\n' });
    const [cache, temporary] = [folder(), folder()];
    for (const XDG_CACHE_HOME of [cache, join(repo, 'a.kt')]) {
      const env = { XDG_CACHE_HOME, TMPDIR: temporary };
      const { json } = await aditJson(['imports', '--repo', repo, '--store', folder()], { env });
      expect(json.outputs.imports).toHaveLength(1);
    }
    expect(Object.keys(snapshot(cache)).filter((name) => name.includes('lang-kotlin'))).toHaveLength(1);
    expect(readdirSync(temporary)).toEqual([]);
  });
});
