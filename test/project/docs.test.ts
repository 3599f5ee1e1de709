import { existsSync, readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { slug } from 'github-slugger';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { testWorkloads } from '../../lib/index.js';
import { blocksOf, readPage as read } from '../support/manual.js';
import {
  adit,
  aditOnPath,
  clone,
  folder,
  git,
  listFiles,
  ROOT,
  repository,
  start,
  writeFiles,
} from '../support/rig.js';

/** The commands in a block. In a `console` block they follow a `$`, and the rest is their output elsewhere. */
function commandsIn({ kind, text }) {
  if (kind === 'console') return text.match(/(?<=^\$ ).*/gm);
  return kind === 'sh' ? text.trim().split(/\n(?! )/) : [];
}

/** Follows a guide: writes its files, runs its commands, and looks for each `text` block in what the last one printed. */
async function follow(guide, cwd) {
  const env = { ...aditOnPath(), ADIT_STORE: folder() };
  const [opening, ...steps] = blocksOf(`docs/guides/${guide}`);
  expect(opening.kind).toBe('console');
  let printed = '';
  // The opening command may need the files that the guide goes on to write.
  for (const block of [...steps, opening]) {
    if (block.kind === 'yaml') writeFiles(cwd, { [block.file]: block.text });
    if (block.kind === 'json') expect(JSON.stringify(JSON.parse(block.text))).toContain('"mcp"');
    if (block.kind === 'text') expect(printed).toContain(block.text);
    for (const line of commandsIn(block)) {
      const { status, stdout, stderr } = await start('sh', ['-c', line], { cwd, env });
      expect(status, `${line}\n${stderr}`).toBe(Number(/# exit (\d)/.exec(line)?.[1] ?? 0));
      printed = stdout;
    }
  }
  return printed;
}

/** The guides show flask, so this has the files that they name, and a branch that renames a function. */
const LIKE_FLASK = [
  {
    write: {
      'src/flask/__init__.py': '',
      'src/flask/globals.py': 'current_app = None\n',
      'src/flask/helpers.py': 'def get_debug_flag():\n    return True\n',
      'src/flask/cli.py': 'import click\nfrom .helpers import get_debug_flag\n',
      'src/flask/json/__init__.py': 'from ..globals import current_app\n',
      'tests/test_cli.py': 'import flask.cli\n',
      'README.md': '[Gone](gone.md)\n',
    },
    message: 'Fix the start',
  },
  { write: ['src/flask/app.py', 'src/flask/sansio/blueprints.py'], repeat: 3 },
];

async function flask() {
  const path = clone((await repository(LIKE_FLASK)).path);
  for (const args of ['config user.name Test', 'config user.email test@example.com', 'checkout -b work'])
    git(path, args);
  return writeFiles(path, { 'src/flask/helpers.py': 'def debug_is_enabled():\n    return True\n' });
}

async function threeRepositories() {
  const [root, { path }] = [folder(), await repository(LIKE_FLASK)];
  for (const name of ['cobra', 'flask', 'sinatra']) git(root, ['clone', path, name]);
  return root;
}

/** For each guide, a part of what its opening command prints here. */
const GUIDES = {
  'ask-a-question.md': 'src/flask/cli.py',
  'find-your-way.md': 'A map of 9 files',
  'guard-an-architecture.md': 'json-stands-alone  src/flask/json/__init__.py:1',
  'plan-a-refactoring.md': 'get_debug_flag',
  'review-a-change.md': 'still uses "get_debug_flag"',
  'run-many-repositories.md': '6 rows from 3 of 3 repositories',
  'run-on-each-commit.md': 'Nothing has changed',
  'work-with-an-agent.md': 'tests/test_cli.py',
  'write-an-analysis.md': 'The top 3 of 7 files that match src/**',
};

test.each(readdirSync(join(ROOT, 'docs/guides')))('the guide %s works word for word', async (guide) => {
  const cwd = await (guide === 'run-many-repositories.md' ? threeRepositories() : flask());
  expect(await follow(guide, cwd)).toContain(GUIDES[guide]);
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

test('the index lists every page, and every link leads to a file and a heading', () => {
  const pages = listFiles(join(ROOT, 'docs')).filter((name) => name.endsWith('.md') && name !== 'README.md');
  for (const page of pages) expect(read('docs/README.md')).toContain(`(${page})`);
  const anchorsOf = (page) =>
    read(page)
      .match(/(?<=^#+ ).*/gm)
      .map((heading) => slug(heading));
  const linking = [
    'README.md',
    'CHANGELOG.md',
    'CONTRIBUTING.md',
    'docs/README.md',
    ...pages.map((page) => `docs/${page}`),
  ];
  for (const page of linking) {
    for (const [link, file, anchor] of read(page).matchAll(/\]\(([\w/.-]*)(?:#([\w-]+))?\)/g)) {
      const target = file ? join(dirname(page), file) : page;
      expect(existsSync(join(ROOT, target)), `${page}: ${link}`).toBe(true);
      if (anchor) expect(anchorsOf(target), `${page}: ${link}`).toContain(anchor);
    }
  }
});
