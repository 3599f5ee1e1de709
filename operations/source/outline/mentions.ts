// Finds the names that a file's code uses, by reading the text between its comments and strings.
import { append } from '../../../src/sdk/index.js';
import type { SyntaxNode } from '../types.js';
import { type Definition, type Found, isAt } from './definitions.js';
import { LocalNames, type Span } from './local-names.js';
import type { Bound, Outliner } from './outliner.js';

/**
 * `qualifier` is the name before the dot; `''` if there is no dot, and `?` if what stands there is no name.
 * `inner` is where the definition starts, if a function around the use has one of that name.
 */
export type Mention = readonly [
  name: string,
  qualifier: string,
  isCall: boolean,
  line: number,
  start: number,
  inner?: number,
];

export interface Binding extends Omit<Bound, 'at'> {
  /** The import that it belongs to lies within or around this span. */
  readonly start: number;
  readonly end: number;
}

export const UNNAMED = '?';
const NAME = /(?<![\p{L}\p{N}_$])[\p{L}_$][\p{L}\p{N}_$]*/gu;
/** What joins a name to what it is a member of. `..` makes a range or spreads. */
const ACCESS = /(?:(?<!\.)\.|\?\.|!\.|&\.|::|\??->|\\)$/;
const CALL = /\s*(?:<[^<>()\n]{0,80}>)?[({]/y;
const MOST_NAME = 200;

export const isSelf = (qualifier: string) => /^(\$?this|[sS]elf|static|cls)$/.test(qualifier);

function spanOf(node: SyntaxNode): Span {
  const { start, end } = node.range();
  return { start: start.index, end: end.index };
}

/** For offsets in ascending order: how far the spans that start at or before each reach. They are sorted by their starts. */
export function reachOf(spans: readonly Span[]): (offset: number) => number {
  let [next, reach] = [0, 0];
  return (offset) => {
    for (; next < spans.length && spans[next]!.start <= offset; next++) reach = Math.max(reach, spans[next]!.end);
    return reach;
  };
}

/** For offsets in ascending order: where a name that is declared there comes into force, if one is. */
function declarationsIn(nodes: readonly Found[], { binders, lateBinders = [] }: Outliner) {
  const spans = nodes.flatMap(({ node, kind, end: nodeEnd }) => {
    if (!Object.hasOwn(binders, kind)) return [];
    const binder = binders[kind]!;
    const named = binder === '' ? [node] : typeof binder === 'string' ? node.fieldChildren(binder) : binder(node);
    return named.map((it) => ({ ...spanOf(it), from: lateBinders.includes(kind) ? nodeEnd : 0 }));
  });
  spans.sort((a, b) => a.start - b.start);
  let [next, last] = [0, { end: 0, from: 0 }];
  return (offset: number) => {
    for (; next < spans.length && spans[next]!.start <= offset; next++)
      if (spans[next]!.end > last.end) last = spans[next]!;
    return offset < last.end ? last : undefined;
  };
}

export function findBindings(nodes: readonly Found[], { bindings = {} }: Outliner): Binding[] {
  const found = nodes.flatMap(({ node, kind, start, end }) =>
    Object.hasOwn(bindings, kind)
      ? bindings[kind]!(node).map(({ at, ...bound }) => ({ ...bound, ...(at ? spanOf(at) : { start, end }) }))
      : [],
  );
  return found.sort((a, b) => a.start - b.start);
}

/** Every use of a name, but for a local variable's and where it is defined. */
export function findMentions(
  nodes: readonly Found[],
  text: string,
  outliner: Outliner,
  { definitions, bindings }: { definitions: readonly Definition[]; bindings: readonly Binding[] },
): Mention[] {
  const proseTo = reachOf(nodes.filter(({ kind }) => outliner.prose.includes(kind)));
  const [declaredAt, importedTo] = [declarationsIn(nodes, outliner), reachOf(bindings)];
  const closures = nodes.filter(({ kind }) => outliner.closures.includes(kind));
  const signatures = definitions.filter(({ kind }) => kind === 'function' || kind === 'declaration');
  const locals = new LocalNames([...closures, ...signatures], definitions);
  const defined = new Set(definitions.map(({ nameStart }) => nameStart));
  const mentions: Mention[] = [];
  const [bare, hidden] = [new Map<string, number[]>(), new Set<number>()];
  let [line, lineEnd] = [1, text.indexOf('\n')];
  let previous = { name: '', end: 0, isLocal: false };
  for (const { 0: name, index: start } of text.matchAll(outliner.name ?? NAME)) {
    const proseEnd = proseTo(start);
    if (start < proseEnd || name.length > MOST_NAME) continue;
    // A comment may end in a full stop.
    const gap = text.slice(Math.max(previous.end, proseEnd), start).trim();
    const access = ACCESS.exec(gap.slice(-3))?.[0];
    const isNamed = access === gap && previous.end >= proseEnd && (isSelf(previous.name) || !previous.isLocal);
    const qualifier = access === undefined ? '' : isNamed ? previous.name : UNNAMED;
    const mayBeLabel = qualifier === '' && !gap.endsWith('?') && previous.name !== 'case';
    locals.moveTo(start);
    const local = qualifier === '' ? locals.at(name, start) : undefined;
    previous = { name, end: start + name.length, isLocal: local !== undefined };
    if (defined.has(start)) continue;
    const declared = qualifier === '' && start >= importedTo(start) && declaredAt(start);
    if (declared && (!outliner.variable || isAt(outliner.variable, text, start))) {
      const [holder = start, earlier = []] = [locals.declare(name, { from: declared.from }), bare.get(name)];
      while (earlier.at(-1)! >= holder) hidden.add(earlier.pop()!);
      continue;
    }
    if (local && local.definition === undefined) continue;
    if (qualifier === '' && outliner.keyword && isAt(outliner.keyword, text, start)) continue;
    if (mayBeLabel && outliner.label && isAt(outliner.label, text, previous.end)) continue;
    for (; lineEnd !== -1 && lineEnd < start; lineEnd = text.indexOf('\n', lineEnd + 1)) line++;
    const isCall = isAt(CALL, text, previous.end) || (outliner.callsWithoutBrackets === true && /^[a-z_]/.test(name));
    const mention = [name, qualifier, isCall, line, start] as const;
    mentions.push(local ? [...mention, local.definition] : mention);
    if (outliner.hoistsLocals && qualifier === '') append(bare, name, start);
  }
  return mentions.filter((mention) => !hidden.has(mention[4]));
}
