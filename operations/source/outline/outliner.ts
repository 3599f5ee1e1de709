// What a language's `outline.ts` says of its grammar, and the helpers that those files share.
import { clipped } from '../parsing/facts.js';
import type { SyntaxNode } from '../types.js';

/** A `declaration` is a function without a body. */
export type DefinitionKind = 'function' | 'declaration' | 'type' | 'module' | 'variable' | 'macro';

export interface Defined {
  /** These two define nothing, and only lend a name to what lies within: to members, as Rust's `impl` does, or not. */
  readonly kind: DefinitionKind | 'scope' | 'namespace';
  readonly name: string;
  /** Where the name is written. */
  readonly at?: SyntaxNode;
  /** The type that it belongs to, if it is written outside of that. */
  readonly owner?: string;
  /** Whether it is a member even of a module. */
  readonly isMethod?: boolean;
}

export type Definer = (node: SyntaxNode, isInFunction?: boolean) => Defined | undefined;

/** A name that an import gives its file. `*` is the whole module, and with no `local` name all that it exports. */
export interface Bound {
  readonly local: string;
  readonly imported: string;
  /** Whether the name is for the file's importers, and not for the file itself. */
  readonly isExport?: boolean;
  /** The part of the node that states it, if the rest is ordinary code. */
  readonly at?: SyntaxNode;
}

type ByKind<T> = Readonly<Record<string, T>>;

/** All but `filters` go by the kinds of syntax nodes. The rules of `Extractor` for linear time hold here too. */
export interface Outliner {
  readonly definers: ByKind<Definer>;
  /** Functions without a name. Their branches count for the named function around them. */
  readonly closures: readonly string[];
  /** Closures that follow the property which they belong to, and make it a function. */
  readonly accessors?: readonly string[];
  /** Each adds one to the complexity, and a level of nesting. */
  readonly nestedBranches: readonly string[];
  /** Each adds one, and no level. */
  readonly flatBranches: readonly string[];
  /** What a branch adds, where that is not always one. */
  readonly weights?: ByKind<(node: SyntaxNode) => number>;
  /** Each adds a level. */
  readonly switches: readonly string[];
  /** Each adds one, unless it is the default. */
  readonly cases: readonly string[];
  /** A sticky pattern for how the default starts, where that is unusual. */
  readonly defaultCase?: RegExp;
  /** An ast-grep rule that nodes of a kind must also match, for every use of that kind. */
  readonly filters?: ByKind<object>;

  /** Comments and the text of strings, where a name means nothing. */
  readonly prose: readonly string[];
  /** A sticky pattern for what follows a name that is only a label, as of an argument or a field. */
  readonly label?: RegExp;
  /** A global pattern for a name, where that is unusual. */
  readonly name?: RegExp;
  /** A sticky pattern for a word that can be a name, where it is a keyword. */
  readonly keyword?: RegExp;
  /** Nodes that declare local names: in a field, with `''` anywhere in them, or in the nodes that a function gives. */
  readonly binders: ByKind<string | ((node: SyntaxNode) => SyntaxNode[])>;
  /** Binders whose names come into force only after them, as in `config := config.Load()`. */
  readonly lateBinders?: readonly string[];
  /** A sticky pattern for the names that a binder declares, where its patterns also name types. */
  readonly variable?: RegExp;
  /** Whether a local name also hides others above its declaration. */
  readonly hoistsLocals?: boolean;
  /** The names that an import binds, where that is not just the last part of what it imports. */
  readonly bindings?: ByKind<(node: SyntaxNode) => readonly Bound[]>;
  /** Whether an import binds no name but those. */
  readonly bindsOnlyStated?: boolean;
  /** If these are given, an import outside them is only a path in the code, and binds no name. */
  readonly importStatements?: readonly string[];
  /** Whether an import that ends in its target's name means that module, and nothing within it. */
  readonly importsModules?: boolean;
  /** Whether an import shows all that its target defines, as `#include` does. */
  readonly importsAll?: boolean;
  /** Whether what one file defines at its top can be used in any other, with no import. */
  readonly hasGlobalNames?: boolean;
  /** Whether a name in lower case that is no variable is a call, with or without brackets. */
  readonly callsWithoutBrackets?: boolean;
  /** Whether a method can be called by its bare name. */
  readonly hasImplicitThis?: boolean;
}

export const WHOLE = '*';
/** What `require` gives: the whole module, unless that has put one value in its place. */
export const REQUIRED = '=';
export const [COLON, EQUALS] = [/\??:(?![:=])/y, / ?=(?![=>])/y];

/** For `binders`: the children of these kinds. */
export const childrenOf =
  (...kinds: string[]) =>
  (node: SyntaxNode) =>
    node.namedChildren().filter((child) => kinds.includes(child.kind()));

/** For `binders`: the pattern that a node starts with. */
export const firstChild = (node: SyntaxNode) => node.namedChildren().slice(0, 1);

/** For `binders`: the left of an assignment, unless that is a member or an element of something. */
export const assignedNames = (node: SyntaxNode) =>
  node.fieldChildren('left').filter((left) => /^identifier$|_list$|_pattern$/.test(left.kind()));

/** Defines what a node is the name of, if there is such a node. */
export const definedBy = (kind: Defined['kind'], at: SyntaxNode | null | undefined, owner?: string) =>
  at
    ? {
        kind,
        name: clipped(
          at
            .text()
            .replace(/\s+/g, ' ')
            .replace(/^`|`$|^r#/g, ''),
        ),
        at,
        owner,
      }
    : undefined;

/** For nodes that have their name in a field. */
export const named =
  (kind: Defined['kind'], field = 'name'): Definer =>
  (node) =>
    definedBy(kind, node.field(field));

/** A function, or the mere declaration of one if it has no `body` field. */
export const namedFunction: Definer = (node) =>
  definedBy(node.field('body') ? 'function' : 'declaration', node.field('name'));

/** For a function that the language names, such as `init`. */
export const called =
  (name: string): Definer =>
  () => ({ kind: 'function', name });

export const forEach = <T>(kinds: readonly string[], value: T) => Object.fromEntries(kinds.map((it) => [it, value]));

/** A filter for nodes whose `operator` is one of these. */
export const operatorIn = (...operators: string[]) => ({
  has: { field: 'operator', regex: `^(${operators.map((it) => it.replace(/[|?]/g, '\\$&')).join('|')})$` },
});

/** The plain name of a type as it is written, such as `Stack` for `*pkg.Stack[T]`. */
export const typeName = (node: SyntaxNode | null | undefined) =>
  clipped(node?.text() ?? '')
    .replace(/(?<=\w)\s*[<[].*/s, '')
    .match(/[\p{L}_][\p{L}\p{N}_]*/gu)
    ?.at(-1);

/** For an import that renames: the last part of one node's text is imported under another's. */
export function renamed(imported: SyntaxNode | null | undefined, local: SyntaxNode | null | undefined): Bound[] {
  const name = typeName(imported);
  return name && local ? [{ imported: name, local: clipped(local.text()) }] : [];
}
