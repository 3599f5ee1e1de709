// Fails if a source file imports against the direction of the layers. Biome checks for cycles.
import { fs, glob, path } from 'zx';

/** What each layer may import, and with it all that those may. @type {Record<string, string[]>} */
const LAYERS = {
  core: [],
  platform: ['core'],
  contracts: ['platform'],
  frames: ['contracts'],
  sdk: ['frames'],
  deltas: ['frames'],
  store: ['contracts'],
  yaml: ['contracts'],
  graph: ['contracts'],
  render: ['contracts'],
  page: ['contracts'],
  providers: ['sdk'],
  runtime: ['graph', 'store', 'sdk'],
  qualify: ['runtime', 'deltas'],
  audit: ['runtime', 'deltas'],
  frontier: ['render'],
  app: ['frontier', 'qualify', 'audit', 'providers', 'yaml', 'render'],
  mcp: ['app'],
  cli: ['mcp'],
  operations: [],
  lib: ['app', 'operations'],
};

/** Imports that only one layer may have. @type {[RegExp, string][]} */
const OWNED = [
  [/^(apache-arrow|nodejs-polars)(\/|$)/, 'frames'],
  [/^node:child_process$/, 'providers'],
  [/^generated\/catalog/, 'app'],
  [/^generated\/validators/, 'yaml'],
];

/** @param {string} file */
const layerOf = (file) => file.split('/')[file.startsWith('src/') ? 1 : 0] ?? '';

/** @param {string} from @param {string} to @returns {boolean} */
const reaches = (from, to) => from === to || (LAYERS[from] ?? []).some((next) => reaches(next, to));

/** @param {string} file @param {string} specifier */
function objection(file, specifier) {
  const from = layerOf(file);
  const local = specifier.startsWith('.');
  const target = local ? path.posix.join(path.posix.dirname(file), specifier) : specifier;
  const owner = OWNED.find(([pattern]) => pattern.test(target))?.[1];
  if (owner) return owner === from ? undefined : `only ${owner} may import it`;
  if (from === 'operations') {
    if (!local) return target.startsWith('node:') ? 'an operation reaches the machine through providers' : undefined;
    const near = [`operations/${file.split('/')[1]}/`, 'operations/shared/', 'src/sdk/index.js'];
    return near.some((start) => target.startsWith(start)) ? undefined : `an operation may import ${near.join(', ')}`;
  }
  return !local || reaches(from, layerOf(target)) ? undefined : `${from} may not import ${layerOf(target)}`;
}

for (const file of (await glob(['{src,lib,operations}/**/*.{ts,tsx}', '!**/*.test.ts'])).sort()) {
  const imports = fs
    .readFileSync(file, 'utf8')
    .matchAll(/(?:^import |^(?:import|export|\}).* from |\bimport\()'([^']+)'/gm);
  for (const [, specifier = ''] of imports) {
    const problem = objection(file, specifier);
    if (!problem) continue;
    console.error(`${file} imports ${specifier}: ${problem}`);
    process.exitCode = 1;
  }
}
