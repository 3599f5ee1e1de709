import { claimDelta } from '../../evidence/deltas/claim.js';
import { relationalDelta } from '../../evidence/deltas/relational.js';
import type { Comparison } from '../../evidence/deltas/seal.js';
import { structuralDelta } from '../../evidence/deltas/structural.js';
import { textDelta } from '../../evidence/deltas/text.js';
import { type Pointer, ValueError } from '../../kernel/core/errors.js';
import { flatten, isObject, type Json, type JsonObject, own, sameJson } from '../../kernel/core/json.js';
import { lookUp } from '../../kernel/core/near-match.js';
import type { Delta } from '../../kernel/documents/delta.js';
import type { RunDocument } from '../../kernel/documents/run.js';
import { valueAt } from '../../kernel/documents/sentences.js';
import type { Value } from '../../kernel/frames/artifact.js';
import { Frame } from '../../kernel/frames/frame.js';
import { checkNames, outputNames } from '../../kernel/graph/views.js';
import { type ColumnType, cellType, type DataType } from '../../kernel/types/data-types.js';
import { checkFields, checkValue, type ValueType } from '../../kernel/types/values.js';
import type { Claim, Expectation, StatedOmission } from '../scenario.schema.js';
import { comparableTexts, inlineBytes, statesBytes } from './inline-bytes.js';
import { expectedAndObserved } from './inline-table.js';
import { checkPredicate } from './predicates.js';

export const SCENARIO_LABELS = ['EXPECTED', 'OBSERVED'] as const;
const QUANTIFIERS = ['value', 'every', 'some', 'none'] as const;
const WHOLE_BOUNDS = { at_least: { type: 'int', optional: true }, at_most: { type: 'int', optional: true } } as const;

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

/** The type of a field such as `receipt.mean`, if it is a decimal. */
function decimalAt(types: Observation['types'], name: string): ColumnType | undefined {
  const [output = '', ...steps] = name.split('.');
  const type = own(types, output);
  let field: ValueType | undefined = type?.kind === 'record' ? { type: 'record', fields: type.fields } : undefined;
  for (const step of steps) field = field?.type === 'record' ? own(field.fields, step) : undefined;
  return field?.type === 'decimal' ? { type: 'float', nullable: field.nullable } : undefined;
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
    if (observed instanceof Uint8Array)
      throw new ValueError(at, `"${name}" is bytes`, 'Write "text", "hex" or "size".');
    if (!(observed instanceof Frame))
      throw new ValueError(at, `"${name}" is a record`, 'Write its fields as a mapping.');
    return expectedAndObserved(table, observed, at);
  }

  output(name: string, expected: Json): void {
    const at = ['expect', 'outputs', name];
    if (!this.#has(name, at)) return;
    const observed = this.#seen.outputs[name];
    if (observed instanceof Uint8Array && statesBytes(expected)) {
      this.deltas.push(textDelta(...comparableTexts(inlineBytes(expected, at), observed), this.#about(name)));
      return;
    }
    if (this.#seen.types[name]!.kind === 'relation' || !isObject(expected)) {
      this.deltas.push(relationalDelta(...this.#frames(name, expected), this.#about(name)));
      return;
    }
    const fields = Object.entries(flatten(expected as JsonObject, `${name}.`));
    if (fields.length === 0) throw new ValueError(at, 'this checks nothing', 'State at least one field.');
    for (const [field, value] of fields) {
      const place = ['expect', 'outputs', ...field.split('.')];
      checkNames([field], outputNames(this.#seen.types), place);
      const decimal = decimalAt(this.#seen.types, field);
      this.equal(
        field,
        decimal ? checkValue(cellType(decimal), value, place) : value,
        valueAt(this.#seen.run.outputs, field),
      );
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
    const declared = quantifier !== 'value' && type.kind === 'relation' ? type.columns[column] : decimalAt(types, name);
    if (!declared) checkFields(WHOLE_BOUNDS, { at_least, at_most }, at);
    const checked = declared ? checkPredicate(predicate, declared, at) : predicate;
    const values =
      quantifier === 'value'
        ? [valueAt(run.outputs, name) ?? null]
        : (run.outputs[output] as JsonObject[]).map((row) => row[column]!);
    this.deltas.push(claimDelta(quantifier, checked, values, this.#about(name)));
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
