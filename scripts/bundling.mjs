// What both the build and the code digests ask of esbuild.
import { existsSync, readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import * as esbuild from 'esbuild';

/** @satisfies {import('esbuild').BuildOptions} */
export const COMMON = {
  bundle: true,
  platform: 'node',
  target: 'node20',
  mainFields: ['module', 'main'],
  minifyWhitespace: true,
  minifySyntax: true,
  lineLimit: 200,
  legalComments: 'none',
  external: Object.keys(JSON.parse(readFileSync('package.json', 'utf8')).dependencies),
  logLevel: 'warning',
};

/** Every file that `build` has put in a bundle, so that no bundle's licences can be forgotten. @type {Set<string>} */
export const bundledFiles = new Set();

/**
 * In a split bundle, `import()` of a CommonJS package gives only `default`, and each name taken from it is undefined.
 * @param {import('esbuild').Metafile} built
 */
function refuseLazyCommonJs({ inputs }) {
  for (const [file, { imports }] of Object.entries(inputs)) {
    const lazy = imports.find(({ kind, path }) => kind === 'dynamic-import' && inputs[path]?.format === 'cjs');
    if (lazy)
      throw new Error(`${file} loads ${lazy.original}, which is CommonJS, by import(). Load a module that imports it.`);
  }
}

/** @param {import('esbuild').BuildOptions} options */
export async function build(options) {
  const built = await esbuild.build({ ...options, metafile: true });
  if (options.splitting) refuseLazyCommonJs(built.metafile);
  for (const file of Object.keys(built.metafile.inputs)) bundledFiles.add(file);
  return built;
}

/** @param {string} file */
const isOurs = (file) => /^(src|lib|operations|generated)\b/.test(relative('.', file)) && existsSync(file);

/**
 * No module of adit's does anything merely by being imported. Saying so lets esbuild drop each file of which nothing
 * is used, such as the rest of what an index.ts exports.
 * @type {import('esbuild').Plugin}
 */
export const onlyWhatIsUsed = {
  name: 'only-what-is-used',
  setup(bundler) {
    bundler.onResolve({ filter: /^\..*\.js$/ }, ({ path, resolveDir }) => {
      const source = join(resolveDir, path).replace(/\.js$/, '.ts');
      return isOurs(source) ? { path: source, sideEffects: false } : null;
    });
  },
};
