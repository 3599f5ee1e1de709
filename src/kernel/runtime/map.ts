import { grouped } from '../core/words.js';
import type { Artifact } from '../frames/artifact.js';
import { concatenate, gather, stringColumn } from '../frames/column.js';
import { Frame } from '../frames/frame.js';
import type { PlannedNode } from '../graph/typing.js';
import type { Omission } from '../rey/documents.js';
import { omission } from '../types/completeness.js';
import type { RelationType } from '../types/data-types.js';
import type { Limits } from '../types/limits.js';
import { overLimit, Refusal } from '../types/refusal.js';
import { type Outcome, sealReply } from './seal.js';

/** What one item of a map gave: every output, or why it has none. */
export type Item = { readonly key: string } & (
  | { readonly outputs: Readonly<Record<string, Artifact>> }
  | { readonly refusal: Refusal }
);

/** A map becomes two nodes with `items`: its index, and then its collector, which reads the index. */
export const isIndex = ({ items, inputs }: PlannedNode) => items !== undefined && !inputs.index;

export function indexItems(node: PlannedNode, items: readonly Item[], limits: Limits): Promise<Outcome> {
  const outputs = Object.keys(node.map!.outputs);
  const [first] = items;
  if (first && 'refusal' in first && items.every((item) => 'refusal' in item))
    throw new Refusal(first.refusal.reason, `No repository gave an answer. ${first.key}: ${first.refusal.message}`);
  const omissions: Omission[] = [];
  const index = items.flatMap((item) => {
    if ('refusal' in item) omissions.push(noAnswerFrom(item.key, item.refusal.message));
    const idOf = (output: string) => ('outputs' in item ? item.outputs[output]!.info.artifact_id : null);
    return outputs.map((output) => ({ key: item.key, output, artifact_id: idOf(output) }));
  });
  return sealReply({ outputs: { index }, omissions }, node.outputTypes, [], limits);
}

/** The rows of all these frames, each with its key in the type's first column. */
export function underKeys(type: RelationType, keys: readonly string[], frames: readonly Frame[]): Frame {
  if (frames.every(({ length }) => length === 0)) return Frame.fromRows(type, []);
  const itemOf = concatenate(frames.map(({ length }, item) => ({ values: new Float64Array(length).fill(item) })));
  const [key, ...names] = Object.keys(type.columns);
  const columns = names.map((name) => [name, concatenate(frames.map((frame) => frame.columns[name]!))]);
  return new Frame(type, { [key!]: gather(stringColumn(keys), itemOf.values), ...Object.fromEntries(columns) });
}

export const noAnswerFrom = (key: string, detail: string) =>
  omission('provider_unavailable', `No answer from ${key}: ${detail.split('. ')[0]}`, { subject: key, count: 1 });

export async function collectItems(
  node: PlannedNode,
  index: Artifact,
  items: readonly Item[],
  limits: Limits,
): Promise<Outcome> {
  const answered = items.filter((item) => 'outputs' in item);
  const outputs: Record<string, Frame> = {};
  for (const [port, type] of Object.entries(node.outputTypes as Record<string, RelationType>)) {
    const artifacts = answered.map((item) => item.outputs[port]!);
    const rows = artifacts.reduce((sum, { info }) => sum + info.rows, 0);
    const { max_rows } = limits;
    if (rows > max_rows)
      throw overLimit('max_rows', `The items have ${grouped(rows)} rows in all. Give fewer of them.`, rows - max_rows);
    const frames = (await Promise.all(artifacts.map((artifact) => artifact.value()))) as Frame[];
    outputs[port] = underKeys(
      type,
      answered.map(({ key }) => key),
      frames,
    );
  }
  return sealReply({ outputs }, node.outputTypes, [index.info], limits);
}
