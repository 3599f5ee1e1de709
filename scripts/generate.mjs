// Writes generated/: the catalog of built-in operations and workloads, and the compiled schema validators.
import { parse } from 'yaml';
import { fs, glob, path } from 'zx';
import { closureDigests, versionOf } from './closure.mjs';
import { generateValidators } from './validators.mjs';

const RUNTIME = 'src/kernel/runtime/run.ts';
const EXECUTOR = 'src/execute/executor.ts';
const SDK = 'src/sdk/index.ts';
const GIT_PROVIDER = 'src/app/providers.ts';
const SYNTAX_PROVIDER = 'operations/source/ast-grep/parser.ts';
const HEADER = '// Written by scripts/generate.mjs.\n';

async function catalog() {
  const folders = (await glob('operations/*/*/contract.ts')).sort().map((file) => path.posix.dirname(file));
  const entries = folders.map((folder) => [`${folder}/contract.ts`, `${folder}/run.ts`]);
  const digestOf = await closureDigests([...entries.flat(), RUNTIME, EXECUTOR, SDK, GIT_PROVIDER, SYNTAX_PROVIDER]);
  const operations = await Promise.all(
    entries.map(async (files, index) => {
      const load = `async () => (await import('../${folders[index]}/run.js')).run as never`;
      return `  { contract: contract${index} as never, implementation: '${await digestOf(...files)}', load: ${load} },`;
    }),
  );
  // Parsed here so that running one loads no YAML parser. A test holds them to the schema.
  const read = (/** @type {string} */ file) => parse(fs.readFileSync(file, 'utf8'));
  const workloads = (await glob('workloads/*.yaml')).sort().map(read);
  const parts = (await glob('workloads/parts/*.yaml')).sort().map((file) => [path.basename(file, '.yaml'), read(file)]);
  const build = {
    version: fs.readJsonSync('package.json').version,
    polars: versionOf('nodejs-polars'),
    runtime: await digestOf(RUNTIME, EXECUTOR, SDK),
    ownCode: await digestOf(RUNTIME, EXECUTOR, SDK, GIT_PROVIDER, SYNTAX_PROVIDER),
    syntaxProvider: await digestOf(SYNTAX_PROVIDER),
    gitProvider: await digestOf(GIT_PROVIDER),
  };
  return [
    ...folders.map((folder, index) => `import contract${index} from '../${folder}/contract.js';`),
    "import type { Workload, WorkloadPart } from '../src/kernel/documents/workload.js';",
    "import type { RunnableOperation } from '../src/execute/executor.js';",
    `export const OPERATIONS: readonly RunnableOperation[] = [\n${operations.join('\n')}\n];`,
    `export const WORKLOADS: readonly Workload[] = ${JSON.stringify(workloads, null, 2)};`,
    `export const PARTS: Record<string, WorkloadPart> = ${JSON.stringify(Object.fromEntries(parts), null, 2)};`,
    `export const BUILD = ${JSON.stringify(build, null, 2)};`,
  ].join('\n');
}

export async function generate() {
  fs.outputFileSync('generated/catalog.ts', HEADER + (await catalog()));
  generateValidators();
}
