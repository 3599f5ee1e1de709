import { existsSync, readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { testWorkloads } from '../lib/index.js';
import { blocksOf, readPage as read } from './support/manual.js';
import { adit, aditOnPath, clone, folder, git, ROOT, repository, start, writeFiles } from './support/rig.js';

/** Gives what the last command printed. */
async function follow(page, cwd, env) {
  let printed = '';
  for (const { kind, file, text } of blocksOf(page)) {
    if (kind === 'yaml') writeFiles(cwd, { [file]: text });
    if (kind === 'text') expect(printed).toContain(text);
    for (const line of kind === 'sh' ? text.trim().split('\n') : []) {
      const { status, stdout } = await start('sh', ['-c', line], { cwd, env });
      expect([line, status]).toEqual([line, Number(/# exit (\d)/.exec(line)?.[1] ?? 0)]);
      printed = stdout;
    }
  }
  return printed;
}

test('the tutorial works word for word', async () => {
  const { path } = await repository([{ write: ['src/a.js', 'notes.md'], repeat: 2 }]);
  expect(await follow('docs/guides/write-an-analysis.md', path, aditOnPath())).toContain('verifies');
});

test('so does the one from an attention row to a commit that wakes a workload', async () => {
  const path = clone((await repository([{ write: ['api/a.js', 'notes.md'] }])).path);
  for (const setting of ['user.name Test', 'user.email test@example.com']) git(path, `config ${setting}`);
  const env = { ...aditOnPath(), ADIT_STORE: folder() };
  expect(await follow('docs/guides/run-on-each-commit.md', path, env)).toContain('Nothing has changed');
});

test("the manual's own operation and fixture work", async () => {
  const catalog = writeFiles(folder(), {
    'count.ts': blocksOf('docs/reference/workloads.md').find(({ kind }) => kind === 'ts').text,
    'fixtures/manual.yaml': blocksOf('docs/reference/scenarios.md').find(({ kind }) => kind === 'yaml').text,
    'scenarios/count-rows/two.yaml': `
summary: Two rows.
fixture: manual
inputs: { rows: { columns: { n: int }, rows: [[1], [2]] } }
expect: { outputs: { total: [{ rows: 2 }] } }`,
  });
  const [outcome] = await testWorkloads('count-rows', { catalog, operations: [join(catalog, 'count.ts')] });
  expect(outcome.verdict).toBe('EQUAL');
});

test("the manual's part, map, picture and work all fit in a workload, and its configs and manifest are read", async () => {
  const yaml = (page, word) =>
    parse(blocksOf(page).find(({ kind, text }) => kind === 'yaml' && text.includes(word)).text);
  const builtIn = (id) => parse(read(`workloads/${id}.yaml`));
  const base = { schema: 'adit.workload.v1', revision: 1, summary: 'It.' };
  const workloads = {
    part: { ...base, ...yaml('docs/reference/workloads.md', 'include:') },
    uses: { ...base, ...yaml('docs/reference/workloads.md', 'uses:') },
    map: {
      ...base,
      parameters: { repos: { type: 'repositories', default: ['.'] } },
      nodes: yaml('docs/reference/workloads.md', 'map:'),
      outputs: { files: 'each.files' },
    },
    picture: { ...builtIn('hotspots'), views: yaml('docs/reference/report.md', 'pictures:') },
    owns: { ...builtIn('survey'), ...yaml('docs/reference/frontier.md', 'depends_on:') },
    work: { ...builtIn('survey'), ...yaml('docs/reference/frontier.md', 'work:') },
  };
  const { path: cwd } = await repository([{ write: ['a'] }]);
  writeFiles(cwd, {
    ...Object.fromEntries(
      Object.entries(workloads).map(([id, it]) => [`.adit/workloads/${id}.yaml`, JSON.stringify({ ...it, id })]),
    ),
    '.adit/config.yaml': JSON.stringify({
      ...yaml('docs/reference/frontier.md', 'surfaces:'),
      ...yaml('docs/reference/history.md', 'teams:'),
      ...yaml('docs/reference/watch.md', 'triggers:'),
    }),
    'mutants.json': blocksOf('docs/reference/mutants.md')[0].text,
  });
  for (const args of [
    ...Object.keys(workloads).map((id) => [id, '--unqualified']),
    ['attention'],
    ['git', 'init'],
    ['churn', '--teams'],
    ['mutants', 'mutants.json'],
  ])
    expect(await adit(args, { cwd })).toMatchObject({ status: 0, stderr: '' });
});

test('the README lists every page, and every link leads to a page and a heading', () => {
  const pages = readdirSync(join(ROOT, 'docs'))
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`);
  for (const page of pages) expect(read('README.md')).toContain(`(${page})`);
  for (const page of ['README.md', ...pages]) {
    for (const [, file, anchor] of read(page).matchAll(/\]\(([\w/.-]+\.md)(?:#([\w-]+))?\)/g)) {
      const target = join(dirname(page), file);
      expect(existsSync(join(ROOT, target)), `${page} links to ${file}`).toBe(true);
      const headings = [...read(target).matchAll(/^#+ (.*)/gm)].map(([, text]) =>
        text.toLowerCase().replaceAll(' ', '-'),
      );
      if (anchor) expect(headings).toContain(anchor);
    }
  }
});
