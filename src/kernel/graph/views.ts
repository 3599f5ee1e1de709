import { type Pointer, ValueError } from '../core/errors.js';
import { lookUp, suggest } from '../core/near-match.js';
import { conditional } from '../documents/sentences.js';
import { FORMATS, failRules, type Sentence, type Workload } from '../documents/workload.js';
import { type DataType, documentFields, nounFor } from '../types/data-types.js';
import type { Parameters } from '../types/operation.js';
import type { Fields } from '../types/values.js';
import { checkPlainText, checkTemplate } from './templates.js';

function namesUnder(prefix: string, fields: Fields): string[] {
  return Object.entries(fields).flatMap(([field, type]) => {
    const name = `${prefix}.${field}`;
    if (type.type === 'record') return [name, ...namesUnder(name, type.fields)];
    return type.type === 'list' ? [name, `${name}.count`] : [name];
  });
}

export function checkNames(names: readonly (string | undefined)[], known: readonly string[], at: Pointer): void {
  const unknown = names.find((name) => name !== undefined && !known.includes(name));
  if (unknown !== undefined) throw new ValueError(at, `nothing is called "${unknown}"`, suggest(unknown, known));
}

/** The dotted names by which a sentence or a claim can read the outputs. */
export function outputNames(outputs: Readonly<Record<string, DataType>>): string[] {
  return Object.entries(outputs).flatMap(([name, type]) =>
    type.kind === 'relation' ? [name, `${name}.count`] : namesUnder(name, documentFields(type)),
  );
}

/** Checks that sentences, tables and `fail_when` name only what the outputs and parameters have. */
export function checkViews(
  workload: Workload,
  outputs: Readonly<Record<string, DataType>>,
  parameters: Parameters,
): void {
  const known = [...outputNames(outputs), ...namesUnder('parameters', parameters)];

  const relation = (name: string, at: Pointer) => {
    const type = lookUp(outputs, name, 'output', at);
    if (type.kind === 'relation') return type;
    throw new ValueError(at, `"${name}" is ${nounFor(type)}, and this needs an output with rows`);
  };

  const columnsOf = (name: string, at: Pointer) => Object.keys(relation(name, at).columns);
  const checkSentences = (
    sentences: string | readonly Sentence[] | undefined,
    at: Pointer,
    inRow: readonly string[] = [],
  ) => {
    for (const [index, { text, when, unless, each }] of [sentences ?? []].flat().map(conditional).entries()) {
      const names = [...known, ...inRow, ...(each === undefined ? [] : columnsOf(each, [...at, index, 'each']))];
      checkTemplate(text, names, [...at, index, 'text']);
      checkNames([when].flat(), names, [...at, index, 'when']);
      checkNames([unless].flat(), names, [...at, index, 'unless']);
    }
  };
  const primary = Object.keys(outputs)[0]!;

  const { views, finding, writes } = workload;
  checkSentences(views?.headline, ['views', 'headline']);
  checkSentences(views?.notes, ['views', 'notes']);
  for (const [index, note] of (views?.notes ?? []).entries()) {
    if (typeof note === 'string' || note.left_out === undefined) continue;
    const at = ['views', 'notes', index, 'left_out'];
    checkTemplate(note.left_out, [...known, ...(note.each === undefined ? [] : columnsOf(note.each, at))], at);
  }
  checkSentences(views?.report?.findings, ['views', 'report', 'findings']);
  checkSentences(views?.report?.left_out, ['views', 'report', 'left_out']);
  checkSentences(finding?.found, ['finding', 'found']);
  checkSentences(finding?.empty, ['finding', 'empty']);
  if (finding && !finding.when) relation(primary, ['finding']);
  checkNames([finding?.when], known, ['finding', 'when']);
  const { annotations, graph, show = primary } = views ?? {};
  lookUp(outputs, show, 'output', ['views', 'show']);
  for (const [parameter, output] of Object.entries(views?.show_with ?? {})) {
    lookUp(parameters, parameter, 'parameter', ['views', 'show_with', parameter]);
    lookUp(outputs, output, 'output', ['views', 'show_with', parameter]);
  }
  const annotated = [annotations, annotations?.related]
    .flatMap((it) => [it?.path, it?.line])
    .concat(annotations?.key, annotations?.level);
  const ofEdges = [graph?.from, graph?.to, graph?.dashed, graph?.weight, graph?.boxes?.from, graph?.boxes?.to];
  const ofNodes = [graph?.nodes?.id, graph?.nodes?.box, graph?.nodes?.marked];
  for (const [view, path, output, columns, template] of [
    [annotations, ['annotations'], show, annotated, annotations?.message],
    [graph, ['graph'], graph?.edges ?? show, ofEdges, graph?.label],
    [graph?.nodes, ['graph', 'nodes'], graph?.nodes?.output, ofNodes, graph?.nodes?.label],
  ] as const) {
    if (!view) continue;
    const at = ['views', ...path];
    checkNames(columns, columnsOf(output!, at), at);
    checkSentences(template, [...at, view === annotations ? 'message' : 'label'], columnsOf(output!, at));
  }
  if (annotations) {
    const at = ['views', 'annotations', 'rule'];
    checkTemplate(annotations.rule, columnsOf(show, at), at);
  }
  for (const [name, { output, column }] of Object.entries(views?.lines ?? {})) {
    const at = ['views', 'lines', name];
    if (FORMATS.some((format) => format === name))
      throw new ValueError(at, `"${name}" is one of adit's own formats`, 'Give it another name.');
    checkNames([column], columnsOf(output, at), at);
  }
  for (const [name, output] of Object.entries(views?.hand_offs ?? {})) relation(output, ['views', 'hand_offs', name]);
  for (const [index, { output, key, path, line, summary, actions }] of (workload.work ?? []).entries()) {
    const at = ['work', index];
    checkNames([...key, path, line], columnsOf(output, at), at);
    checkSentences(summary, [...at, 'summary'], columnsOf(output, at));
    checkSentences(actions, [...at, 'actions'], columnsOf(output, at));
  }
  for (const name of Object.keys(workload.refresh?.also_with ?? {}))
    lookUp(parameters, name, 'parameter', ['refresh', 'also_with', name]);
  for (const { output, when } of failRules(workload)) {
    relation(output, ['fail_when', 'output']);
    if (when) lookUp(parameters, when, 'parameter', ['fail_when', 'when']);
  }
  if (workload.hook_when) lookUp(parameters, workload.hook_when, 'parameter', ['hook_when']);
  if (writes) {
    if ((writes.to === undefined) === (writes.scratch === undefined))
      throw new ValueError(['writes'], 'it needs one of "to" and "scratch"', 'Say where it writes.');
    if (writes.to !== undefined)
      checkNames([`${writes.output}.text`, `${writes.output}.was`], known, ['writes', 'output']);
    else if (lookUp(outputs, writes.output, 'output', ['writes', 'output']).kind !== 'record')
      throw new ValueError(['writes', 'output'], `"${writes.output}" is no record`, 'Name an output that is one.');
    if (!lookUp(parameters, writes.when, 'parameter', ['writes', 'when']).consent)
      throw new ValueError(['writes', 'when'], `"${writes.when}" makes adit write a file`, 'Give it "consent: true".');
    if (writes.to !== undefined && lookUp(parameters, writes.to, 'parameter', ['writes', 'to']).type !== 'path')
      throw new ValueError(['writes', 'to'], `"${writes.to}" is no path`, 'Name the parameter that holds the file.');
  }
  for (const [name, table] of Object.entries(views?.tables ?? {})) {
    const at = ['views', 'tables', name];
    const inRow = columnsOf(name, at);
    checkNames([table.first?.column], inRow, [...at, 'first', 'column']);
    checkPlainText(table.title, known, [...at, 'title']);
    for (const [index, { label, cell }] of table.columns.entries()) {
      checkPlainText(label, [...known, ...inRow], [...at, 'columns', index, 'label']);
      checkSentences(cell, [...at, 'columns', index, 'cell'], inRow);
    }
  }
  for (const [index, { title }] of (views?.report?.pictures ?? []).entries())
    checkPlainText(title, known, ['views', 'report', 'pictures', index, 'title']);
}
