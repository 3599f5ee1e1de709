// The node `each` runs a workload in many repositories. Each gets a run of its own, which the node cites, so a run
// over ten thousand has no more manifests than one over two.
import { digestJson } from '../core/digest.js';
import { AditError, type Pointer, ValueError } from '../core/errors.js';
import { own } from '../core/json.js';
import { lookUp } from '../core/near-match.js';
import { located, type Source } from '../core/source.js';
import type { Workload } from '../documents/workload.js';
import { type DataType, defineRecord, defineRelation, isOpen, OPEN_RELATION } from '../types/data-types.js';
import { type CutDeclaration, type DeclaredOperation, operationName, type Parameters } from '../types/operation.js';
import { collectedType } from './map.js';
import { type CheckedWorkload, outputTypes } from './plan.js';
import { referenceIn } from './references.js';
import type { Operations } from './wiring.js';

export const KEY_COLUMN = 'repository';
const A_WEEK_MS = 7 * 86_400_000;

const REPOSITORY_RUNS = defineRelation({
  id: 'adit.each.repositories',
  revision: 1,
  columns: {
    repository: { type: 'text' },
    completeness: { type: 'text', doc: "Its run's, or failed if it has none." },
    revision: { type: 'text', nullable: true, doc: 'The commit that was read, if one was.' },
    run_id: { type: 'text', nullable: true, doc: 'The run that the workload gives in that repository alone.' },
    answer: { type: 'text', nullable: true, doc: 'Its headline, and what the workload leaves out by design.' },
    problem: { type: 'text', nullable: true, doc: 'Why it gave no answer, or the first thing that it left out.' },
  },
  key: ['repository'],
});

/** An output that is a record becomes rows, so that every repository's fits one table. */
export const FIELDS = defineRelation({
  id: 'adit.each.fields',
  revision: 1,
  columns: { field: { type: 'text' }, value: { type: 'text', nullable: true } },
  key: ['field'],
});

export interface EachOperation extends DeclaredOperation {
  readonly inner: CheckedWorkload;
  /** The inner workload's outputs that it gathers. */
  readonly gathered: readonly string[];
}

export const isEach = (operation: DeclaredOperation): operation is EachOperation => 'inner' in operation;

/** The field of the tally that counts an output's rows, with those that were cut. */
export const beforeCut = (output: string) => `${output}_before`;

function gatheredType(type: DataType, at: Pointer): DataType {
  if (type.kind === 'relation' && Object.hasOwn(type.columns, KEY_COLUMN))
    throw new AditError(`these rows have a column "${KEY_COLUMN}", which --each adds`, 'Rename it in the workload.');
  return isOpen(type) ? OPEN_RELATION : collectedType(KEY_COLUMN, type.kind === 'record' ? FIELDS : type, at);
}

/** The repositories' cuts of an output add up to one, which the same parameter lifts. */
function cutOf({ nodes, outputs }: CheckedWorkload, output: string): CutDeclaration {
  const { node, port } = outputs[output]!;
  const { operation, with: given } = nodes.find(({ id }) => id === node)!;
  const cut = operation.contract.cuts?.find(({ ports }) => ports.includes(port));
  return {
    ports: [output],
    by: (cut && referenceIn(given[cut.by])) ?? '',
    receipt: 'tally',
    before: beforeCut(output),
  };
}

export function eachOperation(
  inner: CheckedWorkload,
  gathered: readonly string[],
  parameters: Parameters,
): EachOperation {
  const types = outputTypes(inner.outputs, inner.nodes);
  const counts = ['repositories', 'answered', 'failed', 'cut_earlier', 'with_notes', ...gathered.map(beforeCut)];
  const tally = defineRecord({
    id: 'adit.each.tally',
    revision: 1,
    fields: {
      ...Object.fromEntries(counts.map((name) => [name, { type: 'int' } as const])),
      without_rows: { type: 'text', doc: 'What the repositories that gave no rows said.' },
    },
  });
  const outputs = gathered.map((name) => [name, gatheredType(lookUp(types, name, 'output', ['each']), ['each'])]);
  return {
    inner,
    gathered,
    implementation: digestJson(inner.identity),
    contract: {
      id: 'each.run',
      revision: 1,
      summary: 'Run a workload in each repository, and put their rows together.',
      family: 'relational',
      kind: 'retrieve',
      execution: 'probe',
      inputs: {},
      outputs: { ...Object.fromEntries(outputs), repositories: REPOSITORY_RUNS, tally },
      parameters: { ...parameters, each: { type: 'list', of: { type: 'text' }, min: 1, doc: 'The repositories.' } },
      limits: { max_time_ms: A_WEEK_MS },
      cuts: gathered.map((output) => cutOf(inner, output)),
    },
  };
}

/** The node that gives the operation those of these parameters that its workload has. */
export function eachNode({ contract }: EachOperation, parameters: object, over: string) {
  const shared = Object.keys(parameters).filter((name) => name !== 'each' && Object.hasOwn(contract.parameters, name));
  return {
    operation: operationName(contract),
    with: { ...Object.fromEntries(shared.map((name) => [name, `$${name}`])), each: over },
  };
}

/** Writes out a workload's key `each` as a node, and adds that node's operation. */
export function withEach(source: Source<Workload>, builtIn: (id: string) => CheckedWorkload, operations: Operations) {
  const { each, nodes, outputs, parameters = {} } = source.value;
  if (!each) return { source, operations };
  return located(source, () => {
    if (own(parameters, referenceIn(each.over) ?? '')?.type !== 'repositories')
      throw new ValueError(['each', 'over'], 'expected a parameter of the type repositories', 'Write $NAME.');
    if (Object.hasOwn(nodes, 'each'))
      throw new ValueError(['nodes', 'each'], 'the key "each" has this name', 'Rename the node.');
    const inner = builtIn(each.workload);
    const read = [outputs, ...Object.values(nodes).map((node) => ('map' in node ? {} : (node.inputs ?? {})))];
    const ports = new Set(read.flatMap(Object.values).map((port) => port.toLowerCase()));
    const gathered = Object.keys(inner.outputs).filter((name) => ports.has(`each.${name}`));
    const operation = eachOperation(inner, gathered, inner.parameters);
    return {
      source: {
        ...source,
        value: { ...source.value, nodes: { ...nodes, each: eachNode(operation, parameters, each.over) } },
      },
      operations: { ...operations, [operationName(operation.contract)]: operation },
    };
  });
}
