// Writes generated/: what the subjects hold, found by the names of their files, and the compiled schema validators.
import { parse } from 'yaml';
import { fs, glob, path } from 'zx';
import { codeDigests } from './code-digests.mjs';
import { generateLanguages } from './languages.mjs';
import { generateValidators } from './validators.mjs';

/** The code that shapes the outputs of every operation. A user's operation may call anything in the SDK. */
const RUNTIME = ['src/kernel/runtime/run.ts', 'src/execute/perform.ts', 'src/sdk/public.ts'];
const HEADER = '// Written by scripts/generate.mjs.\n';

/** @typedef {Awaited<ReturnType<typeof codeDigests>>} DigestOf */

/** @param {string} pattern */
const find = async (pattern) => (await glob(pattern)).sort();
/** @param {string} file */
const specifier = (file) => `'../${file.replace(/\.ts$/, '.js')}'`;
/** @param {string} contract */
const runOf = (contract) => contract.replace(/contract\.ts$/, 'run.ts');
/** @param {string} name @param {string[]} files */
const importEach = (name, files) => files.map((file, index) => `import ${name}${index} from ${specifier(file)};`);

/** V8 reads JSON faster than the same data as saved bytecode. @param {unknown} value */
const asJsonText = (value) => `JSON.parse(${JSON.stringify(JSON.stringify(value))})`;

/** @param {string[]} contracts @param {DigestOf} digestOf */
async function catalog(contracts, digestOf) {
  const operations = [];
  for (const [index, file] of contracts.entries()) {
    const code = `implementation: '${await digestOf(file, runOf(file))}', load: () => import(${specifier(runOf(file))}) as never`;
    operations.push(`  { contract: contract${index} as never, origin: 'built-in', ${code} },`);
  }
  // Parsed here so that running one loads no YAML parser. A test holds them to the schema.
  const read = (/** @type {string} */ file) => parse(fs.readFileSync(file, 'utf8'));
  const workloads = (await find('workloads/*.yaml')).map(read);
  const parts = (await find('workloads/parts/*.yaml')).map((file) => [path.basename(file, '.yaml'), read(file)]);
  return [
    ...importEach('contract', contracts),
    "import type { Workload, WorkloadPart } from '../src/kernel/documents/workload.js';",
    "import type { RunnableOperation } from '../src/sdk/operation.js';",
    `export const OPERATIONS: readonly RunnableOperation[] = [\n${operations.join('\n')}\n];`,
    // Each is parsed only when it is asked for.
    'export const WORKLOADS: Readonly<Record<string, () => Workload>> = {',
    ...workloads.map((workload) => `  '${workload.id}': () => ${asJsonText(workload)},`),
    '};',
    `export const PARTS: Record<string, WorkloadPart> = ${asJsonText(Object.fromEntries(parts))};`,
  ].join('\n');
}

/** @param {string[]} tools @param {string[]} providers @param {DigestOf} digestOf */
async function registry(tools, providers, digestOf) {
  const registers = (/** @type {string} */ file) => /^export default /m.test(fs.readFileSync(file, 'utf8'));
  const subjects = (await find('operations/*/index.ts')).filter(registers);
  /** @param {string} name @param {string[]} files */
  const withCode = (name, files) =>
    Promise.all(files.map(async (file, index) => `{ ${name}: ${name}${index}, code: '${await digestOf(file)}' }`));
  return [
    ...importEach('subject', subjects),
    ...importEach('tool', tools),
    ...importEach('provider', providers),
    "import type { Registry } from '../src/sdk/registration.js';",
    'export const REGISTRY: Registry = {',
    `  version: '${fs.readJsonSync('package.json').version}',`,
    `  runtime: '${await digestOf(...RUNTIME)}',`,
    `  subjects: [${subjects.map((_, index) => `subject${index}`).join(', ')}],`,
    `  tools: [${(await withCode('tool', tools)).join(', ')}],`,
    `  providers: [${(await withCode('provider', providers)).join(', ')}],`,
    '};',
  ].join('\n');
}

export async function generate() {
  generateLanguages();
  await generateValidators();
  const contracts = await find('operations/*/*/contract.ts');
  const [tools, providers] = [await find('operations/*/*/tool.ts'), await find('operations/*/*/provider.ts')];
  const digestOf = await codeDigests([...contracts, ...contracts.map(runOf), ...tools, ...providers, ...RUNTIME]);
  fs.outputFileSync('generated/catalog.ts', HEADER + (await catalog(contracts, digestOf)));
  fs.outputFileSync('generated/registry.ts', HEADER + (await registry(tools, providers, digestOf)));
}
