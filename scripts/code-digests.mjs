// Digests of code, for cache keys and lineage.
import { readFileSync } from 'node:fs';
import { build } from 'esbuild';
import { blake3 } from 'hash-wasm';
import { onlyWhatIsUsed } from './bundling.mjs';

/** @param {string} name */
const versionOf = (name) => JSON.parse(readFileSync(`node_modules/${name}/package.json`, 'utf8')).version;

/** @param {import('esbuild').Metafile['outputs'][string]} output */
function packagesOf({ imports }) {
  const names = imports.flatMap(({ path }) => (/^(node:|\.|<)/.test(path) ? [] : /^(@[^/]+\/)?[^/]+/.exec(path)?.[0]));
  return [...new Set(names)].sort().map((name) => [name, versionOf(name ?? '')]);
}

/**
 * For each file, the digest of what it uses: its bundle, less all that is never referred to, and the versions of the
 * packages in it. So comments, layout, types, and code that only others use do not move it.
 * @param {string[]} entryPoints
 */
export async function codeDigests(entryPoints) {
  const { metafile, outputFiles } = await build({
    entryPoints,
    bundle: true,
    packages: 'external',
    platform: 'node',
    format: 'esm',
    minifyWhitespace: true,
    minifySyntax: true,
    legalComments: 'none',
    plugins: [onlyWhatIsUsed],
    metafile: true,
    write: false,
    outdir: 'unused',
    outbase: '.',
  });
  /** @type {Record<string, string>} */
  const digests = {};
  for (const [name, output] of Object.entries(metafile.outputs)) {
    const code = outputFiles.find(({ path }) => path.replaceAll('\\', '/').endsWith(`/${name}`))?.text;
    digests[output.entryPoint ?? ''] = await blake3(JSON.stringify([code, packagesOf(output)]));
  }
  /** One digest for several files. @param {string[]} files */
  return async (...files) => `blake3:${await blake3(files.map((file) => digests[file]).join())}`;
}
