import { append } from '../../../src/sdk/index.js';
import type { Mention } from '../outline/mentions.js';
import { fullName, functionFinder } from '../outline/places.js';
import { openedBy } from './exports.js';
import { Lookup } from './lookup.js';
import type { Meaning } from './meaning.js';
import type { CodeSymbol, Module } from './modules.js';
import { SymbolIndex } from './symbol-index.js';

/** A name may be defined for each platform, or a class in several parts. With more, nothing is known. */
const MOST_FILES = 3;
/** Among more namesakes than this, a declaration's body is not looked for. */
const MOST_BODIES = 64;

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
  readonly #index: SymbolIndex;
  readonly #narrow = new WeakMap<readonly CodeSymbol[], readonly CodeSymbol[]>();
  readonly #isAsked = new WeakMap<readonly CodeSymbol[], boolean>();
  readonly #bodies = new Map<CodeSymbol, CodeSymbol>();

  constructor(modules: readonly Module[]) {
    this.#index = new SymbolIndex(modules);
  }

  /** What a header declares is defined in the one file that has such a body and includes the header. */
  #bodyOf(symbol: CodeSymbol): CodeSymbol {
    if (symbol.kind !== 'declaration' || !symbol.home.outliner.hasGlobalNames) return symbol;
    if (!this.#bodies.has(symbol)) {
      const namesakes = this.#index.bodies(symbol).all;
      const bodies = (namesakes.length > MOST_BODIES ? [] : namesakes).filter(
        ({ scope, home }) => symbol.scope.endsWith(scope) && openedBy(home).has(symbol.home),
      );
      this.#bodies.set(symbol, new Set(bodies.map(({ home }) => home)).size === 1 ? bodies[0]! : symbol);
    }
    return this.#bodies.get(symbol)!;
  }

  /** One symbol for each file. */
  #distinct(symbols: readonly CodeSymbol[]): readonly CodeSymbol[] {
    const byFile = new Map<Module, CodeSymbol[]>();
    for (const symbol of symbols) append(byFile, symbol.home, symbol);
    const chosen = Array.from(byFile.values(), likeliest);
    return chosen.length > MOST_FILES ? chosen : [...new Set(chosen.map((it) => this.#bodyOf(it)))];
  }

  #narrowed({ symbols, isObserved }: Meaning): Meaning {
    if (!this.#narrow.has(symbols)) this.#narrow.set(symbols, this.#distinct(symbols));
    const distinct = this.#narrow.get(symbols)!;
    // Of several files, an import does not say which is meant.
    return { symbols: distinct, isObserved: isObserved && distinct.length === 1 };
  }

  *in(module: Module, isAsked: (symbol: CodeSymbol) => boolean): Iterable<Reference> {
    const lookup = new Lookup(module, this.#index);
    const functionAt = functionFinder(module.outline.definitions);
    for (const mention of module.outline.mentions) {
      const meaning = lookup.of(mention);
      if (!meaning) continue;
      const { symbols, isObserved } = this.#narrowed(meaning);
      if (symbols.length > MOST_FILES) {
        if (!this.#isAsked.has(symbols)) this.#isAsked.set(symbols, symbols.some(isAsked));
        this.ambiguous += Number(this.#isAsked.get(symbols));
      } else {
        const around = functionAt(mention[4]);
        for (const symbol of symbols.filter(isAsked))
          yield { mention, within: around ? fullName(around) : null, symbol, isObserved };
      }
    }
  }
}
