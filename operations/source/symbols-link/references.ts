import { append } from '../../../src/sdk/index.js';
import type { Mention } from '../outline/mentions.js';
import { fullName, functionFinder } from '../outline/places.js';
import { Lookup, type Meaning } from './lookup.js';
import { type CodeSymbol, type Module, openedBy } from './modules.js';

/** A name may be defined for each platform, or a class in several parts. With more, nothing is known. */
const MOST_FILES = 3;

export interface Reference {
  readonly mention: Mention;
  readonly within: string | null;
  readonly symbol: CodeSymbol;
  readonly isObserved: boolean;
}

/** Of one file's symbols of a name, the one that a use most likely means: a type before its constructor, a body before none. */
function likeliest(symbols: readonly CodeSymbol[]): CodeSymbol {
  return (
    symbols.find(({ kind }) => kind === 'type') ?? symbols.find(({ kind }) => kind !== 'declaration') ?? symbols[0]!
  );
}

/** The references among the files of one ecosystem. */
export class References {
  /** The uses that have no row, since too many files define their name. */
  ambiguous = 0;
  readonly #byName = new Map<string, CodeSymbol[]>();
  readonly #bodies = new Map<CodeSymbol, CodeSymbol>();

  constructor(modules: readonly Module[]) {
    for (const { symbols } of modules)
      for (const symbol of [...symbols.values()].flat())
        if (symbol.reach !== 'local') append(this.#byName, symbol.name, symbol);
  }

  /** What a header declares is defined in the one file that has such a body and includes the header. */
  #bodyOf(symbol: CodeSymbol): CodeSymbol {
    if (symbol.kind !== 'declaration' || !symbol.home.outliner.hasGlobalNames) return symbol;
    if (!this.#bodies.has(symbol)) {
      const bodies = (this.#byName.get(symbol.name) ?? []).filter(
        ({ kind, scope, home }) =>
          kind === 'function' && symbol.scope.endsWith(scope) && openedBy(home).has(symbol.home),
      );
      this.#bodies.set(symbol, new Set(bodies.map(({ home }) => home)).size === 1 ? bodies[0]! : symbol);
    }
    return this.#bodies.get(symbol)!;
  }

  /** One symbol for each file. */
  #narrowed({ symbols, isObserved }: Meaning): Meaning {
    const byFile = new Map<Module, CodeSymbol[]>();
    for (const symbol of symbols) append(byFile, symbol.home, symbol);
    const chosen = Array.from(byFile.values(), likeliest);
    const distinct = chosen.length > MOST_FILES ? chosen : [...new Set(chosen.map((it) => this.#bodyOf(it)))];
    // Of several files, an import does not say which is meant.
    return { symbols: distinct, isObserved: isObserved && distinct.length === 1 };
  }

  *in(module: Module, isAsked: (symbol: CodeSymbol) => boolean): Iterable<Reference> {
    const lookup = new Lookup(module, (name) => this.#byName.get(name) ?? []);
    const meanings = new Map<string, Meaning | undefined>();
    const functionAt = functionFinder(module.outline.definitions);
    for (const mention of module.outline.mentions) {
      const [name, qualifier, isCall, , start] = mention;
      const key = `${qualifier} ${name} ${isCall}`;
      if (!meanings.has(key)) {
        const meaning = qualifier === '' ? lookup.bare(name, isCall) : lookup.qualified(name, qualifier, isCall);
        meanings.set(key, meaning && this.#narrowed(meaning));
      }
      const { symbols = [], isObserved = false } = meanings.get(key) ?? {};
      const asked = symbols.filter(isAsked);
      if (symbols.length > MOST_FILES) this.ambiguous += Number(asked.length > 0);
      else {
        const around = functionAt(start);
        for (const symbol of asked) yield { mention, within: around ? fullName(around) : null, symbol, isObserved };
      }
    }
  }
}
