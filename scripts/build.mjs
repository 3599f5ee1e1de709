// Builds dist/: the command, the library, the SDK and the grammars, with their types and licences.
import { spawnSync } from 'node:child_process';
import { createRequire } from 'node:module';
import { fs, path, tmpdir } from 'zx';
import { build, bundledFiles, onlyWhatIsUsed } from './bundling.mjs';
import { generate } from './generate.mjs';
import { buildGrammars, grammarPackages } from './grammars.mjs';
import { licences } from './licences.mjs';

/** @satisfies {import('esbuild').BuildOptions} */
const COMMON = {
  bundle: true,
  platform: 'node',
  target: 'node20',
  mainFields: ['module', 'main'],
  minifyWhitespace: true,
  minifySyntax: true,
  lineLimit: 200,
  legalComments: 'none',
  external: Object.keys(fs.readJsonSync('package.json').dependencies),
  logLevel: 'warning',
};

/** The heavy parts of the command, each loaded on first use. They may share no state with the rest. */
const PARTS = [
  { name: 'arrow', entry: 'src/kernel/frames/arrow.ts', imported: /^\.\/arrow\.js$/ },
  ...['yaml', 're2js', 'markdown-it', 'smol-toml', 'htmlparser2'].map((name) => ({
    name,
    entry: createRequire(import.meta.url).resolve(name),
    imported: new RegExp(`^${name}$`),
  })),
  { name: 'mcp', entry: 'src/mcp/sdk.ts', imported: /^\.\/sdk\.js$/ },
  { name: 'validators', entry: 'generated/validators.js', imported: /generated\/validators\.js$/ },
];

/** The folders of src/present/browser, and of dist/. */
const PAGES = ['report', 'explorer'];

function buildLibrary() {
  return build({
    ...COMMON,
    entryPoints: { index: 'lib/index.ts', sdk: 'lib/sdk.ts' },
    outdir: 'dist',
    chunkNames: 'chunks/[name]-[hash]',
    splitting: true,
    format: 'esm',
    plugins: [onlyWhatIsUsed],
    // Bundled CommonJS packages still call `require` for Node's own modules.
    banner: { js: "import{createRequire as requireFrom}from'node:module';const require=requireFrom(import.meta.url);" },
  });
}

/** CommonJS, because Node takes about three times as long to load the same code as ES modules. */
async function buildCommand() {
  /** @type {import('esbuild').Plugin} */
  const splitParts = {
    name: 'parts',
    setup(bundler) {
      for (const { name, imported } of PARTS) {
        bundler.onResolve({ filter: imported }, ({ kind }) =>
          kind === 'entry-point' ? null : { path: `./${name}.cjs`, external: true },
        );
      }
    },
  };
  await build({ ...COMMON, entryPoints: ['src/cli/launcher.ts'], outfile: 'dist/cli.cjs', format: 'cjs' });
  fs.copySync('dist/cli.cjs', 'dist/worker.cjs');
  fs.chmodSync('dist/cli.cjs', 0o755);
  const built = await build({
    ...COMMON,
    entryPoints: { main: 'src/cli/main.ts', ...Object.fromEntries(PARTS.map(({ name, entry }) => [name, entry])) },
    outdir: 'dist/cli',
    outExtension: { '.js': '.cjs' },
    format: 'cjs',
    define: { 'import.meta.url': 'moduleUrl' },
    supported: { 'dynamic-import': false },
    plugins: [splitParts, onlyWhatIsUsed],
  });
  // esbuild escapes strings, but not regular expressions.
  const escaped = (/** @type {string} */ char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`;
  for (const file of Object.keys(built.metafile.outputs))
    fs.writeFileSync(file, fs.readFileSync(file, 'utf8').replace(/[\x80-\uffff]/g, escaped));
}

/** These need Temporal's SDK only when they run, and look for it from cluster/, where it is installed. */
async function buildCluster() {
  const common = { ...COMMON, external: ['@temporalio/*'], outdir: 'dist/cluster' };
  await build({ ...common, entryPoints: ['cluster/workflows.ts'], format: 'esm' });
  await build({
    ...common,
    entryPoints: ['cluster/client.ts', 'cluster/worker.ts'],
    outExtension: { '.js': '.cjs' },
    format: 'cjs',
    banner: {
      js: "require=require('node:module').createRequire(require('node:path').join(__dirname,'../../cluster/'));",
    },
  });
}

/** The scripts and styles of the report and the explorer, which go into each page whole. */
function buildPages() {
  const ownFiles = PAGES.flatMap((folder) => [
    { in: `src/present/browser/${folder}/main.tsx`, out: `${folder}/main` },
    { in: `src/present/browser/${folder}/style.css`, out: `${folder}/style` },
  ]);
  return build({
    ...COMMON,
    entryPoints: [...ownFiles, { in: 'maplibre-gl/dist/maplibre-gl-worker.mjs', out: 'explorer/worker' }],
    outdir: 'dist',
    platform: 'browser',
    target: 'es2022',
    minifyIdentifiers: true,
    legalComments: 'inline',
    // MapLibre looks there for its worker, unless it is given one.
    define: { 'import.meta.url': '""' },
  });
}

/** A page is passed on by itself, so it carries the licences of its own code. @param {import('esbuild').Metafile} built */
function savePageLicences({ outputs }) {
  for (const page of PAGES) {
    const files = Object.entries(outputs).flatMap(([name, { inputs }]) =>
      name.startsWith(`dist/${page}/`) ? Object.keys(inputs) : [],
    );
    fs.writeFileSync(`dist/${page}/licences.txt`, licences(files));
  }
}

/** V8 compiles a function when it is first called, so the command is run, cold and warm, to have bytecode to save. */
function saveBytecode() {
  const cwd = tmpdir();
  const env = { PATH: process.env.PATH, ADIT_STORE: path.join(cwd, 'store'), ADIT_SAVE_BYTECODE: path.resolve('dist') };
  const files = 'M 644 inline a\ndata 1\n#\nM 644 inline b\ndata 1\n#\n';
  const input = [1, 2, 3].map(
    (n) => `commit refs/heads/main\ncommitter A <a> ${n} +0000\ndata 0\n${files.replaceAll('#', String(n))}`,
  );
  spawnSync('git', ['init', '--initial-branch=main'], { cwd, env });
  spawnSync('git', ['fast-import'], { cwd, env, input: input.join('') });
  fs.outputFileSync(
    path.join(cwd, '.adit/config.yaml'),
    '# Warm-up.\ndefaults:\n  window: 500\nworkloads: { cochange: { cap: 9 } }\n',
  );
  for (const args of [['cochange'], ['cochange'], ['impact', 'a'], ['check']])
    spawnSync(process.execPath, [path.resolve('dist/cli.cjs'), ...args], { cwd, env });
  fs.removeSync(cwd);
}

async function buildAll() {
  const [pages] = await Promise.all([buildPages(), buildLibrary(), buildCommand()]);
  const bundled = [...bundledFiles, ...grammarPackages().map((name) => `node_modules/${name}`)].sort();
  fs.writeFileSync('dist/THIRD_PARTY_LICENSES.txt', licences(bundled));
  // scripts/check-install.mjs holds an install to this list.
  fs.writeJsonSync('generated/bundled.json', bundled);
  savePageLicences(pages.metafile);
  saveBytecode();

  const tsc = ['node_modules/typescript/bin/tsc', '-p', 'tsconfig.types.json'];
  process.exitCode = spawnSync(process.execPath, tsc, { stdio: ['ignore', 2, 2] }).status ?? 1;
}

await generate();
fs.emptyDirSync('dist');
await Promise.all([buildGrammars(), buildCluster()]);
// Tests that build a changed copy of the sources need no more than this.
await (process.argv.includes('--command-only') ? buildCommand() : buildAll());
