// Digests of code, for cache keys and lineage.
import { readFileSync } from 'node:fs';
import { build } from 'esbuild';
import { blake3 } from 'hash-wasm';

/** @param {string} name */
export function versionOf(name) {
  return String(JSON.parse(readFileSync(`node_modules/${name}/package.json`, 'utf8')).version);
}

/**
 * Returns a function that digests all that some entries import: each file's text under its relative name, and each
 * package's version. So a code change moves the digest, and the checkout's place and line ends do not.
 * @param {string[]} entryPoints
 */
export async function closureDigests(entryPoints) {
  const { metafile } = await build({
    entryPoints,
    bundle: true,
    packages: 'external',
    platform: 'node',
    format: 'esm',
    metafile: true,
    write: false,
    outdir: 'unused',
  });
  /** @param {string[]} entries */
  return async (...entries) => {
    const files = new Set(entries);
    const packages = new Set();
    for (const file of files) {
      for (const { path, external } of metafile.inputs[file]?.imports ?? []) {
        if (!external) files.add(path);
        else if (!/^(node:|\.|<)/.test(path)) packages.add(/^(@[^/]+\/)?[^/]+/.exec(path)?.[0]);
      }
    }
    const texts = [...files].sort().map((file) => [file, readFileSync(file, 'utf8').replaceAll('\r\n', '\n')]);
    const versions = [...packages].sort().map((name) => [name, versionOf(name)]);
    return `blake3:${await blake3(JSON.stringify([texts, versions]))}`;
  };
}
