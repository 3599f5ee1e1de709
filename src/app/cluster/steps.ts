// What nodes gave, on its way between a client and a worker. The artifacts go through the store.
import { mapValues } from '../../kernel/core/json.js';
import { storedArtifact } from '../../kernel/frames/artifact.js';
import type { PlannedNode } from '../../kernel/graph/typing.js';
import type { Step } from '../../kernel/runtime/environment.js';
import { isFinished, type NodeState } from '../../kernel/runtime/node-state.js';
import type { Outcome } from '../../kernel/runtime/seal.js';
import type { ArtifactInfo, Blob } from '../../kernel/types/artifact.js';
import { Refusal, type RefusalData } from '../../kernel/types/refusal.js';
import { StorageError } from '../../store/backend.js';
import type { Store } from '../../store/store.js';

export interface PackedStep extends Pick<Step, 'key' | 'how'>, Omit<Outcome, 'outputs'> {
  readonly id: string;
  readonly outputs: Readonly<Record<string, ArtifactInfo>>;
  readonly refusal?: RefusalData;
}

export const notKept = ({ location }: Store) => new StorageError('write', location, 'a result was not kept');

export async function packSteps(store: Store, states: readonly NodeState[]): Promise<PackedStep[]> {
  const finished = states.filter(isFinished);
  const artifacts = finished.flatMap(({ outcome }) => Object.values(outcome.outputs));
  if (!(await store.blobs.putDurably(artifacts, { wereSynced: false }))) throw notKept(store);
  return finished.map(({ node, log, outcome: { outputs, omissions, consumption, source }, refusal }) => ({
    id: node.id,
    key: { ...log.key!, repository: undefined },
    how: log.how,
    omissions,
    consumption,
    source,
    outputs: mapValues(outputs, ({ info }) => info),
    refusal: refusal?.toData(),
  }));
}

/** It is read, and checked, only when it is needed. */
export function blobIn(store: Store, info: ArtifactInfo): Blob {
  const read = async () => {
    const blob = await store.blobs.get(info);
    if (blob) return blob.read();
    throw new StorageError('read', store.location, 'a result is missing or damaged');
  };
  return { info, read };
}

export function knownFrom(store: Store, steps: readonly PackedStep[]): (node: PlannedNode) => Step | undefined {
  const byId = new Map(steps.map((step) => [step.id, step]));
  return (node) => {
    const step = byId.get(node.id);
    if (!step) return undefined;
    const { id, key, how, refusal, outputs, ...outcome } = step;
    const artifacts = mapValues(outputs, (info, port) => storedArtifact(node.outputTypes[port]!, blobIn(store, info)));
    return { key, how, refusal: refusal && Refusal.from(refusal), outcome: { ...outcome, outputs: artifacts } };
  };
}
