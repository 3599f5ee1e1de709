import { childOf, clipped, type Fact, nameOf } from '../../parsing/facts.js';
import type { SyntaxNode } from '../../types.js';

export const qualified = (namespace: string, name: string) => (namespace === '' ? name : `${namespace}\\${name}`);
export const namespaceOf = (name: string) => name.slice(0, Math.max(0, name.lastIndexOf('\\')));
export const lastPartOf = (name: string) => name.slice(name.lastIndexOf('\\') + 1);

/** Classes (`plain`), functions and constants each have their own names. Only a constant's own part minds letter case. */
export const keyOf = (form: string, name: string) =>
  `${form} ${form === 'const' ? qualified(namespaceOf(name).toLowerCase(), lastPartOf(name)) : name.toLowerCase()}`;

const KEYWORDS = /^(self|static|parent|object|iterable|mixed|never|callable)$/i;

/** One namespace of a file, and what it has imported so far. With these alone PHP makes each name a full one. */
export class Names {
  readonly scope: string;
  readonly #aliases = new Map<string, string>();
  readonly #seen = new Set<string>();

  constructor(scope: string) {
    this.scope = scope;
  }

  /** The imports of a `use` declaration. */
  *import(declaration: SyntaxNode): Iterable<Fact> {
    const formIn = (node: SyntaxNode | undefined) => node && childOf(node, 'function', 'const')?.kind();
    const group = declaration.field('body');
    const prefix = group ? nameOf(childOf(declaration, 'namespace_name')) : '';
    const clauses = (group ?? declaration).namedChildren().filter((child) => child.is('namespace_use_clause'));
    // Outside a group, the grammar gives the keyword to the first clause alone.
    const sharedForm = formIn(group ? declaration : clauses[0]) ?? 'plain';
    for (const clause of clauses) {
      const node = childOf(clause, 'qualified_name', 'name');
      const name = clipped(qualified(prefix, nameOf(node)).replace(/^\\/, ''));
      const form = formIn(clause) ?? sharedForm;
      this.#aliases.set(keyOf(form, nameOf(clause.field('alias')) || lastPartOf(name)), name);
      this.#seen.add(keyOf(form, name));
      if (node) yield { node, kind: 'import', name, form, scope: this.scope };
    }
  }

  #inFull(written: string, form: string): string {
    const [first = '', ...rest] = written.split('\\');
    if (rest.length === 0) return this.#aliases.get(keyOf(form, first)) ?? qualified(this.scope, first);
    const start = first.toLowerCase() === 'namespace' ? this.scope : first && this.#inFull(first, 'plain');
    return qualified(start, rest.join('\\'));
  }

  /** A `path` fact for the first use of a name that no import states. */
  *use(node: SyntaxNode, form: string): Iterable<Fact> {
    const written = nameOf(node);
    const name = clipped(this.#inFull(written, form));
    if (KEYWORDS.test(written) || this.#seen.has(keyOf(form, name))) return;
    this.#seen.add(keyOf(form, name));
    // A bare function or constant that the namespace lacks is the global one.
    const mayBeGlobal = form !== 'plain' && !written.includes('\\');
    yield {
      node,
      kind: 'path',
      name: mayBeGlobal ? written : name,
      form,
      scope: this.scope,
      detail: mayBeGlobal ? 'bare' : '',
    };
  }
}
