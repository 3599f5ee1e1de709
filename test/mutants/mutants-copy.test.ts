import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync, linkSync, mkdirSync, readFileSync, symlinkSync, truncateSync, utimesSync } from 'node:fs';
import { join, relative } from 'node:path';
import { describe, expect, test } from 'vitest';
import { contents, MUTANT, observe, project } from '../support/mutants.js';
import { adit, CLI, folder, git, writeFiles } from '../support/rig.js';

const BOTH_SOURCES = [[[]], [['--rev', 'HEAD']]];
const shell = (cwd, command, env = {}) =>
  execFileSync('sh', ['-ec', command], { cwd, env: { ...process.env, ...env }, encoding: 'utf8', stdio: 'pipe' });
const works = (command) => spawnSync('sh', ['-c', command]).status === 0;
const commitAll = (cwd) => [git(cwd, 'add -A'), git(cwd, 'commit -m more')];
const manifest = (verified, mutants = [MUTANT]) => JSON.stringify({ verified, mutants });

/** It passes only if each write can be read back, and the mutant is not what was written. */
const overwrite = (paths) =>
  `for to in ${paths.join(' ')}; do cat lib/a > "$to" && grep good "$to" || bad=1; done; test -z "$bad"`;

test.each(BOTH_SOURCES)('no write to a package, or through any link, leaves the copy %j', async (flags) => {
  const packages = [
    ...['node_modules/gen/index.js', 'node_modules/@s/p/node_modules/deep/x', 'node_modules/coverage/target/x'],
    ...['node_modules/.pnpm/p@1/node_modules/p/x', 'lib/node_modules/n/x', 'vendor/v/x', 'env/lib/x'],
  ];
  const links = ['absolute', 'climbing', 'folder/x', 'folder/back', 'dangling', 'own/b', 'aliased/b'];
  const linkedPackages = ['p/x', 'linked/x', 'linked/../node_modules/hoisted/x', 'hard'].map(
    (it) => `node_modules/${it}`,
  );
  const cwd = await project(overwrite([...packages, ...links, ...linkedPackages]), {
    ...Object.fromEntries(packages.map((path) => [path, 'mine'])),
    'go.mod': '',
    'env/pyvenv.cfg': '',
    'lib/b': 'mine',
    '.gitignore': 'node_modules\nvendor\nenv\n',
  });
  const outside = writeFiles(folder(), { a: 'mine', b: 'mine', hard: 'mine', 'folder/x': 'mine' });
  writeFiles(outside, { 'mono/linked/x': 'mine', 'mono/node_modules/hoisted/x': 'mine' });
  const link = (to, name) => symlinkSync(to, join(cwd, name));
  symlinkSync(cwd, join(outside, 'alias'));
  symlinkSync(join(cwd, 'lib/b'), join(outside, 'folder/back'));
  link(join(outside, 'a'), 'absolute');
  link(relative(cwd, join(outside, 'b')), 'climbing');
  link(join(outside, 'folder'), 'folder');
  link(join(outside, 'new'), 'dangling');
  link(join(cwd, 'lib'), 'own');
  link(join(outside, 'alias/lib'), 'aliased');
  link('..', 'parent');
  link('loop', 'loop');
  link('.pnpm/p@1/node_modules/p', 'node_modules/p');
  link(join(outside, 'mono/linked'), 'node_modules/linked');
  linkSync(join(outside, 'hard'), join(cwd, 'node_modules/hard'));
  commitAll(cwd);
  const before = contents(cwd, outside);
  expect(await observe(cwd, flags)).toEqual(['caught']);
  expect(contents(cwd, outside)).toEqual(before);
});

test('variables, generated scripts and the command itself lead to the copy, also from a hook', async () => {
  const outside = writeFiles(folder(), { 'env/pyvenv.cfg': '', 'modules/x': 'mine', 'python/x': 'mine' });
  const cwd = await project('', { 'out/x': 'mine' });
  symlinkSync(cwd, join(outside, 'alias'));
  writeFiles(cwd, { 'out/CMakeFiles/build.make': `cp lib/a ${cwd}/out/x`, 'node_modules/p/route': cwd });
  const env = {
    VIRTUAL_ENV: join(outside, 'env'),
    NODE_PATH: join(outside, 'modules'),
    PYTHONPATH: join(outside, 'python'),
    MY_OUT: join(outside, 'alias/out'),
    MY_FLAGS: `--out=${cwd}/out`,
    INIT_CWD: cwd,
    OLDPWD: cwd,
    GIT_DIR: join(cwd, '.git'),
    GIT_WORK_TREE: cwd,
    CARGO_TARGET_DIR: outside,
  };
  const targets = [
    '$VIRTUAL_ENV',
    '$NODE_PATH',
    `\${PYTHONPATH##*:}`,
    '$MY_OUT',
    `\${MY_FLAGS#*=}`,
    '$PWD',
    `${cwd}/out`,
  ];
  const unset = ['INIT_CWD', 'OLDPWD', 'CARGO_TARGET_DIR'].map((name) => `\${${name}:-.}`);
  const command = [
    'git clean -fdx 2> /dev/stdout',
    'sh out/CMakeFiles/build.make',
    'grep -q adit-copy node_modules/p/route && exit 1',
    overwrite([...targets, ...unset].map((it) => `${it}/x`)),
  ].join('; ');
  const before = contents(cwd, outside);
  expect(await observe(cwd, ['--command', command], env)).toEqual(['caught']);
  expect(contents(cwd, outside)).toEqual(before);
});

test('each mutant starts from the files that its baseline passed on', async () => {
  const files = ['out/built', 'out/made', 'node_modules/p/x', 'node_modules/.bin/p', 'node_modules/q/x'];
  const isClean = `test "$(cat ${files.join(' ')})" = 12334 && test out/old -ot out/built`;
  const litter = 'mkdir junk "$TMPDIR/junk"';
  const damage =
    'for it in out/* node_modules/p/x; do cp lib/a $it; done; rm -r node_modules/.bin node_modules/q; exit 1';
  const mutants = ['bad', 'fine'].map((id) => ({ ...MUTANT, id, replacement: id }));
  const command = `${isClean} && ${litter} && if grep bad lib/a; then ${damage}; fi`;
  const cwd = await project('', {
    'm.json': manifest({ build: 'test -e out/made || printf 2 > out/made', command }, mutants),
    'out/built': '1',
    'out/old': '',
    'node_modules/p/x': '3',
    'node_modules/q/x': '4',
  });
  utimesSync(join(cwd, 'out/old'), 1, 1);
  mkdirSync(join(cwd, 'node_modules/.bin'));
  symlinkSync('../p/x', join(cwd, 'node_modules/.bin/p'));
  expect(await observe(cwd)).toEqual(['caught', 'survived']);
});

test.skipIf(process.platform !== 'linux')(
  'a process that starts its own session ends with its command (needs Linux)',
  async () => {
    const notes = join(folder(), 'pids');
    const start = `const { pid } = child_process.spawn('sleep', ['60'], { detached: true }); console.log(pid); process.exit()`;
    const cwd = await project(`node -e "${start}" >> ${notes}; grep good lib/a`);
    expect(await observe(cwd)).toEqual(['caught']);
    const pids = readFileSync(notes, 'utf8').match(/^\d+$/gm);
    const isRunning = (pid) => existsSync(`/proc/${pid}/cwd`);
    await expect.poll(() => pids.map(isRunning)).toEqual([false, false]);
  },
);

test('a work tree of over 2 GiB is refused before anything is copied', async () => {
  const cwd = await project('grep good lib/a', { 'out/huge': '' });
  truncateSync(join(cwd, 'out/huge'), 2 ** 31);
  const { status, stdout, stderr } = await adit(['mutants', 'm.json', '--allow-exec'], { cwd });
  expect([status, stdout + stderr]).toEqual([3, expect.stringContaining('passes 2 GiB')]);
  expect(await observe(cwd, ['--rev', 'HEAD'])).toEqual(['caught']);
});

test('under npm, a workspace that an installed package loads is the mutated one', async () => {
  const scripts = {
    build: 'cp lib/a node_modules/runner/built',
    test: 'runner',
    mutants: `node ${CLI} mutants m.json --allow-exec`,
  };
  const runner = writeFiles(folder(), {
    'package.json': JSON.stringify({ name: 'runner', version: '1.0.0', bin: 'run.js' }),
    'run.js': `#!/usr/bin/env node\nprocess.exit(require('fs').readFileSync(require.resolve('lib/a')).includes('good') ? 0 : 1)`,
  });
  const cwd = await project('', {
    'm.json': manifest({ build: 'npm run build', command: 'npm test' }),
    'package.json': JSON.stringify({ workspaces: ['lib'], scripts }),
    'lib/package.json': JSON.stringify({ name: 'lib', version: '1.0.0' }),
  });
  const env = { npm_config_cache: folder(), npm_config_offline: 'true', npm_config_update_notifier: 'false' };
  shell(cwd, `npm install --install-links --no-audit ${runner}`, env);
  const before = contents(cwd, runner);
  expect(shell(cwd, 'npm run mutants', env)).toContain('1 caught');
  expect(contents(cwd, runner)).toEqual(before);
});

describe('a Python environment', () => {
  const mutants = [{ ...MUTANT, file: 'src/calc/__init__.py' }];
  const SOURCES = { 'src/calc/__init__.py': 'def main():\n    assert "good" == "go" + "od"\n' };

  test.skipIf(!works('python3 -c "import ensurepip"')).each(['inside', 'outside'])(
    '%s the repository has its scripts and editable installs lead to the copy (needs python3 with venv)',
    async (where) => {
      const cwd = await project('', SOURCES);
      const sibling = writeFiles(folder(), { 'sibling.py': '' });
      const venv = join(where === 'inside' ? cwd : folder(), 'my env');
      // Installing pip is slow, so only one case has it.
      const hasPip = where === 'outside';
      shell(cwd, `python3 -m venv ${hasPip ? '' : '--without-pip'} '${venv}'`);
      const site = shell(cwd, `'${venv}/bin/python' -c 'import site; print(site.getsitepackages()[0])'`).trim();
      writeFiles(site, {
        'calc.pth': `import __editable___calc_finder\n${sibling}\n`,
        '__editable___calc_finder.py': `import sys\nsys.path.append('${cwd}/src')\n`,
        'old-1.dist-info/METADATA': 'Metadata-Version: 2.1\nName: old\nVersion: 1\n',
        'old-1.dist-info/RECORD': 'old-1.dist-info/METADATA,,\nold-1.dist-info/RECORD,,\n',
      });
      // With -I, Python ignores PYTHONPATH, so only the environment's own files can lead to the mutant.
      const check = `import calc, sibling; open(sibling.__file__, 'w').write('#'); calc.main()`;
      const command = `. "$VIRTUAL_ENV/bin/activate" && ${hasPip ? 'pip uninstall -y old' : 'true'} && python -I -c "${check}"`;
      writeFiles(cwd, { 'm.json': manifest({ command }, mutants) });
      const before = contents(cwd, venv, sibling);
      expect(await observe(cwd, [], { VIRTUAL_ENV: venv, PATH: `${venv}/bin:${process.env.PATH}` })).toEqual([
        'caught',
      ]);
      expect(contents(cwd, venv, sibling)).toEqual(before);
    },
  );

  test.skipIf(!works('uv --version && python3 --version')).each(BOTH_SOURCES)(
    "that uv syncs is the copy's own %j (needs uv and python3)",
    async (flags) => {
      const pyproject = [
        ...['[project]', 'name = "calc"', 'version = "1"', 'scripts = { calc = "calc:main" }'],
        ...['[build-system]', 'requires = ["uv_build"]', 'build-backend = "uv_build"'],
      ];
      const cwd = await project('', {
        ...SOURCES,
        'pyproject.toml': pyproject.join('\n'),
        'm.json': manifest({}, mutants),
      });
      const env = { UV_CACHE_DIR: folder(), UV_OFFLINE: '1', UV_PYTHON_DOWNLOADS: 'never' };
      shell(cwd, 'uv sync', env);
      commitAll(cwd);
      const before = contents(cwd);
      const isMoved = 'grep -q adit-copy .venv/lib/*/site-packages/calc-*/direct_url.json';
      for (const command of ['uv run calc', `${isMoved} && PYTHONPATH= .venv/bin/calc`]) {
        expect(await observe(cwd, [...flags, '--command', command], env)).toEqual(['caught']);
      }
      expect(contents(cwd)).toEqual(before);
    },
  );
});
