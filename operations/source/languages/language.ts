// What a language's folder says of it. Every run loads this, so heavy code stays behind the `load` functions.
import type { Outliner } from '../outline/outliner.js';
import type { Extractor } from '../parsing/facts.js';
import type { MakeResolver } from '../resolving/resolver.js';
import type { SyntaxNode } from '../types.js';

/** The default export of `languages/NAME/language.ts`. */
export interface Language {
  /** As outputs and `--language` spell it. */
  readonly name: string;
  /** In lower case, without the dot. */
  readonly extensions: readonly string[];
  /** Files that have no extension, such as `Rakefile`. */
  readonly fileNames?: readonly string[];
  /** The name of a grammar within @ast-grep/napi, or of the development dependency that the build takes one from. */
  readonly grammar:
    | { readonly builtIn: string }
    | {
        readonly package: string;
        /** What a pattern's `$` becomes for the parser, if the package's choice also starts real names. */
        readonly expandoChar?: string;
      };
  /** Blanks what the grammar cannot parse, or not in linear time. Every offset and line must stay where it is. */
  mask?(text: string): string;
  /** As `mask`, but what it gives is used only if the text has a syntax error, so it may be less careful. */
  mend?(text: string): string;
  /** Names another language, if this text needs that one's grammar. */
  parsedAs?(text: string): string | undefined;
  /** A pattern in the language of this name searches these files too. */
  readonly dialectOf?: string;
  /** The files of another language that a pattern in this one searches too. */
  readonly alsoSearches?: RegExp;
  readonly ecosystem: Ecosystem;
  readonly localNames?: LocalNameKinds;
  /** The code to put around an ast-grep pattern that would be misread on its own, and the node to take from it. */
  patternContext?(
    pattern: string,
    parse: (text: string) => SyntaxNode,
  ): { context: string; selector: string } | undefined;
  loadExtractor(): Promise<Extractor>;
  /** Without one, adit knows the language's imports, but not its functions and symbols. */
  loadOutliner?(): Promise<Outliner>;
}

/** Languages whose files import each other share one. Names are compared within an ecosystem, never across two. */
export interface Ecosystem {
  readonly name: string;
  /** The paths, other than code, that its resolver may read. */
  readonly manifests?: RegExp;
  /** What stands between the segments of a package's name. */
  readonly separator: string;
  /** The name by which another repository could know what an import means. Undefined if it has meaning only here. */
  globalName?(written: { name: string; form: string }): string | undefined;
  /**
   * For an ecosystem in which a short package name may be a mere prefix of a stranger's: whether an import plainly
   * lies in the package even so. `path` is a file that declares the package, and `layer` names its repository.
   */
  isPlainlyIn?(importName: string, declared: { name: string; path: string; layer: string }): boolean;
  /** Files that an import runs beside its target, if they exist. */
  alsoLoads?(resolved: { path: string; name: string; target: string }): string[];
  loadResolver(): Promise<MakeResolver>;
}

/** Kinds of syntax node by which `patterns` tells a local name, beyond those that most grammars share. */
export interface LocalNameKinds {
  readonly functions?: RegExp;
  /** Nodes that bind the names in their `name`, `pattern`, `left` or `parameter` field. */
  readonly binders?: RegExp;
  /** Further fields in which a binder has its names. */
  readonly nameFields?: readonly string[];
  /** Lists that bind their names wherever they stand, as parameters do. */
  readonly bindingLists?: RegExp;
  /** Lists that bind their names when they are a binder's field. */
  readonly nameLists?: RegExp;
  readonly variables?: RegExp;
  /** Whether a binder without those fields binds the first variable among its children. */
  readonly bindsByPosition?: boolean;
}

/** A `mask` that turns each match into spaces. The pattern must be global, and match no line end. */
export const blanking = (pattern: RegExp) => (text: string) => text.replace(pattern, (it) => ' '.repeat(it.length));
