// The figures of docs/reference/accuracy.md. Each clone is scored by a build whose model was trained without it.
import { execFile } from 'node:child_process';
import { availableParallelism } from 'node:os';
import { parseArgs, promisify } from 'node:util';
import pLimit from 'p-limit';
import { fs, path } from 'zx';

const FOLDS = 5;
const run = promisify(execFile);

const [clones = '', work = ''] = parseArgs({ allowPositionals: true }).positionals.map((it) => path.resolve(it));
if (!work) throw new Error('Usage: npm run evaluate -- CLONES WORK. What is in the folder WORK already is used again.');

/** @type {string[]} */
const names = fs.readdirSync(clones).sort();
/** @type {{ repo: string, commit: string, forgotten: string[], kind: string }[]} */
const cases = fs
  .readFileSync('scripts/train/omissions.jsonl', 'utf8')
  .trim()
  .split('\n')
  .map((/** @type {string} */ line) => JSON.parse(line));

/** Builds a copy of this checkout, with a model that has not seen one fold. @param {number} fold */
async function buildWithout(fold) {
  const cwd = path.join(work, `fold-${fold}`);
  if (fs.existsSync(path.join(cwd, 'dist/cli.cjs'))) return;
  const tracked = (await run('git', ['ls-files'])).stdout.trim().split('\n');
  // Training comes before the copy's own build, and the features need the generated list of languages.
  for (const file of [...tracked, 'generated']) fs.copySync(file, path.join(cwd, file));
  fs.ensureSymlinkSync(path.resolve('node_modules'), path.join(cwd, 'node_modules'), 'junction');
  const leftOut = names.filter((_, at) => at % FOLDS === fold).flatMap((name) => ['--leave-out', name]);
  await run(
    process.execPath,
    ['scripts/train/main.mjs', clones, '--examples', path.join(work, 'examples'), ...leftOut],
    { cwd },
  );
  await run(process.execPath, ['scripts/build.mjs', '--command-only'], { cwd });
}

/** The outputs of a run on one clone. @param {string} name @param {string} label @param {string[]} args */
async function outputsOf(name, label, args) {
  const file = path.join(work, 'runs', name, `${label}.json`);
  if (!fs.existsSync(file)) {
    const command = path.join(work, `fold-${names.indexOf(name) % FOLDS}`, 'dist/cli.cjs');
    const where = ['--repo', path.join(clones, name), '--store', path.join(work, 'stores', name), '--format', 'json'];
    fs.outputFileSync(file, (await run(process.execPath, [command, ...args, ...where], { maxBuffer: 2 ** 28 })).stdout);
  }
  return fs.readJsonSync(file).outputs;
}

/** @param {string} name */
async function backtest(name) {
  const { scores, alarm, basis } = await outputsOf(name, 'backtest', ['backtest']);
  const by = Object.fromEntries(scores.map((/** @type {{ method: string }} */ row) => [row.method, row]));
  const methods = ['adit-change', 'adit', 'tarmaq'];
  const figures = [
    ...methods.map((method) => by[method].forgot_mrr_permille),
    by.adit.seed_ap_permille,
    by.tarmaq.seed_ap_permille,
  ];
  const alarms = [alarm.caught_permille, alarm.caught_source_permille, alarm.false_alarm_permille];
  return { label: `${name}, ${basis.basis_revision.slice(0, 7)}`, figures, alarms };
}

/** @param {(typeof cases)[number]} omission */
async function judge({ repo, commit, forgotten, kind }) {
  const [name, change] = [path.basename(repo), ['--base', `${commit}^`, '--rev', commit]];
  const isForgotten = (/** @type {{ path: string }} */ row) => forgotten.includes(row.path);
  const { warnings } = await outputsOf(name, `check-${commit}`, ['check', ...change]);
  const rank =
    (await outputsOf(name, `impact-${commit}`, ['impact', ...change])).suggestions.findIndex(isForgotten) + 1;
  return { kind, counts: [1, warnings.some(isForgotten), rank > 0 && rank <= 3, rank > 0].map(Number) };
}

/** @param {number[][]} rows */
const sums = (rows) => (rows[0] ?? []).map((_, at) => rows.reduce((sum, row) => sum + (row[at] ?? 0), 0));
/** @param {(string | number)[]} cells */
const printRow = (cells) => console.log(`| ${cells.join(' | ')} |`);
/** @param {string} label @param {number[]} figures @param {number[]} alarms */
const printScores = (label, figures, alarms) =>
  printRow([label, ...figures.map(Math.round), ...alarms.map((it) => `${(it / 10).toFixed(1)}%`)]);

for (let fold = 0; fold < FOLDS; fold++) await buildWithout(fold);
const limit = pLimit(availableParallelism());

const scores = await limit.map(names, backtest);
printRow([
  'Clone',
  'MRR, diff',
  'MRR, paths',
  'MRR, TARMAQ',
  'AP, paths',
  'AP, TARMAQ',
  'Caught',
  'Of source',
  'False alarms',
]);
for (const { label, figures, alarms } of scores) printScores(label, figures, alarms);
const meanOf = (/** @type {number[][]} */ rows) => sums(rows).map((sum) => sum / rows.length);
printScores('Mean', meanOf(scores.map(({ figures }) => figures)), meanOf(scores.map(({ alarms }) => alarms)));

const judged = await limit.map(
  cases.filter(({ repo }) => names.includes(path.basename(repo))),
  judge,
);
printRow(['Kind', 'Cases', 'Warned of', 'First three', 'First ten']);
for (const kind of new Set(judged.map((it) => it.kind)))
  printRow([kind, ...sums(judged.filter((it) => it.kind === kind).map(({ counts }) => counts))]);
printRow(['All', ...sums(judged.map(({ counts }) => counts))]);
