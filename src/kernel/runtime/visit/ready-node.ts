import { type ActionKey, itemOf } from '../../documents/run.js';
import type { Artifact } from '../../frames/artifact.js';
import type { PlannedNode } from '../../graph/typing.js';
import type { Completeness } from '../../rey/documents.js';
import { type Action, type SourceRef, toListed } from '../actions/action.js';
import type { Item } from '../map.js';
import { distinctSources, type FinishedNode } from '../node-state.js';

/** A node whose turn has come, with what the nodes before it gave. */
export interface ReadyNode {
  readonly node: PlannedNode;
  readonly upstream: readonly FinishedNode[];
  readonly inputs: Readonly<Record<string, { readonly artifact: Artifact; readonly completeness: Completeness }>>;
  /** For a map's index and its collector. */
  readonly items: readonly Item[] | undefined;
}

/** What a map's items pinned lies in their repositories, and not in the run's own. */
export function sourcesOf({ upstream, items }: ReadyNode): SourceRef[] {
  return items ? [] : distinctSources(upstream.flatMap(({ sources }) => sources));
}

export function actionFor({ node, inputs }: ReadyNode, key: ActionKey, sources: readonly SourceRef[]): Action {
  return {
    key,
    repository: { name: itemOf(node.id) ?? null, sources },
    inputs: Object.entries(inputs).map(([port, { artifact }]) => {
      return { port, type: toListed(node.inputTypes[port]!), info: artifact.info };
    }),
    outputs: Object.entries(node.outputTypes).map(([port, type]) => ({ port, type: toListed(type) })),
  };
}
