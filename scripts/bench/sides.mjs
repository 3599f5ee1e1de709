// The commands that the benchmark times, and the repositories that they run in.
import { fs, path, tmpdir } from 'zx';
import { grownHistory } from './histories.mjs';
import { run } from './measure.mjs';
import { functionTree, longSum, widePath, wideTree } from './sources.mjs';

/** @typedef {import('./measure.mjs').Side} Side */

export const scratch = tmpdir();
export const corpus = process.env.ADIT_CORPUS_REPOS ?? '';
export const generated = path.resolve(process.env.ADIT_BENCH_DIR ?? 'node_modules/.cache/adit-bench');
export const [vite, git] = [path.join(corpus, 'vite'), path.join(corpus, 'git')];
export const viteClone = process.env.ADIT_BENCH_VITE ?? '';
const store = path.join(scratch, 'store');
const LOG = 'log --first-parent --diff-merges=first-parent --no-renames --name-status'.split(' ');
export const CONFIG = 'packages/vite/src/node/config.ts';
export const WHOLE = ['cochange', '--window', 'all'];

/** @param {string} repo @param {string[]} args */
export const adit = (repo, args) => [process.execPath, 'dist/cli.cjs', ...args, '--repo', repo, '--store', store];
/** @param {string} repo @param {string[]} args @returns {Side} */
export const cold = (repo, args) => ({ command: adit(repo, args), before: () => fs.removeSync(store) });
/** @param {string} repo @param {string[]} args @returns {Side} */
export function warm(repo, args) {
  run(adit(repo, args));
  return { command: adit(repo, args) };
}

/** @param {string} repo */
export function cloneOf(repo) {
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
export function editedClone(repo, file) {
  const clone = cloneOf(repo);
  addLine(clone, file);
  return clone;
}

/** @param {number} files */
export const wide = (files) => wideTree(path.join(generated, `wide-${files}`), files);
/** @param {number} files */
export const checkOfWide = (files) => afterNewCommit(wide(files), ['check'], widePath(0), [widePath(1), widePath(2)]);

/** Before each run, one more commit in a clone that the store has seen. @param {string} repo @param {string[]} args */
export function afterNewCommit(repo, args, edited = '', committed = ['README.md', '.gitignore']) {
  const clone = cloneOf(repo);
  const before = () => {
    for (const file of committed) addLine(clone, file);
    commitAll(clone);
    if (edited) addLine(clone, edited);
  };
  return { ...warm(clone, args), before };
}

/** @param {number} commits */
export function checkOfGrown(commits) {
  const [edited, ...committed] = run(['git', '-C', grown(commits), 'ls-tree', '-r', '--name-only', 'HEAD']).split(
    '\n',
    3,
  );
  return afterNewCommit(grown(commits), ['check'], edited, committed);
}

/** What the documented hook does, 100 times. Gives how many MB the store grew by. @param {string} repo */
export function growthUnderTheHook(repo) {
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
export function newQuery(repo) {
  const files = run(['git', '-C', repo, 'ls-files', 'packages/vite/src/node/*.ts']).split('\n').slice(-40);
  const { command } = warm(repo, ['impact', 'package.json']);
  return { command, before: () => void command.splice(3, 1, files.pop() ?? '') };
}

/** The last argument is another each time, so that the last node runs. @param {Side} side @param {(round: number) => string} value */
export function varied({ command }, value) {
  let round = 0;
  return { command, before: () => void command.splice(command.indexOf('--repo') - 1, 1, value(++round)) };
}

/** @param {string} repo @returns {[Side, Side]} */
export function searchBesideGrep(repo) {
  const startUp = { command: adit(repo, ['--version']) };
  const search = varied(warm(repo, ['search', '--rev', 'HEAD', 'word10000,']), (round) => `word${10_000 + round},`);
  return [{ ...search, less: startUp }, { command: ['git', '-C', repo, 'grep', '-nF', 'word10000,', 'HEAD'] }];
}

/** @param {string} repo @returns {Side} */
export const numstat = (repo) => ({ command: ['git', '-C', repo, 'log', '--numstat'] });
/** @param {string} repo @returns {[Side, Side]} */
export const hotspotsBesideLog = (repo) => [cold(repo, ['hotspots']), numstat(repo)];

/** @param {Side} side @returns {Side} */
export const twice = ({ command }) => ({ command: ['sh', '-c', '"$@" && "$@"', 'sh', ...command] });
/** @param {number} files */
export const withFunctions = (files) => functionTree(path.join(generated, `functions-${files}`), files);

export const node = { command: [process.execPath, '-e', '0'] };
export const gitLog = { command: ['git', '-C', git, ...LOG] };
/** @param {number} commits */
export const grown = (commits) => grownHistory(path.join(generated, `grown-${commits}`), commits, 0.4 * commits);

/** @param {number} terms */
export const importsOfSum = (terms) =>
  cold(longSum(path.join(generated, `sum-${terms}`), terms), ['imports', '--rev', 'HEAD']);
