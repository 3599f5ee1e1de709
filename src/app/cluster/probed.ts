// A worker finds a repository by its name alone. Where the client has the listed folder, the two must see the same.
import { existsSync } from 'node:fs';
import { type Digest, digestJson } from '../../kernel/core/digest.js';
import { type JsonObject, mapValues, own } from '../../kernel/core/json.js';
import { counted } from '../../kernel/core/words.js';
import type { PlannedNode } from '../../kernel/graph/typing.js';
import { isFinished, type NodeState } from '../../kernel/runtime/node-state.js';
import type { ExecutionOptions } from '../running/options.js';
import type { Workspace } from '../workspace.js';
import { isProbe } from './portable.js';

const MOST_NAMED = 3;

/** The id of each output, by node. */
type Outputs = Readonly<Record<string, Readonly<Record<string, string>>>>;

/** All else in a run follows from its parameters and from what its probes saw. */
export function digestOfProbed(
  parameters: JsonObject,
  nodes: readonly Pick<PlannedNode, 'id' | 'operation'>[],
  outputs: Outputs,
): Digest {
  return digestJson([parameters, nodes.filter(isProbe).map(({ id }) => outputs[id] ?? {})]);
}

export function outputsOf(states: readonly NodeState[]): Outputs {
  return Object.fromEntries(
    states
      .filter(isFinished)
      .map(({ node, outcome }) => [node.id, mapValues(outcome.outputs, ({ info }) => info.artifact_id)]),
  );
}

/** A URL stands for what is on the server, whatever lies here. */
export function isHere(name: string, { locations, urls }: Partial<ExecutionOptions>): boolean {
  return own(urls, name) === undefined && existsSync(own(locations, name) ?? '');
}

export function tellOfDiffering(workspace: Workspace, names: readonly string[]): void {
  if (names.length === 0) return;
  const named = [...names.slice(0, MOST_NAMED), ...(names.length > MOST_NAMED ? ['and more'] : [])].join(', ');
  workspace.notice(
    `Mining ${counted(names.length, 'repository', 'repositories')} here (${named}), since no worker has what is in the listed folder.`,
  );
}
