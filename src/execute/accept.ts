import { shortId } from '../kernel/core/digest.js';
import { own, sameJson } from '../kernel/core/json.js';
import type { Action } from '../kernel/runtime/actions/action.js';
import { operationName } from '../kernel/types/operation.js';
import { Refusal } from '../kernel/types/refusal.js';
import type { RunnableOperation } from '../sdk/operation.js';
import type { Machine } from './machine.js';
import type { Assignment } from './perform.js';

function wrongWorker(problem: string): Refusal {
  return new Refusal(
    'WRONG_WORKER',
    `A worker refused the action: ${problem}. Run again, with nothing changing meanwhile.`,
  );
}

/**
 * The operation that an action asks for. An answer is cached under the action's key, so a worker refuses an action
 * unless the key is true of its own code, its own tools and its own repository.
 */
export async function accept(
  { key, inputs }: Action,
  operations: Readonly<Record<string, RunnableOperation>>,
  machine: Machine,
  signal: AbortSignal,
): Promise<RunnableOperation> {
  const name = operationName(key.operation);
  const operation = own(operations, name);
  if (operation?.implementation !== key.implementation) throw wrongWorker(`it has other code for ${name}`);
  const { contract } = operation;
  if (machine.providerOf(contract).semantic_digest !== key.provider) throw wrongWorker('it is another build of adit');

  const given = Object.fromEntries(inputs.map(({ port, info }) => [port, info.artifact_id]));
  const keyed = Object.fromEntries(Object.entries(key.inputs).map(([port, input]) => [port, input.artifact_id]));
  if (!sameJson(given, keyed)) throw wrongWorker('its inputs are not those of its key');

  // Such a probe starts before the versions are known, and is never cached.
  const isEarly = contract.execution === 'probe' && inputs.length === 0;
  for (const tool of contract.tools ?? []) {
    if (isEarly && key.tools[tool] === null) continue;
    const version = await machine.versionOf(tool, signal);
    if (version !== key.tools[tool]) throw wrongWorker(`it has ${tool} ${version}, not ${key.tools[tool]}`);
  }
  return operation;
}

/** Pieces read nothing from a repository, so only a whole action needs this. */
export async function checkRepository({ action, operation, machine, signal }: Assignment): Promise<void> {
  const { name, sources } = action.repository;
  for (const source of sources) {
    if (await machine.lacks(operation.contract, name, source, signal))
      throw wrongWorker(`its copy of ${name ?? 'the repository'} lacks ${shortId(source.revision)}`);
  }
}
