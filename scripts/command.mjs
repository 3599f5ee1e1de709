// Builds the command as parts that its launcher loads on first use, so that a run pays only for the code that it needs.
import { transform } from 'esbuild';
import { fs, path } from 'zx';
import { build, COMMON, onlyWhatIsUsed } from './bundling.mjs';

const MAIN = './src/cli/main.ts';

/**
 * esbuild gives each set of entries that share code a part of its own, which would scatter the code that every run needs
 * over hundreds of files. So whatever is imported lazily is made to need all of that code.
 * @type {import('esbuild').Plugin}
 */
const keepMainWhole = {
  name: 'keep-main-whole',
  setup(bundler) {
    bundler.onResolve({ filter: /^\..*\.js$/ }, ({ kind, path: name, resolveDir }) =>
      kind === 'dynamic-import' ? { path: path.relative('.', path.join(resolveDir, name)), namespace: 'lazy' } : null,
    );
    bundler.onLoad({ filter: /./, namespace: 'lazy' }, ({ path: file }) => {
      const hasDefault = /^export default /m.test(fs.readFileSync(file.replace(/\.js$/, '.ts'), 'utf8'));
      const exported = hasDefault ? ['*', '{ default }'] : ['*'];
      const lines = exported.map((names) => `export ${names} from ${JSON.stringify(`./${file}`)};`);
      return { contents: [`import '${MAIN}';`, ...lines].join('\n'), resolveDir: '.' };
    });
  },
};

const IMPORT_OF_PART = /^import (\{[^}]*\}) from ("\.\/[\w-]+\.cjs");$/gm;
const EXPORTS = /^export \{([^}]*)\};\n$(?!.)/ms;

/** @param {string} char */
const escaped = (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`;

/**
 * Only ES modules can be split, but Node takes about three times as long to load them. Names pass between parts as plain
 * values here, where esbuild would make each use of one call a getter. So no module may export a `let`.
 * @param {string} code
 */
async function asCommonJs(code) {
  const linked = code
    .replace(IMPORT_OF_PART, (_, names, part) => `const ${names.replaceAll(' as ', ': ')} = require(${part});`)
    .replace(
      EXPORTS,
      (_, names) => `Object.assign(exports, { __esModule: true, ${names.replace(/(\S+) as (\w+)/g, '$2: $1')}});`,
    );
  const { minifyWhitespace, minifySyntax, lineLimit, target, platform } = COMMON;
  const settings = { minifyWhitespace, minifySyntax, lineLimit, target, platform };
  const done = await transform(linked, { ...settings, format: 'cjs', supported: { 'dynamic-import': false } });
  // esbuild escapes strings, but not regular expressions.
  return `'use strict';${done.code.replace(/[\x80-\uffff]/g, escaped)}`;
}

export async function buildCommand() {
  await build({ ...COMMON, entryPoints: ['src/cli/launcher.ts'], outfile: 'dist/cli.cjs', format: 'cjs' });
  fs.copySync('dist/cli.cjs', 'dist/worker.cjs');
  fs.chmodSync('dist/cli.cjs', 0o755);
  const { outputFiles = [] } = await build({
    ...COMMON,
    entryPoints: [MAIN],
    outdir: 'dist/cli',
    outExtension: { '.js': '.cjs' },
    splitting: true,
    format: 'esm',
    write: false,
    // `asCommonJs` finds imports and exports by their lines.
    minifyWhitespace: false,
    lineLimit: 0,
    define: { 'import.meta.url': 'moduleUrl' },
    plugins: [keepMainWhole, onlyWhatIsUsed],
  });
  await Promise.all(outputFiles.map(async (it) => fs.outputFileSync(it.path, await asCommonJs(it.text))));
}
