// Finds a file's definitions, and measures its functions, in one pass over the nodes that matter.
import { own } from '../../../src/sdk/index.js';
import { clipped } from '../parsing/facts.js';
import type { SyntaxNode } from '../types.js';
import { callbackName } from './callback-name.js';
import type { Defined, DefinitionKind, Outliner } from './outliner.js';

/** A node, with what each call to the parser gave, since those calls are most of the cost. */
export interface Found {
  readonly node: SyntaxNode;
  readonly kind: string;
  /** Offsets are in UTF-16 units here, and in bytes once an outline is done. */
  readonly start: number;
  readonly end: number;
  readonly line: number;
  readonly endLine: number;
}

export interface Definition {
  readonly kind: DefinitionKind;
  readonly name: string;
  /** The names of what it lies in, with dots between. */
  readonly scope: string;
  /** Who can use it: any file that sees this one, only the users of its type, or only the function around it. */
  readonly reach: 'top' | 'member' | 'local';
  /** Whether it belongs to a type or an object, wherever that lies. */
  readonly isMember: boolean;
  readonly line: number;
  readonly endLine: number;
  readonly start: number;
  readonly end: number;
  /** Where its name is written, or else where it starts. */
  readonly nameLine: number;
  readonly nameStart: number;
  /** Both are 0 for all but a function. */
  complexity: number;
  nesting: number;
}

/** What holds for the code within a node. */
interface Context {
  readonly end: number;
  readonly scope: string;
  readonly reach: Definition['reach'];
  /** The function that its branches count for. */
  readonly counter?: Definition;
  readonly depth: number;
  readonly isInType?: boolean;
  /** The variable that it is the value of, outside any function. */
  readonly variable?: string;
  /** What the node itself defines. */
  readonly definition?: Definition;
}

const DEFAULT_CASE = /(?:@unknown\s+)?(?:default|else)\b|(?:case\s+)?_\s*(?:=>|->|:)/y;

const followsElse = (text: string, at: number) => /\belse\s*$/.test(text.slice(Math.max(0, at - 40), at));

/** Whether a sticky pattern matches at an offset. */
export function isAt(pattern: RegExp, text: string, offset: number): boolean {
  pattern.lastIndex = offset;
  return pattern.test(text);
}

const joined = (scope: string, name: string | undefined) =>
  clipped(scope && name ? `${scope}.${name}` : scope || name || '');

function definitionOf(defined: Defined & { kind: DefinitionKind }, found: Found, around: Context): Definition {
  const { line, endLine, start, end } = found;
  const written = defined.at?.range().start;
  return {
    kind: defined.kind,
    name: defined.name,
    scope: joined(around.scope, defined.owner),
    reach: around.reach === 'top' && (defined.owner || (defined.isMethod && around.scope)) ? 'member' : around.reach,
    isMember: Boolean(defined.owner || defined.isMethod || around.isInType),
    line,
    endLine,
    start,
    end,
    nameLine: written ? written.line + 1 : line,
    nameStart: written?.index ?? start,
    complexity: Number(defined.kind === 'function'),
    nesting: 0,
  };
}

function contextWithin(defined: Defined, definition: Definition | undefined, end: number, around: Context): Context {
  if (defined.kind === 'variable' && around.counter) return { ...around, end };
  const scope = joined(joined(around.scope, defined.owner), defined.name);
  if (defined.kind === 'function') return { end, scope, reach: 'local', counter: definition, depth: 0 };
  const reach =
    around.reach === 'local' || defined.kind === 'module' || defined.kind === 'namespace' ? around.reach : 'member';
  const isInType = defined.kind === 'type' || defined.kind === 'scope';
  return { ...around, end, scope, reach, isInType, variable: defined.kind === 'variable' ? defined.name : undefined };
}

/** `looseBranches` are those that lie in no function. */
export function findDefinitions(nodes: readonly Found[], text: string, outliner: Outliner) {
  const definitions: Definition[] = [];
  const callbacks = new Set<Definition>();
  const open: Context[] = [{ end: Number.POSITIVE_INFINITY, scope: '', reach: 'top', depth: 0 }];
  let looseBranches = 0;

  function define(defined: Defined, found: Found, around: Context): Definition | undefined {
    const { kind } = defined;
    const isListed = kind !== 'scope' && kind !== 'namespace' && !(kind === 'variable' && around.counter);
    const definition = isListed ? definitionOf({ ...defined, kind }, found, around) : undefined;
    if (definition) definitions.push(definition);
    open.push({ ...contextWithin(defined, definition, found.end, around), definition });
    return definition;
  }

  function branch({ node, kind, start, end }: Found, around: Context): void {
    const { counter } = around;
    const isNested = outliner.nestedBranches.includes(kind);
    if (
      isNested ||
      outliner.flatBranches.includes(kind) ||
      (outliner.cases.includes(kind) && !isAt(outliner.defaultCase ?? DEFAULT_CASE, text, start))
    ) {
      const weight = outliner.weights?.[kind]?.(node) ?? 1;
      if (counter) counter.complexity += weight;
      else looseBranches += weight;
    }
    const isLevel = outliner.switches.includes(kind) || (isNested && !followsElse(text, start));
    if (!isLevel || !counter) return;
    open.push({ ...around, end, depth: around.depth + 1 });
    counter.nesting = Math.max(counter.nesting, around.depth + 1);
  }

  function addAccessor(property: Definition, { end, endLine }: Found, around: Context): void {
    Object.assign(property, { kind: 'function', end, endLine, complexity: property.complexity || 1 });
    open.push({ ...contextWithin(property, property, end, around), definition: property });
  }

  let previous: Definition | undefined;
  for (const found of nodes) {
    while (open.at(-1)!.end <= found.start) previous = open.pop()!.definition;
    const around = open.at(-1)!;
    const defined = own(outliner.definers, found.kind)?.(found.node, around.counter !== undefined);
    // `const f = function g() {}` is one function.
    const isSameAgain =
      defined?.kind === 'function' && outliner.closures.includes(found.kind) && around.counter?.end === found.end;
    if (defined?.name && !isSameAgain) define(defined, found, around);
    else if (!outliner.closures.includes(found.kind)) branch(found, around);
    else if (!around.counter && previous && outliner.accessors?.includes(found.kind))
      addAccessor(previous, found, around);
    else if (!around.counter) {
      const name = around.variable ?? callbackName(text, found.start);
      const scope = around.variable ? around.scope.slice(0, -around.variable.length - 1) : around.scope;
      callbacks.add(define({ kind: 'function', name, isMethod: true }, found, { ...around, scope, reach: 'local' })!);
    }
  }
  const isTrivial = (it: Definition) => callbacks.has(it) && it.complexity === 1 && it.line === it.endLine;
  return { definitions: definitions.filter((it) => !isTrivial(it)), looseBranches };
}
