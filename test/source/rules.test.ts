import { expect, test } from 'vitest';
import { runWorkload } from '../../lib/index.js';
import { adit, aditJson, folder, git, howNodesRan, repository, writeFiles } from '../support/rig.js';

const CONFIG = '.adit/config.yaml';
const RULES = `rules:
  - { id: ui-not-db, from: "ui/**", not_to: "db/**", because: Ask the service. }
  - { id: no-cycles, acyclic: "lib/**" }
`;
const CODE = { 'db/a.js': '', 'lib/a.js': '', 'ui/old.js': "import '../db/a.js'\n" };

test('only a new break fails, with its rule, file and line in every format, and is work', async () => {
  const { path: cwd } = await repository({
    commits: [{ write: { ...CODE, [CONFIG]: RULES }, label: 'start' }],
    work_tree: { unstaged: {} },
  });
  const options = { cwd, env: { ADIT_STORE: folder() } };
  const since = ['rules', '--fail', '--base', 'start'];
  expect(await adit(since, options)).toMatchObject({ status: 0, stdout: expect.stringContaining('1 break that was') });

  writeFiles(cwd, { 'ui/new.js': "\nimport '../db/a.js'\n" });
  const message = 'ui/new.js must not import db/a.js (rule ui-not-db). Ask the service.';
  expect(await adit([...since, '--format', 'github'], options)).toMatchObject({
    status: 2,
    stdout: `::warning file=ui/new.js,line=2,title=adit ui-not-db::${message}\n`,
  });
  const [sarif] = JSON.parse((await adit([...since, '--format', 'sarif'], options)).stdout).runs;
  expect(sarif.tool.driver.rules).toMatchObject([{ id: 'ui-not-db' }]);
  expect(sarif.results).toMatchObject([
    { ruleId: 'ui-not-db', locations: [{ physicalLocation: { region: { startLine: 2 } } }] },
  ]);
  const { json } = await aditJson(['frontier'], options);
  expect(JSON.stringify(json)).toContain('ui/new.js imports db/a.js, which breaks the rule ui-not-db.');

  git(cwd, 'add -A');
  git(cwd, 'commit -qm new');
  writeFiles(cwd, { 'ui/new.js': '' });
  const { run } = await runWorkload('rules', { repo: cwd, store: false, parameters: { rev: 'HEAD', base: 'start' } });
  expect(run.outputs.violations).toMatchObject([{ path: 'ui/new.js', line: 2 }]);
});

test.each([
  ['{ from: a, not_to: b }', '2:5: "id" is missing'],
  ['{ id: x, from: a }', '2:5: the rule "x" has no "not_to"'],
  ['{ id: x, not_to: a }', '2:5: the rule "x" has no "from"'],
  ['{ id: x, from: a, to: b }', '2:23: unknown key "to"'],
  ['{ id: x, acyclic: a, not_to: b }', '2:34: a rule cannot have both'],
  ['{ id: x, acyclic: true }', '2:23: expected a list or text'],
  ['{ id: x, acyclic: [] }', '2:14: this must not be empty'],
  ['{ id: x, acyclic: "" }', '2:23: "" is not valid here'],
  ['{ id: x, acyclic: [a, "{b,c"] }', '2:27: the glob "{b,c" lacks a "}"'],
  ["{ id: x, acyclic: 'src\\ui' }", '2:23: the glob "src\\ui" has a \\ between folders'],
  ['{ id: x, acyclic: a }\n  - { id: x, acyclic: b }', '3:11: two rules have the id "x"'],
])('the rule %s is a located error', async (rule, problem) => {
  const repo = writeFiles(folder(), { [CONFIG]: `rules:\n  - ${rule}\n` });
  await expect(runWorkload('rules', { repo, store: false })).rejects.toThrow(`config.yaml:${problem}`);
});

test('a changed rule leaves the history and the parse cached', async () => {
  const { path: repo } = await repository({ commits: [{ write: CODE }], work_tree: { unstaged: { [CONFIG]: RULES } } });
  const options = { repo, store: folder() };
  await runWorkload('hotspots', options);
  await runWorkload('rules', options);
  writeFiles(repo, { [CONFIG]: RULES.replace('db/**', 'lib/**') });
  expect(Object.values(howNodesRan(await runWorkload('hotspots', options)))).not.toContain('computed');
  expect(howNodesRan(await runWorkload('rules', options))).toMatchObject({
    rules_parse: 'reused',
    rules_link: 'reused',
    rules_check: 'computed',
  });
});
