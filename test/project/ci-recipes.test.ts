// The CI jobs of docs/hooks-and-ci.md. Their shell steps run as they stand, and the rest is done as each service does it.
import { cpSync, existsSync, mkdirSync, readFileSync, rmSync, statSync, utimesSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { onPath } from '../../scripts/servers/process.mjs';
import { PAIRS } from '../support/checking.js';
import { blocksOf } from '../support/manual.js';
import { aditJson, CLI, folder, git, listFiles, repository, start, writeFiles } from '../support/rig.js';

const recipe = (file) => blocksOf('docs/hooks-and-ci.md').find((block) => block.file === file).text;
const WORKFLOW = '.github/workflows/adit.yml';

/** Two requests from the same base. Each changes api.js without schema.js. */
const HISTORY = [
  { write: { 'tools/adit-miner.tgz': 'The package.\n' } },
  ...PAIRS,
  { branch: 'first', from: 'main', write: ['api.js'] },
  { branch: 'second', from: 'main', write: ['api.js', 'other.js'] },
];

/** A real install needs the registry, so this `npm` only checks that the file is there, and adds the built command. */
const NPM = `#!/bin/sh
[ "$1 $2" = "install --global" ] && [ -f "$3" ] || exit 1
printf '#!/bin/sh\\nexec "%s" "%s" "$@"\\n' '${process.execPath}' '${CLI}' > "$(dirname "$0")/adit"
chmod +x "$(dirname "$0")/adit"
`;

/** Each job starts on an empty machine, at the same paths. Only the cache outlives it. */
function runner(origin) {
  const [machine, cache] = [folder(), join(folder(), 'cache')];
  const [cwd, home, bin] = ['project', 'home', 'bin'].map((name) => join(machine, name));
  const ofMachine = { HOME: home, PATH: bin + delimiter + process.env.PATH, XDG_DATA_HOME: undefined };
  return {
    cwd,
    home,
    /** Both services fetch into an empty repository, and leave HEAD detached. A depth of 0 is the whole history. */
    checkOut(ref, depth, ...otherRefs) {
      rmSync(machine, { recursive: true });
      for (const path of [cwd, home, bin]) mkdirSync(path, { recursive: true });
      writeFileSync(join(bin, 'npm'), NPM, { mode: 0o755 });
      const flags = Number(depth) > 0 ? [`--depth=${depth}`] : [];
      git(cwd, 'init -q');
      git(cwd, ['fetch', '-q', ...flags, `file://${origin}`, `+${ref}:refs/job`, ...otherRefs]);
      git(cwd, 'checkout -q --detach refs/job');
    },
    /** An archive keeps the times of files only to the second. */
    restore(path) {
      if (!existsSync(cache)) return;
      cpSync(cache, path, { recursive: true, preserveTimestamps: true });
      for (const file of listFiles(path).map((name) => join(path, name))) {
        const seconds = Math.floor(statSync(file).mtimeMs / 1000);
        utimesSync(file, seconds, seconds);
      }
    },
    save(path) {
      rmSync(cache, { recursive: true, force: true });
      cpSync(path, cache, { recursive: true, preserveTimestamps: true });
    },
    /** Gives what the steps printed, and which nodes their first review took from the cache. */
    async run(steps, variables) {
      const env = { ...ofMachine, ADIT_STORE: undefined, CI: 'true', ...variables };
      let [printed, explained] = ['', undefined];
      for (const step of steps) {
        const result = await start('sh', ['-ec', step], { cwd, env });
        expect(result, step).toMatchObject({ status: 0 });
        printed += result.stdout;
        if (step.startsWith('adit review')) explained ??= await aditJson(['runs', 'explain', 'last'], { cwd, env });
      }
      return { printed, reused: explained.json.nodes.filter(({ was }) => was === 'reused').map(({ node }) => node) };
    },
  };
}

async function gitHubJob(machine, ref) {
  const { env, steps } = parse(recipe(WORKFLOW)).jobs.review;
  const inputsOf = (action) => steps.find(({ uses }) => uses?.startsWith(`actions/${action}@`)).with;
  machine.checkOut(ref, inputsOf('checkout')['fetch-depth'] ?? 1, '+refs/heads/*:refs/remotes/origin/*');
  const { path, key, 'restore-keys': prefix } = inputsOf('cache');
  expect(key.slice(0, prefix.length)).toBe(prefix);
  const [store, summary] = [path.replace('~', machine.home), join(machine.home, 'summary')];
  machine.restore(store);
  const lines = steps.flatMap(({ run }) => run ?? []);
  const done = await machine.run(lines, { ...env, GITHUB_ACTIONS: 'true', GITHUB_STEP_SUMMARY: summary });
  machine.save(store);
  return { ...done, summary: readFileSync(summary, 'utf8') };
}

async function gitLabJob(machine, ref, base) {
  const { variables, cache, script, after_script, artifacts } = parse(recipe('.gitlab-ci.yml')).adit;
  machine.checkOut(ref, variables.GIT_DEPTH ?? 1);
  const env = { GITLAB_CI: 'true', CI_MERGE_REQUEST_DIFF_BASE_SHA: base };
  for (const [name, value] of Object.entries(variables)) env[name] = value.replace('$CI_PROJECT_DIR', machine.cwd);
  const store = join(machine.cwd, cache.paths[0]);
  machine.restore(store);
  const done = await machine.run([...script, ...after_script], env);
  machine.save(store);
  return { ...done, report: JSON.parse(readFileSync(join(machine.cwd, artifacts.reports.codequality), 'utf8')) };
}

/** The node `earlier` reads all but the end of the history, which is most of a first job's work. */
function expectHistoryReused(cold, warm) {
  expect(cold.reused).not.toContain('earlier');
  expect(warm.reused).toContain('earlier');
}

test.skipIf(process.platform !== 'linux')(
  'on GitHub, a pull request is annotated, with the cache that a push to main left (needs Linux)',
  async () => {
    const { path } = await repository(HISTORY);
    const merge = git(path, 'commit-tree first^{tree} -p main -p first -m Merge');
    git(path, `update-ref refs/pull/1/merge ${merge}`);
    const machine = runner(path);
    const cold = await gitHubJob(machine, 'refs/heads/main');
    const warm = await gitHubJob(machine, 'refs/pull/1/merge');
    expect(warm.printed).toMatch(/^::warning file=api\.js,.*schema\.js/m);
    expect(warm.summary).toContain('schema.js');
    expectHistoryReused(cold, warm);
  },
);

test('on GitLab, a merge request gets its report, with the cache that another one left', async () => {
  const { path } = await repository(HISTORY);
  const machine = runner(path);
  const base = git(path, 'rev-parse main');
  const cold = await gitLabJob(machine, 'refs/heads/first', base);
  const warm = await gitLabJob(machine, 'refs/heads/second', base);
  expect(warm.report).toMatchObject([
    { description: expect.stringContaining('schema.js'), location: { path: 'api.js' } },
  ]);
  expectHistoryReused(cold, warm);
});

if (!onPath('actionlint')) console.warn('Skipping the lint of the GitHub workflow, since actionlint is not installed.');

test.skipIf(!onPath('actionlint'))('actionlint finds nothing wrong with the GitHub workflow', async () => {
  const cwd = writeFiles(folder(), { [WORKFLOW]: recipe(WORKFLOW) });
  expect(await start('actionlint', [WORKFLOW], { cwd })).toMatchObject({ status: 0, stdout: '', stderr: '' });
});
