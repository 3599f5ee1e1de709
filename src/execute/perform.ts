// Runs an operation's code in this process. The inline executor and a worker both end here.
import { digestJson } from '../kernel/core/digest.js';
import { AditError, messageOf } from '../kernel/core/errors.js';
import { mapValues } from '../kernel/core/json.js';
import {
  type Action,
  type ActionResult,
  type ArtifactExchange,
  fromListed,
  type NoAnswer,
} from '../kernel/runtime/actions/action.js';
import { toNoAnswer } from '../kernel/runtime/actions/no-answer.js';
import { sealReply } from '../kernel/runtime/seal.js';
import { operationName } from '../kernel/types/operation.js';
import { Refusal } from '../kernel/types/refusal.js';
import type { Piecework, Providers, RunnableOperation, Workers } from '../sdk/operation.js';
import type { Machine } from './machine.js';
import type { Piece, PieceResult } from './protocol.js';

/** All that it takes to run one action here. */
export interface Assignment {
  readonly action: Action;
  readonly operation: RunnableOperation;
  readonly machine: Machine;
  readonly signal: AbortSignal;
}

interface Helpers extends Pick<Workers, 'moveToWorker'> {
  runPiece(piece: Piece): Promise<unknown>;
}

/** Thrown through an operation that has asked to start again in a worker. */
export class NeedsWorker extends Error {}

function providersFor({
  action: { key, repository },
  operation: { contract },
  machine,
  signal,
}: Assignment): Providers {
  // A probe with no input starts before its tools and its repository are known, so it can keep nothing.
  const isKnown = contract.execution !== 'probe' || Object.keys(key.inputs).length > 0;
  const memoScope = isKnown
    ? digestJson([key.implementation, key.provider, key.tools, key.repository ?? null])
    : undefined;
  return machine.providers({ contract, parameters: key.parameters, item: repository.name, memoScope, signal });
}

/** Whatever an operation throws, but for an abort, becomes data. */
function failureOf(error: unknown, { action, signal }: Assignment): NoAnswer {
  if (error instanceof NeedsWorker || signal.aborted) throw error;
  if (error instanceof Refusal || error instanceof AditError) return toNoAnswer(error);
  const message = `${operationName(action.key.operation)} failed: ${messageOf(error)}`;
  return toNoAnswer(
    Object.assign(new AditError(message, 'This is a bug in it; --debug shows where.'), { cause: error }),
  );
}

export async function performAction(
  assignment: Assignment,
  artifacts: ArtifactExchange,
  { moveToWorker, runPiece }: Helpers,
): Promise<ActionResult> {
  const { action, operation, signal } = assignment;
  const { parameters, limits } = action.key;
  const outputTypes = Object.fromEntries(action.outputs.map(({ port, type }) => [port, fromListed(type)]));
  const inputs: Record<string, unknown> = {};
  for (const { port, type, info } of action.inputs)
    inputs[port] = await (await artifacts.get(info, fromListed(type))).value();

  try {
    const code = await operation.load();
    const share = <Given, Result>(work: Piecework<Given, Result>, input: Given) => {
      const name = Object.keys(code).find((exported) => code[exported] === work);
      if (name === undefined) throw new TypeError('the work to share is not exported by its run.ts');
      return runPiece({ name, input }) as Promise<Result>;
    };
    const reply = await code.run({
      inputs: inputs as never,
      parameters,
      outputTypes,
      limits,
      providers: providersFor(assignment),
      workers: { moveToWorker, share },
      signal,
    });
    const given = action.inputs.map(({ info }) => info);
    const { outputs, ...outcome } = await sealReply(reply, outputTypes, given, limits);
    for (const artifact of Object.values(outputs)) await artifacts.put(artifact);
    return { kind: 'answer', ...outcome, outputs: mapValues(outputs, ({ info }) => info) };
  } catch (error) {
    return failureOf(error, assignment);
  }
}

export async function performPiece(assignment: Assignment, { name, input }: Piece): Promise<PieceResult> {
  try {
    const work = (await assignment.operation.load())[name] as Piecework<unknown, unknown>;
    return { kind: 'piece', output: await work(input, providersFor(assignment)) };
  } catch (error) {
    return failureOf(error, assignment);
  }
}
