// Finds the names that a file's code uses, by reading the text between its comments and strings.
import { type Definition, type Found, isAt } from './definitions.js';
import type { Bound, Outliner } from './outliner.js';

/** `qualifier` is the name before the dot; `''` if there is no dot, and `?` if what stands there is no name. */
export type Mention = readonly [name: string, qualifier: string, isCall: boolean, line: number, start: number];

export interface Binding extends Bound {
  /** The import that it belongs to lies within or around this span. */
  readonly start: number;
  readonly end: number;
}

type Span = Pick<Found, 'start' | 'end'>;

export const UNNAMED = '?';
const NAME = /(?<![\p{L}\p{N}_$])[\p{L}_$][\p{L}\p{N}_$]*/gu;
/** What joins a name to what it is a member of. `..` makes a range or spreads. */
const ACCESS = /(?:(?<!\.)\.|\?\.|!\.|&\.|::|\??->|\\)$/;
const CALL = /\s*(?:<[^<>()\n]{0,80}>)?[({]/y;
const MOST_NAME = 200;

export const isSelf = (qualifier: string) => /^(\$?this|[sS]elf|static|cls)$/.test(qualifier);

/** For offsets in ascending order: how far the spans that start at or before each reach. They are sorted by their starts. */
function reachOf(spans: readonly Span[]): (offset: number) => number {
  let [next, reach] = [0, 0];
  return (offset) => {
    for (; next < spans.length && spans[next]!.start <= offset; next++) reach = Math.max(reach, spans[next]!.end);
    return reach;
  };
}

function bindingSpans(nodes: readonly Found[], { binders }: Outliner): Span[] {
  const spans = nodes.flatMap((found): Span[] => {
    if (!Object.hasOwn(binders, found.kind)) return [];
    const binder = binders[found.kind]!;
    if (binder === '') return [found];
    const named = typeof binder === 'string' ? found.node.fieldChildren(binder) : binder(found.node);
    return named.map((it) => it.range()).map(({ start, end }) => ({ start: start.index, end: end.index }));
  });
  return spans.sort((a, b) => a.start - b.start);
}

/** The local names that are in force, for offsets in ascending order. One lasts to the end of its function or closure. */
class LocalNames {
  readonly #functions: readonly Span[];
  readonly #open: { end: number; names: string[] }[] = [];
  readonly #counts = new Map<string, number>();
  #next = 0;

  constructor(functions: readonly Span[]) {
    this.#functions = functions.toSorted((a, b) => a.start - b.start || b.end - a.end);
  }

  #close(offset: number): void {
    while (this.#open.length > 0 && this.#open.at(-1)!.end <= offset)
      for (const name of this.#open.pop()!.names) this.#counts.set(name, this.#counts.get(name)! - 1);
  }

  moveTo(offset: number): void {
    for (; this.#next < this.#functions.length && this.#functions[this.#next]!.start <= offset; this.#next++) {
      const { start, end } = this.#functions[this.#next]!;
      this.#close(start);
      this.#open.push({ end, names: [] });
    }
    this.#close(offset);
  }

  declare(name: string): void {
    const names = this.#open.at(-1)?.names;
    names?.push(name);
    if (names) this.#counts.set(name, (this.#counts.get(name) ?? 0) + 1);
  }

  has(name: string): boolean {
    return this.#counts.get(name)! > 0;
  }
}

export function findBindings(nodes: readonly Found[], { bindings = {} }: Outliner): Binding[] {
  return nodes.flatMap(({ node, kind, start, end }) =>
    Object.hasOwn(bindings, kind) ? bindings[kind]!(node).map((bound) => ({ ...bound, start, end })) : [],
  );
}

/** Every use of a name, but for a local variable's and where it is defined. */
export function findMentions(
  nodes: readonly Found[],
  text: string,
  outliner: Outliner,
  { definitions, bindings }: { definitions: readonly Definition[]; bindings: readonly Binding[] },
): Mention[] {
  const proseTo = reachOf(nodes.filter(({ kind }) => outliner.prose.includes(kind)));
  const [declaredTo, importedTo] = [reachOf(bindingSpans(nodes, outliner)), reachOf(bindings)];
  const closures = nodes.filter(({ kind }) => outliner.closures.includes(kind));
  const signatures = definitions.filter(({ kind }) => kind === 'function' || kind === 'declaration');
  const locals = new LocalNames([...closures, ...signatures]);
  const defined = new Set(definitions.map(({ nameStart }) => nameStart));
  const mentions: Mention[] = [];
  let [line, lineEnd] = [1, text.indexOf('\n')];
  let previous = { name: '', end: 0 };
  for (const { 0: name, index: start } of text.matchAll(NAME)) {
    const proseEnd = proseTo(start);
    if (start < proseEnd || name.length > MOST_NAME) continue;
    // A comment may end in a full stop.
    const gap = text.slice(Math.max(previous.end, proseEnd), start).trim();
    const access = ACCESS.exec(gap.slice(-3))?.[0];
    const isNamed = access === gap && previous.end >= proseEnd && (isSelf(previous.name) || !locals.has(previous.name));
    const qualifier = access === undefined ? '' : isNamed ? previous.name : UNNAMED;
    const mayBeLabel = qualifier === '' && !gap.endsWith('?') && previous.name !== 'case';
    previous = { name, end: start + name.length };
    locals.moveTo(start);
    if (defined.has(start)) continue;
    if (qualifier === '' && start < declaredTo(start) && start >= importedTo(start)) locals.declare(name);
    if (qualifier === '' && locals.has(name)) continue;
    if (mayBeLabel && outliner.label && isAt(outliner.label, text, previous.end)) continue;
    for (; lineEnd !== -1 && lineEnd < start; lineEnd = text.indexOf('\n', lineEnd + 1)) line++;
    mentions.push([name, qualifier, isAt(CALL, text, previous.end), line, start]);
  }
  return mentions;
}
