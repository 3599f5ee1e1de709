import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { compileFunction } from 'node:vm';
import { build, type Message } from 'esbuild';
import { OPERATIONS, WORKLOADS } from '../../generated/catalog.js';
import { digestJson } from '../kernel/core/digest.js';
import { AditError, messageOf, ValueError } from '../kernel/core/errors.js';
import { isObject } from '../kernel/core/json.js';
import { OMISSION_KINDS } from '../kernel/rey/documents.js';
import { operationName } from '../kernel/types/operation.js';
import { checkValue } from '../kernel/types/values.js';
import type { OperationCode, RunnableOperation } from '../sdk/operation.js';
import * as sdk from '../sdk/public.js';
import { checkContract } from './check-contract.js';

/** By the package's name, and by the command's, which must never lead to the unrelated package of that name. */
const SDK_NAMES = ['adit-miner', 'adit-miner/sdk', 'adit', 'adit/sdk'];

async function bundle(file: string) {
  const path = resolve(file);
  const url = JSON.stringify(pathToFileURL(path).href);
  const { outputFiles, metafile } = await build({
    entryPoints: [path],
    absWorkingDir: dirname(path),
    bundle: true,
    write: false,
    metafile: true,
    format: 'cjs',
    platform: 'node',
    target: 'node20',
    logLevel: 'silent',
    external: SDK_NAMES,
    supported: { 'dynamic-import': false },
    define: { 'import.meta.url': url },
  }).catch((error: { errors?: Message[] }) => {
    const [{ location, text } = { location: null, text: messageOf(error) }] = error.errors ?? [];
    const place = location ? `${resolve(dirname(path), location.file)}:${location.line}:${location.column + 1}` : file;
    throw new AditError(`${place}: ${text}`, 'Give --operations a TypeScript or JavaScript file that compiles.');
  });
  // Contents without names, so that the digest does not depend on where the files are.
  const sources = Object.keys(metafile.inputs);
  const texts = sources.map((name) =>
    readFileSync(resolve(dirname(path), name), 'utf8').replace(/^\ufeff|\r(?=\n)/g, ''),
  );
  return { code: outputFiles[0]!.text, implementation: digestJson(texts) };
}

/** The user's code gets this very SDK, so it works wherever adit is installed, and shares its classes. */
function evaluate(file: string, code: string): object {
  const module = { exports: {} };
  const requireAny = (name: string) => (SDK_NAMES.includes(name) ? sdk : createRequire(resolve(file))(name));
  try {
    compileFunction(code, ['module', 'exports', 'require'], { filename: resolve(file) })(
      module,
      module.exports,
      requireAny,
    );
    return module.exports;
  } catch (cause) {
    throw Object.assign(new AditError(`${file} failed as it loaded: ${messageOf(cause)}`, '--debug shows where.'), {
      cause,
    });
  }
}

type AnyRun = OperationCode['run'];

const OMISSIONS = {
  type: 'list',
  of: {
    type: 'record',
    fields: {
      kind: { type: 'choice', of: OMISSION_KINDS },
      subject_id: { type: 'text', nullable: true },
      omitted_count: { type: 'int', min: 1 },
      reason: { type: 'text' },
    },
  },
} as const;

/** adit has not tested this code, so its reply is checked. */
function guarded(run: AnyRun): AnyRun {
  return async (call) => {
    const reply = await run(call);
    if (!isObject(reply?.outputs)) throw new TypeError('it must return { outputs: { PORT: … } }');
    try {
      checkValue(OMISSIONS, reply.omissions ?? []);
    } catch (error) {
      throw new TypeError(`its omissions must come from omission(…): ${messageOf(error)}`);
    }
    return reply;
  };
}

async function loadFile(file: string): Promise<RunnableOperation[]> {
  const { code, implementation } = await bundle(file);
  const exported = evaluate(file, code);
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
      return {
        contract: checkContract(definition),
        implementation,
        origin: 'user',
        load: async () => ({ run: guarded(definition.run as AnyRun) }),
      };
    } catch (error) {
      if (!(error instanceof ValueError)) throw error;
      throw new AditError(`${file}: ${[definition.id, ...error.pointer].join('.')}: ${error.message}`, error.hint);
    }
  });
}

/** Compiles and runs the files that the user named. Nothing else ever leads here. */
export async function loadOperations(files: readonly string[]): Promise<RunnableOperation[]> {
  const operations: RunnableOperation[] = [];
  for (const file of new Set(files)) {
    for (const operation of await loadFile(file)) {
      const name = operationName(operation.contract);
      const { id } = operation.contract;
      const builtIn = Object.hasOwn(WORKLOADS, id) || OPERATIONS.some(({ contract }) => contract.id === id);
      if (builtIn || operations.some(({ contract }) => operationName(contract) === name)) {
        throw new AditError(`${file}: the name ${name} is taken`, 'Give yours another id.');
      }
      operations.push(operation);
    }
  }
  return operations;
}
