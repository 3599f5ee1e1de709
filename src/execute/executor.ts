import { type Digest, digestJson } from '../kernel/core/digest.js';
import { AditError, messageOf } from '../kernel/core/errors.js';
import { grouped } from '../kernel/core/words.js';
import type { ActionKey } from '../kernel/documents/run.js';
import { type Artifact, seal, sealFrame } from '../kernel/frames/artifact.js';
import type { Frame } from '../kernel/frames/frame.js';
import { consentIn } from '../kernel/graph/consent.js';
import { COUNTERS, type Counters, type Omission } from '../kernel/rey/documents.js';
import { logicalBytes } from '../kernel/rey/rules.js';
import type { ArtifactInfo } from '../kernel/types/artifact.js';
import { omission } from '../kernel/types/completeness.js';
import type { DataType } from '../kernel/types/data-types.js';
import type { Limits } from '../kernel/types/limits.js';
import {
  type DeclaredOperation,
  type OperationContract,
  operationName,
  type Ports,
} from '../kernel/types/operation.js';
import { overLimit, Refusal } from '../kernel/types/refusal.js';
import type { Host } from '../sdk/host.js';
import type { Providers, Reply, Run, SourceRef } from '../sdk/operation.js';

export interface RunnableOperation extends DeclaredOperation {
  load(): Promise<Run<OperationContract>>;
}

/** One piece of work, as plain data: inputs go by id, so that another machine could take it from a shared store. */
export interface Action extends ActionKey {
  readonly outputTypes: Readonly<Record<string, DataType>>;
  /** The item of a map whose repository it reads. */
  readonly item?: string;
}

export interface Outcome {
  readonly outputs: Readonly<Record<string, Artifact>>;
  /** The operation's own, without those of its inputs. */
  readonly omissions: readonly Omission[];
  readonly consumption: Partial<Counters>;
  readonly source?: SourceRef;
}

export interface Executor {
  /** Throws a `Refusal` if there is no answer. */
  execute(action: Action, artifact: (id: Digest) => Artifact, signal: AbortSignal): Promise<Outcome>;
}

const NEEDS = {
  files: 'probe',
  git: 'git',
  source: 'git',
  syntax: 'ast-grep',
  memo: undefined,
  sandbox: 'consent',
} as const;

/** An undeclared tool would be missing from the cache key and the lineage. */
function declaredOnly(
  providers: Providers,
  { id, tools, execution, parameters }: OperationContract,
  action: Action,
): Providers {
  return new Proxy(providers, {
    get(all, name: keyof Providers) {
      const need = NEEDS[name];
      if (need === 'consent') {
        if (execution === 'probe' && consentIn(parameters, action.parameters)) return all[name];
        throw new AditError(`${id} runs commands without consent`, 'Make it a probe with a "consent" parameter.');
      }
      if (need === undefined || (need === 'probe' ? execution === need : tools?.includes(need))) return all[name];
      if (need === 'probe') throw new AditError(`${id} reads files, and is no probe`, "Set its execution to 'probe'.");
      throw new AditError(`${id} uses ${need} without declaring it`, `Add '${need}' to its contract's "tools".`);
    },
  });
}

async function sealOutputs(action: Action, values: Readonly<Record<string, unknown>>) {
  const { max_rows } = action.limits;
  const outputs: Record<string, Artifact> = {};
  const omissions: Omission[] = [];
  for (const [port, type] of Object.entries(action.outputTypes)) {
    const whole = await seal(type, values[port]).catch((error) => {
      throw new Error(`output "${port}": ${messageOf(error)}`, { cause: error });
    });
    const count = whole.info.rows - max_rows;
    outputs[port] = count > 0 ? await sealFrame(((await whole.value()) as Frame).head(max_rows)) : whole;
    if (count > 0) omissions.push(omission('row_limit', `Rows past max_rows (${max_rows})`, { subject: port, count }));
  }
  return { outputs, omissions };
}

function checkBudget(limit: keyof Limits & Parameters<typeof overLimit>[0], used: number, limits: Limits): void {
  if (used <= limits[limit]) return;
  const detail = `The work needs ${limit} of ${grouped(used)}, and the limit is ${grouped(limits[limit])}.`;
  throw overLimit(limit, `${detail} Raise it with --limit, or ask for less.`, used - limits[limit]);
}

/** Sorts and seals what an operation gave, and holds it to its limits. */
export async function sealReply(
  action: Action,
  inputs: readonly ArtifactInfo[],
  reply: Omit<Reply<Ports>, 'outputs'> & { outputs: Readonly<Record<string, unknown>> },
): Promise<Outcome> {
  const { outputs, omissions } = await sealOutputs(action, reply.outputs);
  const infos = Object.values(outputs).map(({ info }) => info);
  const rows = Math.max(reply.consumption?.rows ?? 0, ...infos.map((info) => info.rows));
  const consumption = { ...reply.consumption, rows };
  for (const counter of COUNTERS) checkBudget(`max_${counter}`, consumption[counter] ?? 0, action.limits);
  checkBudget('max_bytes', logicalBytes([...inputs, ...infos]), action.limits);
  return { outputs, omissions: [...(reply.omissions ?? []), ...omissions], consumption, source: reply.source };
}

/** A probe with no input starts before its tools and its repository are known, so it can keep nothing. */
function memoScope(action: Action, { execution, inputs }: OperationContract): Digest | undefined {
  if (execution === 'probe' && Object.keys(inputs).length === 0) return undefined;
  return digestJson([action.implementation, action.provider, action.tools, action.repository ?? null]);
}

/** Runs operations in this process. */
export function localExecutor(operations: Readonly<Record<string, RunnableOperation>>, host: Host): Executor {
  return {
    async execute(action, artifact, signal) {
      const name = operationName(action.operation);
      const operation = operations[name]!;
      const { limits, parameters, outputTypes } = action;
      const given = Object.entries(action.inputs).map(([port, input]) => [port, artifact(input.artifact_id)] as const);
      try {
        const inputs = Object.fromEntries(await Promise.all(given.map(async ([port, it]) => [port, await it.value()])));
        const providers = declaredOnly(
          host.providers(signal, action.item, memoScope(action, operation.contract)),
          operation.contract,
          action,
        );
        const run = await operation.load();
        const reply = await run({ inputs, parameters, outputTypes, limits, providers, signal });
        return await sealReply(
          action,
          given.map(([, { info }]) => info),
          reply,
        );
      } catch (error) {
        if (error instanceof Refusal || error instanceof AditError || signal.aborted) throw error;
        const bug = new AditError(`${name} failed: ${messageOf(error)}`, 'This is a bug in it; --debug shows where.');
        throw Object.assign(bug, { cause: error });
      }
    },
  };
}
