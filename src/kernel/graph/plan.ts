import { ValueError, within } from '../core/errors.js';
import { canonicalJson, type JsonObject, mapValues, own } from '../core/json.js';
import { suggest } from '../core/near-match.js';
import { located, type Source } from '../core/source.js';
import type { LimitRequests } from '../documents/run.js';
import { RESERVED_COMMANDS, type Workload } from '../documents/workload.js';
import type { Identity } from '../rey/documents.js';
import { identityOf } from '../rey/framing.js';
import type { DataType } from '../types/data-types.js';
import { clampLimits, DEFAULT_LIMITS, LIMIT_NAMES, type Limits } from '../types/limits.js';
import { type OperationContract, operationName, type Parameters } from '../types/operation.js';
import { checkValue, describeType } from '../types/values.js';
import { checkConsent } from './consent.js';
import { checkedKeys, MOST_IN_A_MAP, MOST_REPOSITORIES } from './map.js';
import { meaningOf } from './meaning.js';
import { fillParameters, sampleOf, typeParameters } from './parameters.js';
import { referenceIn } from './references.js';
import { type PlannedNode, typeNodes } from './typing.js';
import { withoutUnread } from './unread.js';
import { checkViews } from './views.js';
import { type Operations, type PortRef, type WiredNode, wire } from './wiring.js';

/** A workload whose whole graph has been type-checked. */
export interface CheckedWorkload {
  readonly source: Source<Workload>;
  readonly identity: Identity;
  readonly graph: Identity;
  readonly parameters: Parameters;
  readonly wired: readonly WiredNode[];
  /** In dependency order, typed with the default parameters. */
  readonly nodes: readonly PlannedNode[];
  /** The primary one first. */
  readonly outputs: Readonly<Record<string, PortRef>>;
}

/** All that a run will do, decided before anything runs. */
export interface Plan {
  readonly workload: CheckedWorkload;
  readonly parameters: JsonObject;
  readonly limits: LimitRequests;
  readonly nodes: readonly PlannedNode[];
}

export function outputTypes(
  outputs: CheckedWorkload['outputs'],
  nodes: readonly PlannedNode[],
): Record<string, DataType> {
  return mapValues(outputs, ({ node, port }) => nodes.find(({ id }) => id === node)!.outputTypes[port]!);
}

export function checkWorkload(source: Source<Workload>, operations: Operations): CheckedWorkload {
  const workload = source.value;
  return located(source, () => {
    if (RESERVED_COMMANDS.includes(workload.id)) {
      throw new ValueError(['id'], `"${workload.id}" is one of adit's own commands`, 'Choose another id.');
    }
    if (Object.hasOwn(workload.outputs, 'parameters')) {
      throw new ValueError(['outputs', 'parameters'], 'the name "parameters" is reserved', 'Choose another.');
    }
    const wired = wire(workload, operations);
    const parameters = typeParameters(workload, wired.nodes);
    checkConsent(wired.nodes, parameters);
    const nodes = typeNodes(
      wired.nodes,
      fillParameters(parameters, {}, (_, type) => sampleOf(type)),
    );
    checkViews(workload, outputTypes(wired.outputs, nodes), parameters);

    // A workload keeps its graph, and so its old runs keep their views, when it gains nodes that run only on request.
    const edges = withoutUnread(nodes, Object.values(wired.outputs)).map((node) => [
      node.id,
      operationName(node.operation.contract),
      node.inputs,
      node.with,
    ]);
    return {
      source,
      identity: identityOf(workload.id, workload.revision, canonicalJson(meaningOf(workload))),
      graph: identityOf(`${workload.id}.graph`, workload.revision, canonicalJson(edges)),
      parameters,
      wired: wired.nodes,
      nodes,
      outputs: wired.outputs,
    };
  });
}

function checkLimits(requests: LimitRequests, nodes: readonly PlannedNode[]): void {
  const perNode = nodes.flatMap(({ id }) => LIMIT_NAMES.map((name) => `${id}.${name}`));
  for (const [name, value] of Object.entries(requests)) {
    const known: readonly string[] = name.includes('.') ? perNode : LIMIT_NAMES;
    if (!known.includes(name)) throw new ValueError([name], `unknown limit "${name}"`, suggest(name, known));
    checkValue({ type: 'int', min: 1 }, value, [name]);
  }
}

/** Those that list repositories for a map, or for `each`. */
export function repositoryParameters({ wired, source }: CheckedWorkload): string[] {
  const ofEach = referenceIn(source.value.each?.over) ?? [];
  return [...new Set([...wired.flatMap(({ map }) => map?.over ?? []), ofEach].flat())];
}

/** Mistakes in what is given point under `parameters` or `limits`. */
export function planRun(
  workload: CheckedWorkload,
  given: Readonly<Record<string, unknown>>,
  limits: LimitRequests,
): Plan {
  const parameters = within(['parameters'], () =>
    fillParameters(workload.parameters, given, (name, type) => {
      throw new ValueError(
        [name],
        `${workload.identity.id} needs "${name}"`,
        type.type === 'text' && type.doc ? type.doc : `Give it ${describeType(type)}.`,
      );
    }),
  );
  for (const over of repositoryParameters(workload)) {
    const most = workload.wired.some(({ map }) => map?.over === over) ? MOST_IN_A_MAP : MOST_REPOSITORIES;
    parameters[over] = checkedKeys(parameters[over] as string[], most, ['parameters', over]);
  }
  const nodes = located(workload.source, () => typeNodes(workload.wired, parameters));
  within(['limits'], () => checkLimits(limits, nodes));
  return { workload, parameters, limits, nodes: withoutUnread(nodes, Object.values(workload.outputs)) };
}

export function operationLimits(contract: OperationContract): Limits {
  return { ...DEFAULT_LIMITS, ...contract.limits };
}

export function nodeLimits(node: PlannedNode, requests: LimitRequests): { requested: Limits; effective: Limits } {
  const ceiling = operationLimits(node.operation.contract);
  const asked = (limit: number, name: string) => own(requests, `${node.id}.${name}`) ?? own(requests, name) ?? limit;
  const requested = mapValues(ceiling, asked) as Limits;
  return { requested, effective: clampLimits(requested, ceiling) };
}
