// Installs the committed tree as users would, outside the checkout, and runs the main job each way. It needs the
// npm registry, which is why it is not part of `npm test`.
import assert from 'node:assert/strict';
import { $, fs, glob, path, tmpdir } from 'zx';
import { licenceFiles, packagesIn } from './licences.mjs';

const CONSUMER = `
import { compareUtf8, Frame, mine, normalizePath, type Pair, runWorkload, score, select } from 'adit-miner';

const pairs: readonly Pair[] = select(score(await mine('../subject', { window: 'all' }))).pairs;
const { outputs, manifests } = await runWorkload('cochange', { repo: '../subject' });
// @ts-expect-error A pair is typed, not any.
pairs[0]?.suport;
const rows = outputs.pairs instanceof Frame ? outputs.pairs.rows() : [];
console.log(JSON.stringify([pairs, rows, manifests.select?.result.completeness, compareUtf8(normalizePath('./a'), 'a')]));
`;
const PAIRS = [{ file_a: 'a', file_b: 'b', support: 3, occurrences: 3 }];
const MAX_BYTES = 260e6;
/** One from each way into dist/: the command, the library, a page, MapLibre's own bundle, and a grammar. */
const SURELY_BUNDLED = ['commander', 'apache-arrow', 'preact', 'maplibre-gl', 'earcut', 'tree-sitter-python'];

const root = tmpdir();
const tsc = path.resolve('node_modules/typescript/bin/tsc');
/** @param {string} folder */
function at(folder) {
  fs.ensureDirSync(path.join(root, folder));
  return $({
    cwd: path.join(root, folder),
    env: { ...process.env, ADIT_STORE: path.join(root, `${folder}.store`) },
    quiet: true,
  });
}

/** A file with two names, as esbuild's binary has, counts twice. @param {string} modules */
async function checkSize(modules) {
  const files = await glob('**', { cwd: modules, dot: true, followSymbolicLinks: false });
  const bytes = files.reduce((sum, file) => sum + fs.statSync(path.join(modules, file)).size, 0);
  const said = `the install is ${(bytes / 1e6).toFixed(1)} MB, and may be ${MAX_BYTES / 1e6}`;
  assert.ok(bytes <= MAX_BYTES, said);
  console.log(`${said}: ok`);
}

/** @param {string} modules */
function checkLicences(modules) {
  const shipped = fs.readFileSync(path.join(modules, 'adit-miner/dist/THIRD_PARTY_LICENSES.txt'), 'utf8');
  const packages = packagesIn(fs.readJsonSync(path.join(root, 'clone/generated/bundled.json')));
  const isShipped = (/** @type {{ title: string, text: string }} */ { title, text }) =>
    text.trim() !== '' && shipped.includes(`=== ${title}\n\n${text}`);
  const lacking = [
    ...SURELY_BUNDLED.filter((name) => !packages.some((it) => it.name === name)),
    ...packages.filter((it) => !licenceFiles(it).every(isShipped)).map(({ name }) => name),
  ];
  assert.deepEqual(lacking, [], `the install lacks the licences of ${lacking.join(', ')}`);
  console.log(`the licences of ${packages.length} bundled packages: ok`);
}

try {
  await at('subject')`git init -q`;
  for (const text of ['1', '2', '3']) {
    await at(
      'subject',
    )`echo ${text} | tee a b && git add . && git -c user.name=T -c user.email=t@example.com commit -qm ${text}`;
  }
  await at('clone')`git clone -q ${process.cwd()} .`;
  const started = await at('clone')`npm start --silent -- --repo ../subject --format json`;
  assert.deepEqual(started.json().outputs.pairs, PAIRS);
  console.log('npm start: ok');
  const overview = await at('clone')`npm run --silent adit -- overview --repo ../subject`;
  assert.match(overview.stdout, /What changes together/);
  console.log('npm run adit: ok');

  await at('clone')`npm pack --pack-destination ..`;
  const tarball = `adit-miner-${fs.readJsonSync('package.json').version}.tgz`;
  for (const [name, source] of Object.entries({ packed: `../${tarball}`, git: `git+file://${root}/clone` })) {
    const run = at(name);
    fs.writeJsonSync(path.join(root, name, 'package.json'), { type: 'module', private: true });
    fs.writeFileSync(path.join(root, name, 'use.ts'), CONSUMER);
    await run`npm install --no-audit --no-fund ${source}`;
    assert.equal((await run`node_modules/.bin/adit cochange --repo ../subject --format json`).stdout, started.stdout);
    await run`node ${tsc} --strict --module nodenext --target es2022 use.ts`;
    assert.deepEqual((await run`node use.js`).json(), [PAIRS, PAIRS, 'complete', 0]);
    console.log(`install from ${name}: ok`);
    await checkSize(path.join(root, name, 'node_modules'));
    checkLicences(path.join(root, name, 'node_modules'));
  }
} finally {
  fs.removeSync(root);
}
