// Builds dist/: the command, the library, the SDK and the grammars, with their types and licences.
import { spawnSync } from 'node:child_process';
import { fs } from 'zx';
import { build, bundledFiles, COMMON, onlyWhatIsUsed } from './bundling.mjs';
import { saveBytecode } from './bytecode.mjs';
import { buildCommand } from './command.mjs';
import { generate } from './generate.mjs';
import { buildGrammars, grammarPackages } from './grammars.mjs';
import { licences } from './licences.mjs';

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
