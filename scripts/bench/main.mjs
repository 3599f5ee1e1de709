// `npm run bench [-- WORD]`: the figures of docs/performance.md, or just the rows that have WORD in their name.
import { cpus } from 'node:os';
import { fs, path, tmpdir } from 'zx';
import { TEMPORAL } from '../servers/temporal.mjs';
import { clusterRows } from './cluster.mjs';
import { bulkHistory, grownHistory } from './histories.mjs';
import { mapRows } from './maps.mjs';
import { timeCalls } from './mcp.mjs';
import { compare, run } from './measure.mjs';
import { timeOpening } from './report.mjs';
import { functionTree, javaEstate, longSum, textTree, widePath, wideTree } from './sources.mjs';

/** @typedef {import('./measure.mjs').Side} Side */

const scratch = tmpdir();
const corpus = process.env.ADIT_CORPUS_REPOS ?? '';
const generated = path.resolve(process.env.ADIT_BENCH_DIR ?? 'node_modules/.cache/adit-bench');
const [vite, git] = [path.join(corpus, 'vite'), path.join(corpus, 'git')];
const viteClone = process.env.ADIT_BENCH_VITE ?? '';
const store = path.join(scratch, 'store');
const LOG = 'log --first-parent --diff-merges=first-parent --no-renames --name-status'.split(' ');
const CONFIG = 'packages/vite/src/node/config.ts';
const WHOLE = ['cochange', '--window', 'all'];

/** @param {string} repo @param {string[]} args */
const adit = (repo, args) => [process.execPath, 'dist/cli.cjs', ...args, '--repo', repo, '--store', store];
/** @param {string} repo @param {string[]} args @returns {Side} */
const cold = (repo, args) => ({ command: adit(repo, args), before: () => fs.removeSync(store) });
/** @param {string} repo @param {string[]} args @returns {Side} */
function warm(repo, args) {
  run(adit(repo, args));
  return { command: adit(repo, args) };
}

/** @param {string} repo */
function cloneOf(repo) {
  const clone = fs.mkdtempSync(path.join(scratch, 'clone-'));
  run(['git', 'clone', '--quiet', '--shared', repo, clone]);
  return clone;
}

/** @param {string} repo */
const commitAll = (repo) =>
  run(['git', '-C', repo, '-c', 'user.name=A', '-c', 'user.email=a@example.com', 'commit', '-qam', 'More']);

let lines = 0;
/** White space alone would be no change to judge. @param {string} repo @param {string} file */
const addLine = (repo, file) =>
  fs.appendFileSync(path.join(repo, file), `const added${++lines} = resolveConfig(root);\n`);

/** A clone with one edit. @param {string} repo @param {string} file */
function editedClone(repo, file) {
  const clone = cloneOf(repo);
  addLine(clone, file);
  return clone;
}

/** @param {number} files */
const wide = (files) => wideTree(path.join(generated, `wide-${files}`), files);
/** @param {number} files */
const checkOfWide = (files) => afterNewCommit(wide(files), ['check'], widePath(0), [widePath(1), widePath(2)]);

/** Before each run, one more commit in a clone that the store has seen. @param {string} repo @param {string[]} args */
function afterNewCommit(repo, args, edited = '', committed = ['README.md', '.gitignore']) {
  const clone = cloneOf(repo);
  const before = () => {
    for (const file of committed) addLine(clone, file);
    commitAll(clone);
    if (edited) addLine(clone, edited);
  };
  return { ...warm(clone, args), before };
}

/** @param {number} commits */
function checkOfGrown(commits) {
  const [edited, ...committed] = run(['git', '-C', grown(commits), 'ls-tree', '-r', '--name-only', 'HEAD']).split(
    '\n',
    3,
  );
  return afterNewCommit(grown(commits), ['check'], edited, committed);
}

/** What the documented hook does, 100 times. Gives how many MB the store grew by. @param {string} repo */
function growthUnderTheHook(repo) {
  const clone = cloneOf(repo);
  const files = run(['git', '-C', clone, 'ls-files', 'packages/vite/src/node/*.ts']).split('\n');
  const megabytes = () => Number.parseInt(run(['du', '-sk', store]), 10) / 1_024;
  fs.removeSync(store);
  run(adit(clone, ['check']));
  const before = megabytes();
  for (const file of files.slice(0, 100)) {
    addLine(clone, file);
    run(['git', '-C', clone, 'add', file]);
    run(adit(clone, ['check', '--hook']));
    commitAll(clone);
  }
  return megabytes() - before;
}

/** A warm store, and before each run a file that it has not been asked about. @param {string} repo */
function newQuery(repo) {
  const files = run(['git', '-C', repo, 'ls-files', 'packages/vite/src/node/*.ts']).split('\n').slice(-40);
  const { command } = warm(repo, ['impact', 'package.json']);
  return { command, before: () => void command.splice(3, 1, files.pop() ?? '') };
}

/** The last argument is another each time, so that the last node runs. @param {Side} side @param {(round: number) => string} value */
function varied({ command }, value) {
  let round = 0;
  return { command, before: () => void command.splice(command.indexOf('--repo') - 1, 1, value(++round)) };
}

/** @param {string} repo @returns {[Side, Side]} */
function searchBesideGrep(repo) {
  const startUp = { command: adit(repo, ['--version']) };
  const search = varied(warm(repo, ['search', '--rev', 'HEAD', 'word10000,']), (round) => `word${10_000 + round},`);
  return [{ ...search, less: startUp }, { command: ['git', '-C', repo, 'grep', '-nF', 'word10000,', 'HEAD'] }];
}

/** @param {string} repo @returns {Side} */
const numstat = (repo) => ({ command: ['git', '-C', repo, 'log', '--numstat'] });
/** @param {string} repo @returns {[Side, Side]} */
const hotspotsBesideLog = (repo) => [cold(repo, ['hotspots']), numstat(repo)];

/** @param {Side} side @returns {Side} */
const twice = ({ command }) => ({ command: ['sh', '-c', '"$@" && "$@"', 'sh', ...command] });
/** @param {number} files */
const withFunctions = (files) => functionTree(path.join(generated, `functions-${files}`), files);

const node = { command: [process.execPath, '-e', '0'] };
const gitLog = { command: ['git', '-C', git, ...LOG] };
/** @param {number} commits */
const grown = (commits) => grownHistory(path.join(generated, `grown-${commits}`), commits, 0.4 * commits);

/** @param {number} terms */
const importsOfSum = (terms) =>
  cold(longSum(path.join(generated, `sum-${terms}`), terms), ['imports', '--rev', 'HEAD']);

/** Name, what it is beside, the highest ratio that meets the target, rounds, and the two sides.
 * @type {[string, string, number | undefined, number, () => [Side, Side]][]} */
const ROWS = [
  [
    'vite, 500 events, empty store',
    'two git processes a commit',
    0.1,
    5,
    () => [cold(vite, ['cochange']), { command: [process.execPath, 'scripts/bench/per-commit.mjs', vite] }],
  ],
  ['git, whole history, empty store', 'git log', 1.1, 7, () => [cold(git, WHOLE), gitLog]],
  ['git, whole history, one new commit', 'git log', 0.3, 7, () => [afterNewCommit(git, WHOLE), gitLog]],
  ['vite, 500 events, repeated', 'node -e 0', 4, 21, () => [warm(vite, ['cochange']), node]],
  ['git, whole history, repeated', 'node -e 0', 4, 21, () => [warm(git, WHOLE), node]],
  [
    'generated 250,000 commits, empty store',
    'a tenth of the size',
    12,
    3,
    () => [cold(grown(250_000), WHOLE), cold(grown(25_000), WHOLE)],
  ],
  ['generated 250,000 commits, repeated', 'node -e 0', 4, 21, () => [warm(grown(250_000), WHOLE), node]],
  [
    'generated 20,000-file commit, empty store',
    'node -e 0',
    undefined,
    7,
    () => [cold(bulkHistory(path.join(generated, 'bulk')), WHOLE), node],
  ],
  ['vite, impact, a new query', 'node -e 0', 10, 11, () => [newQuery(vite), node]],
  ['vite, impact, repeated', 'node -e 0', 4, 21, () => [warm(vite, ['impact', 'package.json']), node]],
  [
    'clone of vite, check, one new commit',
    'node -e 0',
    25,
    11,
    () => [afterNewCommit(viteClone, ['check'], CONFIG), node],
  ],
  [
    'clone of vite, check, empty store',
    'git log --numstat',
    2,
    3,
    () => [cold(editedClone(viteClone, CONFIG), ['check']), numstat(viteClone)],
  ],
  [
    'generated 100,000 files, check, one new commit',
    'a tenth of the size',
    undefined,
    7,
    () => [checkOfWide(100_000), checkOfWide(10_000)],
  ],
  [
    'generated 100,000 files, check, empty store',
    'a tenth of the size',
    12,
    1,
    () => [
      cold(editedClone(wide(100_000), widePath(0)), ['check']),
      cold(editedClone(wide(10_000), widePath(0)), ['check']),
    ],
  ],
  ['vite, hotspots, empty store', 'git log --numstat', 1.2, 7, () => hotspotsBesideLog(vite)],
  ['clone of vite, hotspots, empty store', 'git log --numstat', 1.2, 3, () => hotspotsBesideLog(viteClone)],
  [
    'clone of vite, hotspots --since 6m, empty store',
    'its whole history',
    0.35,
    3,
    () => [cold(viteClone, ['hotspots', '--since', '6m']), cold(viteClone, ['hotspots'])],
  ],
  [
    'clone of vite, functions, empty store',
    'git log --numstat',
    2,
    3,
    () => [cold(viteClone, ['functions']), numstat(viteClone)],
  ],
  [
    'clone of vite, functions, one new commit',
    'twice git log --numstat',
    0.2,
    5,
    () => [afterNewCommit(viteClone, ['functions'], '', [CONFIG]), twice(numstat(viteClone))],
  ],
  [
    'generated 20,000 files, functions, empty store',
    'a tenth of the size',
    12,
    3,
    () => [cold(withFunctions(20_000), ['functions']), cold(withFunctions(2_000), ['functions'])],
  ],
  ['clone of vite, impact, empty store', 'node -e 0', undefined, 5, () => [cold(viteClone, ['impact', CONFIG]), node]],
  [
    'generated 200,000 commits, check, one new commit',
    'a tenth of the size',
    2.5,
    11,
    () => [checkOfGrown(200_000), checkOfGrown(20_000)],
  ],
  ['clone of vite, imports, empty store', 'node -e 0', undefined, 5, () => [cold(viteClone, ['imports']), node]],
  ['clone of vite, backtest, empty store', 'node -e 0', undefined, 1, () => [cold(viteClone, ['backtest']), node]],
  [
    'generated 5,000 files, search, less start-up',
    'git grep',
    3,
    11,
    () => searchBesideGrep(textTree(path.join(generated, 'text'))),
  ],
  [
    'generated sum of 100,000 terms, imports',
    'a tenth of the size',
    12,
    3,
    () => [importsOfSum(100_000), importsOfSum(10_000)],
  ],
  [
    'generated estate of 60 layers, indexed',
    'node -e 0',
    undefined,
    3,
    () => [
      varied(warm('.', ['estate', ...javaEstate(path.join(generated, 'estate'), 60), '--top', '100']), (round) =>
        String(100 + round),
      ),
      node,
    ],
  ],
];

/** What is not a whole process: its name, its target, and its time with a remark.
 * @type {[string, number, () => Promise<[number, string]>][]} */
const TIMED = [
  [
    'vite, impact over MCP, repeated',
    50,
    async () => [await timeCalls(adit(vite, ['mcp']), 'impact', { paths: ['package.json'] }, 51), ''],
  ],
  [
    'git, opening the report',
    2_000,
    async () => {
      const file = path.join(scratch, 'report.html');
      run(adit(git, ['report', '-o', file]));
      return [await timeOpening(file, 5), ` of ${(fs.statSync(file).size / 1e6).toFixed(1)} MB`];
    },
  ],
];

fs.ensureDirSync(generated);
console.log(`${cpus().length} x ${cpus()[0]?.model}, Node ${process.version}, ${run(['git', '--version'])}\n`);
console.log('| Work | Time | Peak memory | Beside | Ratio (range) | Target |\n|---|--:|--:|---|--:|---|');
try {
  for (const [name, beside, target, rounds, sides] of ROWS.filter(([name]) => name.includes(process.argv[2] ?? ''))) {
    const needed = name.startsWith('clone') ? 'ADIT_BENCH_VITE' : 'ADIT_CORPUS_REPOS';
    if (!process.env[needed] && !name.startsWith('generated')) {
      console.error(`Skipping "${name}": set ${needed}.`);
      continue;
    }
    const { aditMs, besideMs, ratio, range, mb } = compare(...sides(), rounds, scratch);
    const [shown, ...ends] = [ratio, ...range].map((value) => value.toPrecision(3));
    const verdict = target === undefined ? '' : `${target}: ${ratio <= target ? 'met' : 'missed'}`;
    const cells = [name, `${Math.round(aditMs)} ms`, `${Math.round(mb)} MB`, `${beside}, ${Math.round(besideMs)} ms`];
    console.log(`| ${cells.join(' | ')} | ${shown} (${ends.join(' to ')}) | ${verdict} |`);
  }
  for (const [name, mostMs, measure] of TIMED.filter(([name]) => corpus && name.includes(process.argv[2] ?? ''))) {
    const [ms, remark] = await measure();
    console.log(`| ${name}${remark} | ${Math.round(ms)} ms | | | | ${mostMs} ms: ${ms < mostMs ? 'met' : 'missed'} |`);
  }
  for await (const cells of mapRows(generated, scratch, viteClone, process.argv[2] ?? ''))
    console.log(`| ${cells.join(' | ')} |`);
  if (!TEMPORAL) console.error('Skipping the cluster: put temporal on PATH.');
  else
    for await (const cells of clusterRows(generated, scratch, process.argv[2] ?? ''))
      console.log(`| ${cells.join(' | ')} |`);
  const growth = 'clone of vite, store growth in 100 rounds of check and a commit';
  if (viteClone && growth.includes(process.argv[2] ?? '')) {
    const mb = growthUnderTheHook(viteClone);
    console.log(`| ${growth} | | | | ${mb.toFixed(1)} MB | 20 MB: ${mb < 20 ? 'met' : 'missed'} |`);
  }
} finally {
  fs.removeSync(scratch);
}
