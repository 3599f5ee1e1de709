// The text of dist/THIRD_PARTY_LICENSES.txt.
import { fs, glob } from 'zx';

/** The licence of each package that went into a bundle. @param {string[]} inputs */
export async function licences(inputs) {
  const folders = inputs.flatMap((file) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(file)?.[0] ?? []);
  const patterns = [...new Set(folders)].map((folder) => `${folder}/{license,notice}*`);
  const files = (await glob(patterns, { caseSensitiveMatch: false })).sort();
  return files
    .map((file) => `=== ${file.split('node_modules/').at(-1)}\n\n${fs.readFileSync(file, 'utf8')}`)
    .join('\n');
}
