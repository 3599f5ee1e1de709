// Builds dist/: the command, the library and the SDK as one split bundle, with their types and licences.
import { spawnSync } from 'node:child_process';
import { build } from 'esbuild';
import { fs, glob } from 'zx';
import { generate } from './generate.mjs';

/** The licence of each package that went into the bundle. @param {string[]} inputs */
async function licences(inputs) {
  const folders = inputs.flatMap((file) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(file)?.[0] ?? []);
  const patterns = [...new Set(folders)].map((folder) => `${folder}/{license,notice}*`);
  const files = (await glob(patterns, { caseSensitiveMatch: false })).sort();
  return files
    .map((file) => `=== ${file.split('node_modules/').at(-1)}\n\n${fs.readFileSync(file, 'utf8')}`)
    .join('\n');
}

await generate();
fs.emptyDirSync('dist');
const { metafile } = await build({
  entryPoints: { cli: 'src/cli/main.ts', index: 'lib/index.ts', sdk: 'src/sdk/index.ts' },
  outdir: 'dist',
  chunkNames: '[name]-[hash]',
  bundle: true,
  splitting: true,
  format: 'esm',
  platform: 'node',
  target: 'node20',
  mainFields: ['module', 'main'],
  minifyWhitespace: true,
  minifySyntax: true,
  lineLimit: 200,
  legalComments: 'none',
  external: Object.keys(fs.readJsonSync('package.json').dependencies),
  // Bundled CommonJS packages still call `require` for Node's own modules.
  banner: { js: "import{createRequire as requireFrom}from'node:module';const require=requireFrom(import.meta.url);" },
  metafile: true,
  logLevel: 'warning',
});
fs.chmodSync('dist/cli.js', 0o755);
fs.writeFileSync('dist/THIRD_PARTY_LICENSES.txt', await licences(Object.keys(metafile.inputs)));
fs.writeJsonSync('generated/bundle.json', metafile);

const tsc = ['node_modules/typescript/bin/tsc', '-p', 'tsconfig.types.json'];
process.exitCode = spawnSync(process.execPath, tsc, { stdio: ['ignore', 2, 2] }).status ?? 1;
