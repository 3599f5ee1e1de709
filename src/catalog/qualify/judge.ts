import { claimDelta } from '../../evidence/deltas/claim.js';
import { relationalDelta } from '../../evidence/deltas/relational.js';
import type { Comparison } from '../../evidence/deltas/seal.js';
import { structuralDelta } from '../../evidence/deltas/structural.js';
import { textDelta } from '../../evidence/deltas/text.js';
import { type Pointer, ValueError } from '../../kernel/core/errors.js';
import { flatten, isObject, type Json, type JsonObject, sameJson } from '../../kernel/core/json.js';
import { lookUp } from '../../kernel/core/near-match.js';
import type { Delta, Predicate } from '../../kernel/documents/delta.js';
import type { RunDocument } from '../../kernel/documents/run.js';
import { valueAt } from '../../kernel/documents/sentences.js';
import type { Value } from '../../kernel/frames/artifact.js';
import { Frame } from '../../kernel/frames/frame.js';
import { checkNames, outputNames } from '../../kernel/graph/views.js';
import type { ColumnType, DataType } from '../../kernel/types/data-types.js';
import { checkValue } from '../../kernel/types/values.js';
import type { Claim, Expectation, StatedOmission } from '../scenario.schema.js';
import { expectedAndObserved } from './inline-table.js';

export const SCENARIO_LABELS = ['EXPECTED', 'OBSERVED'] as const;
const QUANTIFIERS = ['value', 'every', 'some', 'none'] as const;

export interface Observation {
  readonly run: RunDocument;
  readonly outputs: Readonly<Record<string, Value>>;
  readonly types: Readonly<Record<string, DataType>>;
  render(format: NonNullable<Expectation['text']>['format'], output: string): string;
}

/** Spells omissions for comparison. A subject counts only where the scenario states it. */
function spellOmissions(stated: readonly StatedOmission[], observed: RunDocument['omissions']): [string[], string[]] {
  const spell = (kind: string, count: number, subject?: string | null) =>
    `${kind} (${count}${subject ? `, ${subject}` : ''})`;
  const isStated = (kind: string, subject: string | null) =>
    stated.some((it) => it.kind === kind && it.subject_id === subject);
  return [
    stated.map(({ kind, omitted_count = 1, subject_id }) => spell(kind, omitted_count, subject_id)).sort(),
    observed
      .map(({ kind, omitted_count, subject_id }) =>
        spell(kind, omitted_count, isStated(kind, subject_id) ? subject_id : null),
      )
      .sort(),
  ];
}

/** A predicate of the wrong type holds for no row, so `none` of it could never fail. */
function checkPredicate(predicate: Predicate, column: ColumnType, at: Pointer): void {
  if (predicate.equals !== undefined) checkValue(column, predicate.equals, [...at, 'equals']);
  const fitting = { int: ['at_least', 'at_most'], text: ['contains'], path: ['contains'], bool: [] }[column.type];
  const misfit = Object.keys(predicate).find((test) => ![...fitting, 'equals'].includes(test));
  if (misfit) throw new ValueError([...at, misfit], `${misfit} does not apply to a column of ${column.type}`);
}

/** Compares one run with what a scenario expects. Mistakes in the expectation point under `expect`. */
class Judge {
  readonly deltas: Delta[] = [];
  readonly #seen: Observation;
  readonly #incomplete: readonly string[];

  constructor({ completeness = 'complete', omissions = [] }: Expectation, seen: Observation) {
    const { run } = seen;
    const [stated, observed] = spellOmissions(omissions, run.omissions);
    const foreseen = run.completeness === completeness && sameJson(stated, observed);
    const reasons = run.omissions.map(({ reason }) => reason).join('; ');
    this.#seen = seen;
    this.#incomplete =
      foreseen || run.completeness === 'complete'
        ? []
        : [`the run is ${run.completeness}, and not just as expected: ${reasons}`];
    this.equal('completeness', [completeness, ...stated].join(', '), [run.completeness, ...observed].join(', '));
  }

  #about(subject: string): Comparison {
    return { subject, labels: SCENARIO_LABELS, incomplete: this.#incomplete };
  }

  equal(subject: string, expected: Json, observed: Json | undefined): void {
    this.deltas.push(claimDelta('value', { equals: expected }, [observed ?? null], this.#about(subject)));
  }

  /** Says whether the output is there. If it is not, what the scenario expects of it has failed. */
  #has(name: string, at: Pointer): boolean {
    lookUp(this.#seen.types, name, 'output', at);
    if (!this.#seen.outputs[name]) this.equal(name, 'an output', 'none');
    return this.#seen.outputs[name] !== undefined;
  }

  #frames(name: string, table: Json): [Frame, Frame] {
    const at = ['expect', 'outputs', name];
    const observed = this.#seen.outputs[name];
    if (!(observed instanceof Frame))
      throw new ValueError(at, `"${name}" is a record`, 'Write its fields as a mapping.');
    return expectedAndObserved(table, observed, at);
  }

  output(name: string, expected: Json): void {
    const at = ['expect', 'outputs', name];
    if (!this.#has(name, at)) return;
    if (this.#seen.types[name]!.kind === 'relation' || !isObject(expected)) {
      this.deltas.push(relationalDelta(...this.#frames(name, expected), this.#about(name)));
      return;
    }
    const fields = Object.entries(flatten(expected as JsonObject, `${name}.`));
    if (fields.length === 0) throw new ValueError(at, 'this checks nothing', 'State at least one field.');
    for (const [field, value] of fields) {
      checkNames([field], outputNames(this.#seen.types), ['expect', 'outputs', ...field.split('.')]);
      this.equal(field, value, valueAt(this.#seen.run.outputs, field));
    }
  }

  graph(graph: NonNullable<Expectation['graph']>, expected: JsonObject): void {
    const sides = (part: 'nodes' | 'edges', needed: readonly ('id' | 'from' | 'to')[]) => {
      const table = lookUp(expected, graph[part], 'expected output', ['expect', 'graph', part]);
      const frames = this.#has(graph[part], ['expect', 'graph', part]) ? this.#frames(graph[part], table) : [];
      for (const { type } of frames)
        for (const role of needed) lookUp(type.columns, graph[role], 'column', ['expect', 'graph', role]);
      return frames;
    };
    const [nodes, edges] = [sides('nodes', ['id']), sides('edges', ['from', 'to'])];
    if (nodes.length === 0 || edges.length === 0) return;
    const side = (index: number) => ({ nodes: nodes[index]!, edges: edges[index]! });
    this.deltas.push(structuralDelta(side(0), side(1), graph, this.#about(`${graph.nodes} and ${graph.edges}`)));
  }

  text({ format, select = Object.keys(this.#seen.types)[0]!, equals }: NonNullable<Expectation['text']>): void {
    if (!this.#has(select, ['expect', 'text', 'select'])) return;
    this.deltas.push(textDelta(equals, this.#seen.render(format, select), this.#about(`${select} as ${format}`)));
  }

  claim({ equals, at_least, at_most, contains, ...about }: Claim, at: Pointer): void {
    const predicate = Object.fromEntries(
      Object.entries({ equals, at_least, at_most, contains }).filter(([, it]) => it !== undefined),
    );
    const [quantifier, another] = QUANTIFIERS.filter((name) => about[name] !== undefined);
    if (!quantifier || another) throw new ValueError(at, `a claim needs just one of: ${QUANTIFIERS.join(', ')}`);
    if (Object.keys(predicate).length === 0)
      throw new ValueError(at, 'a claim needs equals, at_least, at_most or contains');
    const name = about[quantifier]!;
    const [output = '', column = ''] = name.split('.');
    const { run, types } = this.#seen;
    if (!this.#has(output, [...at, quantifier])) return;

    const type = types[output]!;
    const columns = Object.keys(type.kind === 'relation' ? type.columns : {}).map((it) => `${output}.${it}`);
    checkNames([name], quantifier === 'value' ? outputNames(types) : columns, [...at, quantifier]);
    if (quantifier !== 'value' && type.kind === 'relation') checkPredicate(predicate, type.columns[column]!, at);
    const values =
      quantifier === 'value'
        ? [valueAt(run.outputs, name) ?? null]
        : (run.outputs[output] as JsonObject[]).map((row) => row[column]!);
    this.deltas.push(claimDelta(quantifier, predicate, values, this.#about(name)));
  }
}

export function judge(expect: Expectation, seen: Observation): Delta[] {
  const { reason, finding = {}, outputs = {}, graph, text, claims = [], error } = expect;
  const verdicts = new Judge(expect, seen);
  if (error !== undefined) verdicts.equal('error', error, null);
  if (reason !== undefined)
    verdicts.equal('reason', reason, seen.run.nodes.find((node) => node.refusal)?.refusal?.reason);
  for (const [field, value] of Object.entries(finding))
    verdicts.equal(`finding.${field}`, value, valueAt(seen.run.finding, field));
  for (const [name, value] of Object.entries(outputs)) {
    if (name !== graph?.nodes && name !== graph?.edges) verdicts.output(name, value);
  }
  if (graph) verdicts.graph(graph, outputs);
  if (text) verdicts.text(text);
  for (const [index, claim] of claims.entries()) verdicts.claim(claim, ['expect', 'claims', index]);
  return verdicts.deltas;
}
