// Trains the model behind `check` on a folder of clones, and writes its weights. docs/reference/accuracy.md has the method.

import { execFile } from 'node:child_process';
import { availableParallelism } from 'node:os';
import { parseArgs, promisify } from 'node:util';
import { build } from 'esbuild';
import pLimit from 'p-limit';
import { fs, path, tmpdir } from 'zx';

const run = promisify(execFile);

const WEIGHTS = 'operations/advice/model/weights.ts';
const SCALE = 1_024;
const LEAF = -1;

const { positionals, values } = parseArgs({
  allowPositionals: true,
  options: { examples: { type: 'string' }, 'leave-out': { type: 'string', multiple: true, default: [] } },
});
const [clones] = positionals;
if (!clones) throw new Error('Usage: npm run train -- CLONES [--examples DIR] [--leave-out NAME]...');

/** @typedef {{ leaf_value: number } | { split_feature: number, threshold: number, left_child: Tree, right_child: Tree }} Tree */

/** In the form that operations/advice/model/trees.ts reads. @param {Tree} node @returns {number[]} */
function flatten(node) {
  if ('leaf_value' in node) return [LEAF, Math.round(SCALE * node.leaf_value)];
  const low = flatten(node.left_child);
  return [node.split_feature, Math.floor(node.threshold), low.length, ...low, ...flatten(node.right_child)];
}

/**
 * A clone whose examples are in the folder already is not read again.
 * @param {string[]} names @param {string} folder
 */
async function writeExamples(names, folder) {
  const script = 'node_modules/.cache/train-examples.mjs';
  await build({
    entryPoints: ['scripts/train/examples.ts'],
    outfile: script,
    bundle: true,
    packages: 'external',
    platform: 'node',
    format: 'esm',
  });
  fs.ensureDirSync(folder);
  /** @param {string} name */
  async function examplesOf(name) {
    const file = path.join(folder, `${name}.csv`);
    if (fs.existsSync(file)) return file;
    process.stdout.write((await run(process.execPath, [script, path.join(clones ?? '', name), file])).stdout);
    return file;
  }
  return pLimit(availableParallelism()).map(names, examplesOf);
}

/** @type {string[]} */
const all = fs.readdirSync(clones).sort();
const unknown = values['leave-out'].find((name) => !all.includes(name));
if (unknown) throw new Error(`--leave-out: there is no clone "${unknown}" in ${clones}`);
const files = await writeExamples(
  all.filter((name) => !values['leave-out'].includes(name)),
  values.examples ?? tmpdir(),
);
/** @type {{ feature_names: string[], tree_info: { tree_structure: Tree }[] }} */
const model = JSON.parse((await run('python3', ['scripts/train/fit.py', ...files], { maxBuffer: 2 ** 28 })).stdout);

/** @param {string[]} items */
const listOf = (items) => `[\n${items.map((item) => `  '${item}',\n`).join('')}]`;
const trees = model.tree_info.map(({ tree_structure }) => flatten(tree_structure).join());
fs.writeFileSync(
  WEIGHTS,
  `// Written by \`npm run train\`. Do not edit.

export const TRAINED_FEATURES: readonly string[] = ${listOf(model.feature_names)};

export const TREES: readonly string[] = ${listOf(trees)};
`,
);
console.log(`Wrote ${trees.length} trees to ${WEIGHTS}.`);
