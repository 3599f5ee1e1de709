// Puts the repositories' parts together, as the outputs of the node `each`.
import { digestJson } from '../../kernel/core/digest.js';
import { flatten, type JsonObject, sameJson } from '../../kernel/core/json.js';
import type { Value } from '../../kernel/frames/artifact.js';
import { Frame } from '../../kernel/frames/frame.js';
import { beforeCut, type EachOperation, FIELDS, KEY_COLUMN } from '../../kernel/graph/each.js';
import { collectedType } from '../../kernel/graph/map.js';
import type { Omission, OmissionKind } from '../../kernel/rey/documents.js';
import { noAnswerFrom, underKeys } from '../../kernel/runtime/map.js';
import { isAnswer, omission } from '../../kernel/types/completeness.js';
import { isOpen, type RelationType } from '../../kernel/types/data-types.js';
import { Refusal, type RefusalReason } from '../../kernel/types/refusal.js';
import type { Part } from './part.js';

export type NamedPart = Part & { readonly name: string };

function asRows(value: Value): Frame {
  if (value instanceof Frame) return value;
  const spelled = (it: unknown) => (it === null || typeof it === 'string' ? it : JSON.stringify(it));
  const fields = Object.entries(flatten(value as JsonObject)).map(([field, it]) => ({ field, value: spelled(it) }));
  return Frame.fromRows(FIELDS, fields);
}

/** The type of a query's rows is known only now, and must be the same everywhere. */
function typeFound(frames: readonly Frame[]): RelationType {
  const { type } = frames[0]!;
  const columnsOf = (it: RelationType) => Object.entries(it.columns).map(([name, column]) => [name, column.type]);
  if (!frames.every((frame) => sameJson(columnsOf(frame.type), columnsOf(type))))
    throw new Refusal('UNSUPPORTED_INPUT', 'The repositories gave different columns. Cast each column to one type.');
  const columns = Object.entries(type.columns).map(([name, column]) => [name, { ...column, nullable: true }]);
  const collected = collectedType(KEY_COLUMN, { ...type, columns: Object.fromEntries(columns) }, []);
  return { ...collected, id: type.id, key: [], order: [], sequence: true };
}

function omissionsOf(parts: readonly NamedPart[]): Omission[] {
  const lost = parts.filter(({ completeness }) => !isAnswer(completeness));
  const incomplete = (['partial', 'truncated'] as const).flatMap((state) => {
    const [first, ...more] = parts.filter(({ completeness }) => completeness === state);
    if (!first) return [];
    const reason = `Repositories with a ${state} result (${first.name}${more.length > 0 ? ' and more' : ''})`;
    return omission(first.problem!.reason as OmissionKind, reason, { subject: first.name, count: more.length + 1 });
  });
  return [...lost.map(({ name, problem }) => noAnswerFrom(name, problem!.detail)), ...incomplete];
}

/** `parts` are in the order of their names. */
export async function gatherParts({ gathered, contract }: EachOperation, parts: readonly NamedPart[]) {
  const answered = parts.filter(({ completeness }) => isAnswer(completeness));
  if (answered.length === 0) {
    const [{ name, problem }] = parts as [NamedPart];
    throw new Refusal(problem!.reason as RefusalReason, `No repository gave an answer. ${name}: ${problem!.detail}`);
  }
  const names = answered.map(({ name }) => name);
  const outputs: Record<string, Frame> = {};
  const tally: Record<string, number> = {
    repositories: parts.length,
    answered: answered.length,
    failed: parts.filter(({ failed }) => failed).length,
    cut_earlier: parts.filter(({ is_cut_earlier }) => is_cut_earlier).length,
  };
  for (const output of gathered) {
    const frames: Frame[] = [];
    for (const part of answered) frames.push(asRows(await part.outputs[output]!.artifact.value()));
    const declared = contract.outputs[output] as RelationType;
    outputs[output] = underKeys(isOpen(declared) ? typeFound(frames) : declared, names, frames);
    tally[beforeCut(output)] = answered.reduce((sum, part) => sum + part.outputs[output]!.rows_before, 0);
  }
  const repositories = parts.map(({ name, completeness, revision, run_id, problem }) => {
    return { repository: name, completeness, revision, run_id, problem: problem?.detail ?? null };
  });
  return {
    outputs: { ...outputs, repositories, tally },
    omissions: omissionsOf(parts),
    source: { id: 'repositories', revision: `runs ${digestJson(parts.map(({ run_id }) => run_id))}` },
  };
}
