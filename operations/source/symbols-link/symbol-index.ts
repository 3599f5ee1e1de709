// An ecosystem's symbols by name, kept so that a look-up does not cost more where a name is common.
import { append } from '../../../src/sdk/index.js';
import type { CodeSymbol, Module } from './modules.js';

const ownerOf = ({ scope }: CodeSymbol) => scope.slice(scope.lastIndexOf('.') + 1);

class Namesakes {
  readonly all: CodeSymbol[] = [];
  readonly #byHome = new Map<Module, CodeSymbol[]>();
  readonly #within = new WeakMap<ReadonlySet<Module>, CodeSymbol[]>();

  add(symbol: CodeSymbol): void {
    this.all.push(symbol);
    append(this.#byHome, symbol.home, symbol);
  }

  at(home: Module): readonly CodeSymbol[] {
    return this.#byHome.get(home) ?? [];
  }

  #among(homes: ReadonlySet<Module>): CodeSymbol[] {
    const walked = homes.size < this.#byHome.size ? [...homes] : [...this.#byHome.keys()].filter((it) => homes.has(it));
    return walked.flatMap((home) => this.at(home));
  }

  /** Those in any of these sets of files. Many files ask of the same package, so a long answer is kept. */
  in(...sets: ReadonlySet<Module>[]): readonly CodeSymbol[] {
    const found = sets.flatMap((homes) => {
      const some = this.#within.get(homes) ?? this.#among(homes);
      if (some.length > 16) this.#within.set(homes, some);
      return some.length > 0 ? [some] : [];
    });
    return found.length === 1 ? found[0]! : found.flat();
  }
}

const NONE = new Namesakes();

export class SymbolIndex {
  readonly #byKey = new Map<string, Namesakes>();

  constructor(modules: readonly Module[]) {
    for (const { symbols } of modules) for (const symbol of [...symbols.values()].flat()) this.#add(symbol);
  }

  #add(symbol: CodeSymbol): void {
    const { name, kind, reach } = symbol;
    if (reach === 'local') return;
    const keys = [
      `any ${name}`,
      `of ${ownerOf(symbol)} ${name}`,
      reach === 'top' && `top ${name}`,
      reach === 'member' && (kind === 'function' || kind === 'declaration') && `method ${name}`,
      kind === 'function' && `body ${reach === 'top' ? '' : ownerOf(symbol)} ${name}`,
    ];
    for (const key of keys) {
      if (key && !this.#byKey.has(key)) this.#byKey.set(key, new Namesakes());
      if (key) this.#byKey.get(key)!.add(symbol);
    }
  }

  #get = (key: string) => this.#byKey.get(key) ?? NONE;
  named = (name: string) => this.#get(`any ${name}`);
  topLevel = (name: string) => this.#get(`top ${name}`);
  methods = (name: string) => this.#get(`method ${name}`);
  members = (owner: string, name: string) => this.#get(`of ${owner} ${name}`);
  bodies = (declared: CodeSymbol) =>
    this.#get(`body ${declared.reach === 'top' ? '' : ownerOf(declared)} ${declared.name}`);
}
