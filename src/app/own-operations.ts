import { readFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build, type Message, type Plugin } from 'esbuild';
import { OPERATIONS, WORKLOADS } from '../../generated/catalog.js';
import { checkContract } from '../contracts/check-contract.js';
import { operationName } from '../contracts/operation.js';
import { digestJson } from '../core/digest.js';
import { AditError, messageOf, ValueError } from '../core/errors.js';
import { isObject } from '../core/json.js';
import type { RunnableOperation } from '../runtime/executor.js';
import * as sdk from '../sdk/index.js';

const SDK_KEY = 'adit.sdk';

/** The user's code gets this very SDK, so it works wherever adit is installed, and shares its classes. */
const thisSdk: Plugin = {
  name: 'adit-sdk',
  setup(bundler) {
    bundler.onResolve({ filter: /^adit(\/sdk)?$/ }, () => ({ path: 'sdk', namespace: 'adit' }));
    bundler.onLoad({ filter: /^sdk$/, namespace: 'adit' }, () => ({
      contents: `export const { ${Object.keys(sdk).join(', ')} } = globalThis[Symbol.for('${SDK_KEY}')];`,
    }));
  },
};

async function bundle(file: string) {
  const path = resolve(file);
  const url = JSON.stringify(pathToFileURL(path).href);
  const { outputFiles, metafile } = await build({
    entryPoints: [path],
    absWorkingDir: dirname(path),
    bundle: true,
    write: false,
    metafile: true,
    format: 'esm',
    platform: 'node',
    target: 'node20',
    logLevel: 'silent',
    plugins: [thisSdk],
    define: { 'import.meta.url': url },
    banner: { js: `import { createRequire as requireFrom } from 'node:module'; const require = requireFrom(${url});` },
    footer: { js: `//# sourceURL=${pathToFileURL(path).href}` },
  }).catch((error: { errors?: Message[] }) => {
    const [{ location, text } = { location: null, text: messageOf(error) }] = error.errors ?? [];
    const place = location ? `${resolve(dirname(path), location.file)}:${location.line}:${location.column + 1}` : file;
    throw new AditError(`${place}: ${text}`, 'Give --operations a TypeScript or JavaScript file that compiles.');
  });
  // Contents without names, so that the digest does not depend on where the files are.
  const sources = Object.keys(metafile.inputs).filter((name) => !name.startsWith('adit:'));
  const texts = sources.map((name) =>
    readFileSync(resolve(dirname(path), name), 'utf8').replace(/^\ufeff|\r(?=\n)/g, ''),
  );
  return { code: outputFiles[0]!.text, implementation: digestJson(texts) };
}

async function loadFile(file: string): Promise<RunnableOperation[]> {
  const { code, implementation } = await bundle(file);
  const exported: Record<string, unknown> = await import(
    `data:text/javascript;base64,${Buffer.from(code).toString('base64')}`
  ).catch((cause) => {
    throw Object.assign(new AditError(`${file} failed as it loaded: ${messageOf(cause)}`, '--debug shows where.'), {
      cause,
    });
  });
  const definitions = new Set(
    Object.values(exported)
      .flat()
      .filter((it) => isObject(it) && ('outputs' in it || 'run' in it)),
  );
  if (definitions.size === 0)
    throw new AditError(`${file} exports no operation`, 'Export what defineOperation returns.');
  return ([...definitions] as Record<string, unknown>[]).map((definition) => {
    try {
      if (typeof definition.run !== 'function') throw new ValueError(['run'], 'expected a function');
      return { contract: checkContract(definition), implementation, load: async () => definition.run as never };
    } catch (error) {
      if (!(error instanceof ValueError)) throw error;
      throw new AditError(`${file}: ${[definition.id, ...error.pointer].join('.')}: ${error.message}`, error.hint);
    }
  });
}

/** Compiles and runs the files that the user named. Nothing else ever leads here. */
export async function loadOperations(files: readonly string[]): Promise<RunnableOperation[]> {
  Object.assign(globalThis, { [Symbol.for(SDK_KEY)]: sdk });
  const operations: RunnableOperation[] = [];
  for (const file of new Set(files)) {
    for (const operation of await loadFile(file)) {
      const name = operationName(operation.contract);
      const builtIn = [...OPERATIONS.map(({ contract }) => contract), ...WORKLOADS].some(
        ({ id }) => id === operation.contract.id,
      );
      if (builtIn || operations.some(({ contract }) => operationName(contract) === name)) {
        throw new AditError(`${file}: the name ${name} is taken`, 'Give yours another id.');
      }
      operations.push(operation);
    }
  }
  return operations;
}
