import { readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { observe, project } from '../support/mutants.js';
import {
  adit,
  aditJson,
  edit,
  folder,
  git,
  listFiles,
  ROOT,
  repository,
  snapshot,
  writeFiles,
} from '../support/rig.js';

const MUTATED = parse(readFileSync(join(ROOT, 'fixtures/mutated.yaml'), 'utf8'));
const QUICK = ['--only', 'bound', '--only', 'empty'];

const observed = async (cwd, ...flags) => (await observe(cwd, flags))[0];

test('a survivor that was caught is exit 2 and frontier work, and --update changes only what was observed', async () => {
  const { path: cwd } = await repository(MUTATED);
  const file = join(cwd, 'mutants.json');
  const text = `\ufeff// A comment.\r\n${readFileSync(file, 'utf8').replaceAll('\n', '\r\n')}`;
  writeFileSync(file, text);
  const before = snapshot(cwd);
  expect((await adit(['mutants', 'mutants.json', '--update'], { cwd })).status).toBe(0);
  expect((await adit(['mutants', 'mutants.json', '--fail'], { cwd })).status).toBe(2);
  const { status, stderr } = await adit(['mutants', 'mutants.json', '--allow-exec', ...QUICK], { cwd });
  expect([status, snapshot(cwd)]).toEqual([2, before]);
  expect(stderr).toContain('node --test-reporter=junit count.test.cjs');
  expect((await aditJson(['frontier'], { cwd })).json.rows).toMatchObject([
    { readiness: 'ready', summary: expect.stringContaining('empty of count.cjs') },
  ]);

  // An audit observes nothing, and so resolves nothing.
  await adit(['mutants', 'mutants.json'], { cwd });
  expect((await aditJson(['frontier', '--against', 'last'], { cwd })).json).toMatchObject({
    changes: [],
    unchanged: 1,
  });

  await adit(['mutants', 'mutants.json', '--allow-exec', '--update', ...QUICK], { cwd });
  const commit = `"verified_commit": "${git(cwd, 'rev-parse HEAD')}"`;
  expect(readFileSync(file, 'utf8')).toBe(
    text
      .replace('["count.test.cjs"] }', `["count.test.cjs"], ${commit} }`)
      .replace('["Stays."]', `["Stays."], ${commit}`)
      .replace('"caught": 5, "survived": 0', '"caught": 4, "survived": 1')
      .replace('"verdict": "caught", "failing_tests": 1', '"verdict": "survived", "failing_tests": 0')
      .replace('"failing_tests": 2', '"failing_tests": 1'),
  );
  expect((await adit(['mutants', 'mutants.json', '--allow-exec', ...QUICK], { cwd })).status).toBe(0);
});

test('the copy has the dependencies, a workspace link leads to the mutant, and a build stays in it', async () => {
  const command =
    'cp lib/a out/built; mkdir -p node_modules/.cache; cp lib/a node_modules/.cache/; cat node_modules/dep/x && grep good node_modules/own/a';
  const cwd = await project(command, { 'node_modules/dep/x': 'x', 'node_modules/.cache/a': 'old', 'out/built': 'old' });
  symlinkSync(join(cwd, 'lib'), join(cwd, 'node_modules/own'));
  expect(await observed(cwd)).toBe('caught');
  expect(['out/built', 'node_modules/.cache/a', 'lib/a'].map((name) => readFileSync(join(cwd, name), 'utf8'))).toEqual([
    'old',
    'old',
    'good\n',
  ]);
  writeFiles(cwd, { 'lib/a': 'edited\n' });
  expect(
    await observed(cwd, '--rev', 'HEAD', '--command', 'cat node_modules/dep/x && grep good node_modules/own/a'),
  ).toBe('caught');
});

test('no build output is shared, whatever its name, and a name that is not UTF-8 is no obstacle', async () => {
  const outputs = ['out/vendor/a', 'node_modules/.gen/a', 'linked/a'];
  const cwd = await project(`for to in ${outputs.join(' ')}; do cp lib/a $to; done; grep good lib/a`, {
    [outputs[0]]: 'old',
    [outputs[1]]: 'old',
  });
  symlinkSync(writeFiles(folder(), { a: 'old' }), join(cwd, 'linked'));
  writeFileSync(Buffer.from(join(cwd, 'caf\xe9'), 'latin1'), '');
  expect(await observed(cwd)).toBe('caught');
  expect(outputs.map((name) => readFileSync(join(cwd, name), 'utf8'))).toEqual(['old', 'old', 'old']);
});

test('a survivor that names no test gets them all, and one whose file is never loaded is said to be', async () => {
  const cwd = await project('true');
  expect((await adit(['mutants', 'm.json', '--allow-exec'], { cwd })).stdout).toContain(
    'pass even if lib/a is nonsense',
  );
  const mutants = [['lost'], ['.gitignore'], []].map((caught_by, id) => ({
    id,
    file: 'lib/a',
    anchor: 'good',
    replacement: '',
    caught_by,
  }));
  writeFiles(cwd, {
    'm.json': JSON.stringify({ verified: { command: 'set -- {tests}; test $# = 1 || grep good lib/a' }, mutants }),
  });
  const { json } = await aditJson(['mutants', 'm.json', '--allow-exec'], { cwd });
  expect(json.outputs.mutants.map((it) => it.observed)).toEqual(['not_run', 'survived', 'caught']);
});

test('what one mutant leaves behind does not catch the next, and a JUnit file names the test', async () => {
  const xml =
    '<testsuite><testcase classname="c" name="a &amp; b"><failure/></testcase><testcase name="ok"/></testsuite>';
  const cwd = await project('', { 'report.txt': xml, other: 'x' });
  const command =
    'test ! -e junk && test -e other && { grep -q -e good -e fine lib/a || { touch junk; rm other; cp report.txt r.xml; exit 1; }; }';
  git(cwd, 'add -A');
  git(cwd, 'commit -m more');
  const mutants = ['bad', 'fine'].map((id) => ({ id, file: 'lib/a', anchor: 'good', replacement: id }));
  const manifest = join(
    writeFiles(folder(), { 'm.json': JSON.stringify({ verified: { command }, mutants }, null, 2) }),
    'm.json',
  );
  const { json, stdout } = await aditJson(['mutants', manifest, '--allow-exec', '--update'], { cwd });
  expect(json.outputs.failures).toEqual([{ position: 0, id: 'bad', test: 'c > a & b' }]);
  expect(JSON.parse(readFileSync(manifest, 'utf8')).mutants.map(({ verdict }) => verdict)).toEqual([
    'caught',
    'survived',
  ]);
  expect(stdout).not.toContain(manifest);
});

describe('a hanging mutant ends with all that it started, and its copy goes', () => {
  const hang = (notes) => `grep good lib/a || { sleep 600 & echo $! > ${notes}/pid; wait; }`;
  const isRunning = (notes) =>
    /^State:\s+[^Z\s]/m.test(
      attempt(() => readFileSync(`/proc/${readFileSync(join(notes, 'pid'), 'utf8').trim()}/status`, 'utf8')),
    );
  const attempt = (read) => {
    try {
      return read();
    } catch {
      return '';
    }
  };

  test.each(['its time limit', 'Ctrl-C'])('on %s', async (cause) => {
    const [notes, TMPDIR] = [folder(), folder()];
    const cwd = await project(hang(notes));
    const running = adit(['mutants', 'm.json', '--allow-exec', '--timeout', cause === 'Ctrl-C' ? '600' : '2'], {
      cwd,
      env: { TMPDIR },
    });
    if (cause === 'Ctrl-C') {
      await expect.poll(() => isRunning(notes), { timeout: 60_000 }).toBe(true);
      running.child.kill('SIGINT');
    }
    expect(await running).toMatchObject(
      cause === 'Ctrl-C' ? { status: 130 } : { status: 0, stdout: expect.stringContaining('1 timed out') },
    );
    await expect.poll(() => isRunning(notes), { timeout: 60_000 }).toBe(false);
    expect([listFiles(notes), readdirSync(TMPDIR), git(cwd, 'status --short')]).toEqual([['pid'], [], '?? m.json']);
  });
});

test('no config, workload, scenario, replay or explanation can make it run a command', async () => {
  const mark = join(folder(), 'ran');
  const cwd = await project(`echo >> ${mark}`);
  const run = (...args) => adit(args, { cwd });
  await run('mutants', 'm.json', '--allow-exec');
  const ran = readFileSync(mark, 'utf8');
  expect((await run('runs', 'verify', 'last', '--replay')).status).toBe(3);
  expect((await run('runs', 'explain', 'last')).stdout).toContain('is current');
  await run('frontier', '--next');

  const workload = readFileSync(join(ROOT, 'workloads/mutants.yaml'), 'utf8').replace('id: mutants', 'id: mine');
  for (const [from, to, said] of [
    ['allow_exec: $allow_exec', 'allow_exec: $fail, timeout: $allow_exec', 'only the caller can set'],
    ['  allow_exec:\n', '  allow_exec: { default: true }\n', 'cannot have a default'],
  ]) {
    writeFiles(cwd, {
      '.adit/workloads/mine.yaml': workload
        .replace(', timeout: $timeout', '')
        .replace('  timeout:\n', '')
        .replace(from, to),
    });
    expect((await run('mine', 'm.json', '--unqualified')).stderr).toContain(said);
  }
  const fixture = {
    repository: false,
    work_tree: { unstaged: { 'lib/a': 'good', 'm.json': readFileSync(join(cwd, 'm.json'), 'utf8') } },
  };
  const scenario = {
    summary: 'It.',
    fixture,
    parameters: { manifest: 'm.json', allow_exec: true },
    expect: { outputs: { regressions: [] } },
  };
  writeFiles(cwd, { '.adit/workloads/mine.yaml': workload, '.adit/scenarios/mine/it.yaml': JSON.stringify(scenario) });
  expect(await run('workloads', 'test', 'mine')).toMatchObject({
    status: 3,
    stdout: expect.stringContaining('needs --allow-exec'),
  });
  writeFiles(cwd, { '.adit/config.yaml': 'defaults: { allow_exec: true }\n' });
  expect((await run('mutants', 'm.json')).stderr).toContain('no config can set it');
  expect(readFileSync(mark, 'utf8')).toBe(ran);
  await run('workloads', 'test', 'mine', '--allow-exec');
  expect(readFileSync(mark, 'utf8')).not.toBe(ran);
});

test.each([
  ['"anchor": "i <= n", ', '', 'mutants.json:6:5: mutants.0.anchor: this is missing'],
  ['"line": 6', '"line": 6, "line": 7', 'mutants.json:7:54: "line" is given twice'],
  ['"verdict": "caught"', '"verdict": "killed"', 'mutants.0.verdict: expected one of caught, survived'],
  ['"summary"', 'summary', 'mutants.json:4:3: this is not JSON'],
])('a mistake in the manifest is placed: %s', async (from, to, said) => {
  const { path: cwd } = await repository(MUTATED);
  edit(join(cwd, 'mutants.json'), from, to);
  expect(await adit(['mutants', 'mutants.json'], { cwd })).toMatchObject({
    status: 1,
    stderr: expect.stringContaining(said),
  });
});

test('tests that pass together and fail alone stop the run, and do not pass for a catch', async () => {
  const mutant = { file: 'lib/a', anchor: 'good', replacement: 'bad', verdict: 'caught' };
  const mutants = ['first.sh', 'second.sh'].map((id) => ({ ...mutant, id, caught_by: [id] }));
  const cwd = await project('', {
    'm.json': JSON.stringify({ verified: { command: 'cat {tests} | sh' }, mutants }),
    'first.sh': 'READY=1\n',
    'second.sh': 'test "$READY"\n',
  });
  const { status, json } = await aditJson(['mutants', 'm.json', '--allow-exec'], { cwd });
  expect([status, json.nodes.find(({ refusal }) => refusal).refusal.reason]).toEqual([3, 'COMMAND_FAILED']);
});
