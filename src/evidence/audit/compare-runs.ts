import { shortId, withId } from '../../kernel/core/digest.js';
import { canonicalJson, flatten, type JsonObject, own } from '../../kernel/core/json.js';
import { compareUtf8 } from '../../kernel/core/order.js';
import { type Delta, overallVerdict, type RunComparison } from '../../kernel/documents/delta.js';
import { splitPort } from '../../kernel/documents/run.js';
import type { Views } from '../../kernel/documents/workload.js';
import type { Value } from '../../kernel/frames/artifact.js';
import { Frame } from '../../kernel/frames/frame.js';
import { isAnswer } from '../../kernel/types/completeness.js';
import { defineRelation } from '../../kernel/types/data-types.js';
import { bySubject } from '../deltas/alignment.js';
import { claimDelta } from '../deltas/claim.js';
import { relationalDelta } from '../deltas/relational.js';
import type { Comparison } from '../deltas/seal.js';
import { type Graph, structuralDelta } from '../deltas/structural.js';
import type { OpenedRun } from './verify.js';

const TEXT = { type: 'text' } as const;
const NODES = defineRelation({
  id: 'adit.run.nodes',
  revision: 1,
  columns: { node: TEXT, operation: TEXT },
  key: ['node'],
});
const EDGES = defineRelation({
  id: 'adit.run.edges',
  revision: 1,
  columns: { from: TEXT, output: TEXT, to: TEXT, input: TEXT },
  key: ['to', 'input'],
});

function graphOf({ run }: OpenedRun): Graph {
  const edges = run.nodes.flatMap(({ id, inputs }) =>
    Object.entries(inputs).map(([input, source]) => {
      const [from, output] = splitPort(source);
      return { from, output, to: id, input };
    }),
  );
  return {
    nodes: Frame.fromRows(
      NODES,
      run.nodes.map(({ id, operation }) => ({ node: id, operation })),
    ),
    edges: Frame.fromRows(EDGES, edges),
  };
}

/** A record is one row of typed cells, under a constant key so that the two always align. */
function recordDelta(records: readonly JsonObject[], comparison: Comparison): Delta {
  const [source, target] = records.map((record) => {
    const cells = Object.entries({ ...flatten(record), record: comparison.subject })
      .sort(([a], [b]) => compareUtf8(a, b))
      .map(([name, value]) => [name, typeof value === 'object' ? canonicalJson(value) : value] as const);
    const typeOf = (value: unknown) =>
      typeof value === 'number' ? 'int' : typeof value === 'boolean' ? 'bool' : 'text';
    const columns = Object.fromEntries(cells.map(([name, value]) => [name, { type: typeOf(value) }] as const));
    return Frame.fromRows(defineRelation({ id: 'adit.record', revision: 1, columns, key: ['record'] }), [
      Object.fromEntries(cells),
    ]);
  });
  return relationalDelta(source!, target!, comparison);
}

function kindOf(value: Value | undefined): string {
  if (!value) return 'no output';
  if (value instanceof Frame) return 'a relation';
  return value instanceof Uint8Array ? 'bytes' : 'a record';
}

function outputDelta(runs: readonly OpenedRun[], comparison: Comparison): Delta {
  const [source, target] = runs.map(({ outputs }) => own(outputs, comparison.subject));
  if (source instanceof Frame && target instanceof Frame) return relationalDelta(source, target, comparison, bySubject);
  if (!source || kindOf(source) !== kindOf(target))
    return claimDelta('value', { equals: kindOf(source) }, [kindOf(target)], comparison);
  // Bytes are compared as a run lists them, by their id and size.
  const listed = runs.map(({ run }) => run.outputs[comparison.subject] as JsonObject);
  return recordDelta(listed, comparison);
}

/** An output is as complete as the node that made it, whatever became of the others. */
function doubts({ run }: OpenedRun, output: string, label: string): string[] {
  const from = run.output_ports.find(({ name }) => name === output);
  const completeness = from && run.nodes.find(({ id }) => id === from.node)!.completeness;
  if (completeness === undefined || completeness === 'complete') return [];
  return [`${label} ${completeness && isAnswer(completeness) ? `is ${completeness}` : 'gave no answer'}`];
}

/** The outputs that a workload draws as nodes and edges, compared as one graph. */
function mapDeltas(runs: readonly OpenedRun[], { graph, show }: Views, labels: readonly [string, string]): Delta[] {
  if (!graph?.nodes?.every) return [];
  const { output: nodes, id } = graph.nodes;
  const edges = graph.edges ?? show ?? runs[0]!.run.output_ports[0]!.name;
  const sides = runs.map(({ outputs }) => ({ nodes: own(outputs, nodes), edges: own(outputs, edges) }));
  if (!sides.every((side): side is Graph => side.nodes instanceof Frame && side.edges instanceof Frame)) return [];
  const incomplete = runs.flatMap((run, side) => doubts(run, edges, labels[side]!));
  return [
    structuralDelta(sides[0]!, sides[1]!, { ...graph, id }, { subject: `${nodes} and ${edges}`, labels, incomplete }),
  ];
}

function cutsOf({ run: { cuts = [] } }: OpenedRun, side: 'source' | 'target'): RunComparison['cuts'] {
  return cuts.filter(({ outputs }) => outputs.length > 0).map(({ reaches, ...cut }) => ({ side, ...cut }));
}

/** `views` are those of the workload that made both runs, if it is at hand. */
export function compareRuns(source: OpenedRun, target: OpenedRun, views: Views = {}): RunComparison {
  const runs = [source, target];
  const labels = [`SOURCE ${shortId(source.run.run_id)}`, `TARGET ${shortId(target.run.run_id)}`] as const;
  const names = new Set(runs.flatMap(({ run }) => run.output_ports.map(({ name }) => name)));
  const deltas = [...names].map((subject) => {
    const incomplete = runs.flatMap((run, side) => doubts(run, subject, labels[side]!));
    return outputDelta(runs, { subject, labels, incomplete });
  });
  deltas.push(...mapDeltas(runs, views, labels));
  const tools = runs.map(({ run }) =>
    Object.fromEntries(run.capabilities.tools.map(({ id, version }) => [id, version])),
  );
  return withId('comparison_id', {
    schema: 'adit.run-comparison.v1',
    source: source.run.run_id,
    target: target.run.run_id,
    verdict: overallVerdict(deltas.map(({ verdict }) => verdict)),
    deltas,
    cuts: [...cutsOf(source, 'source'), ...cutsOf(target, 'target')],
    context: [
      recordDelta(
        runs.map(({ run }) => run.parameters),
        { subject: 'parameters', labels },
      ),
      recordDelta(
        runs.map(({ run }) => run.limits),
        { subject: 'limits', labels },
      ),
      recordDelta(tools, { subject: 'tools', labels }),
      structuralDelta(
        graphOf(source),
        graphOf(target),
        { id: 'node', from: 'from', to: 'to' },
        { subject: 'graph', labels },
      ),
    ],
  });
}
