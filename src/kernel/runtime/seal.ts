import { messageOf } from '../core/errors.js';
import { grouped } from '../core/words.js';
import { type Artifact, seal, sealFrame } from '../frames/artifact.js';
import type { Frame } from '../frames/frame.js';
import { COUNTERS, type Omission } from '../rey/documents.js';
import { logicalBytes } from '../rey/rules.js';
import type { ArtifactInfo } from '../types/artifact.js';
import { omission } from '../types/completeness.js';
import type { DataType } from '../types/data-types.js';
import type { Limits } from '../types/limits.js';
import { overLimit } from '../types/refusal.js';
import type { Answer } from './actions/action.js';

/** An answer with its artifacts at hand. */
export interface Outcome extends Omit<Answer, 'kind' | 'outputs'> {
  readonly outputs: Readonly<Record<string, Artifact>>;
}

interface UnsealedReply extends Partial<Omit<Outcome, 'outputs'>> {
  readonly outputs: Readonly<Record<string, unknown>>;
}

type Types = Readonly<Record<string, DataType>>;

async function sealOutputs(types: Types, values: UnsealedReply['outputs'], { max_rows }: Limits) {
  const outputs: Record<string, Artifact> = {};
  const omissions: Omission[] = [];
  for (const [port, type] of Object.entries(types)) {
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
  reply: UnsealedReply,
  types: Types,
  inputs: readonly ArtifactInfo[],
  limits: Limits,
): Promise<Outcome> {
  const { outputs, omissions } = await sealOutputs(types, reply.outputs, limits);
  const infos = Object.values(outputs).map(({ info }) => info);
  const rows = Math.max(reply.consumption?.rows ?? 0, ...infos.map((info) => info.rows));
  const consumption = { ...reply.consumption, rows };
  for (const counter of COUNTERS) checkBudget(`max_${counter}`, consumption[counter] ?? 0, limits);
  checkBudget('max_bytes', logicalBytes([...inputs, ...infos]), limits);
  return { outputs, omissions: [...(reply.omissions ?? []), ...omissions], consumption, source: reply.source };
}
