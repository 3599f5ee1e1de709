import { append } from '../../../../src/sdk/index.js';
import { clipped } from '../../parsing/facts.js';
import type { Fact } from '../../resolving/resolver.js';
import { detailOf } from './import-detail.js';

export const isScala = (path: string) => /\.(scala|sc)$/i.test(path);

/** How many of a file's wildcard imports, the latest first, a name is looked for under. */
const MOST_WILDCARDS = 200;

interface Binding {
  readonly full: string;
  readonly lastLine: number;
}

/**
 * A Scala import may start at a name that an earlier one brought in, or in a package around it. Gives the full name of
 * each that does. `exists` says whether a package or a top-level name is declared here.
 */
export function fullNames(facts: readonly Fact[], exists: (name: string) => boolean): Map<Fact, string> {
  const byFile = new Map<string, Fact[]>();
  for (const fact of facts) if (fact.kind === 'import' && isScala(fact.path)) append(byFile, fact.path, fact);
  const names = new Map<Fact, string>();
  for (const imports of byFile.values()) {
    const named = new Map<string, Binding[]>();
    let wildcards: Binding[] = [];
    for (const fact of imports) {
      const { packages, alias, lastLine } = detailOf(fact);
      const holds = (binding: Binding) => fact.line <= binding.lastLine;
      const [first = '', ...rest] = fact.name.split('.');
      wildcards = wildcards.filter(holds).slice(0, MOST_WILDCARDS);
      // A binding whose block has ended never holds again.
      const bindings = named.get(first) ?? [];
      while (bindings.length > 0 && !holds(bindings.at(-1)!)) bindings.pop();
      const around = [...wildcards.map(({ full }) => full), ...packages].map((prefix) => `${prefix}.${first}`);
      const start = first === '_root_' ? rest.shift() : (bindings.at(-1)?.full ?? around.find(exists));
      const full = clipped([start ?? first, ...rest].join('.'));
      if (start !== undefined) names.set(fact, full);
      if (alias === undefined) wildcards.unshift({ full, lastLine });
      // What follows a name that could not be placed cannot be placed either.
      else if (start !== undefined || !/^\p{Lu}/u.test(first)) append(named, alias, { full, lastLine });
    }
  }
  return names;
}
