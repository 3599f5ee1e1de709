// Which definition a name means, in one file.
import { isSelf, type Mention, UNNAMED } from '../outline/mentions.js';
import { REQUIRED, WHOLE } from '../outline/outliner.js';
import { exportsOf, isModule, openedBy } from './exports.js';
import type { CodeSymbol, Imported, Module } from './modules.js';
import type { SymbolIndex } from './symbol-index.js';

export interface Meaning {
  readonly symbols: readonly CodeSymbol[];
  /** Whether an import confirms it. */
  readonly isObserved: boolean;
}

const meaning = (symbols: readonly CodeSymbol[], isObserved: boolean) =>
  symbols.length > 0 ? { symbols, isObserved } : undefined;
const observed = (symbols: readonly CodeSymbol[]) => meaning(symbols, true);
const inferred = (symbols: readonly CodeSymbol[]) => meaning(symbols, false);

/** On a value of unknown type, these are far more often the standard library's than the repository's. */
const COMMON_METHOD =
  /^(get|set|has|add|put|push|pop|append|delete|remove|clear|contains|map|filter|each|forEach|find|join|keys|values|len|size|clone|equals|toString|new)$/i;

export class Lookup {
  readonly #module: Module;
  readonly #index: SymbolIndex;
  readonly #opened: ReadonlySet<Module>;
  /** The file itself, and those that it imports. */
  readonly #used: ReadonlySet<Module>;
  readonly #known = new Map<string, Meaning | undefined>();
  readonly #byStart: ReadonlyMap<number, CodeSymbol>;
  /** By its name, each thing that the imports at the latest mention state. */
  readonly #stated = new Map<string, { imported: Imported; end: number }>();
  #nextStated = 0;

  constructor(module: Module, index: SymbolIndex) {
    this.#module = module;
    this.#index = index;
    this.#opened = openedBy(module);
    this.#used = new Set([
      module,
      ...this.#opened,
      ...module.named,
      ...[...module.imported.values()].flatMap(({ from }) => from),
    ]);
    this.#byStart = new Map([...module.symbols.values()].flat().map((it) => [it.start, it]));
  }

  /** Mentions must come in the order of the text. */
  of([name, qualifier, isCall, , start, inner]: Mention): Meaning | undefined {
    if (inner !== undefined) return inferred([this.#byStart.get(inner) ?? []].flat());
    const stated = this.#statedAt(name, start);
    if (stated) return this.#through(stated, name, false);
    if (qualifier === '') return this.#bare(name, isCall);
    return this.#once(`${qualifier} ${name} ${isCall}`, () => this.#qualified(name, qualifier, isCall));
  }

  #once(key: string, find: () => Meaning | undefined): Meaning | undefined {
    if (!this.#known.has(key)) this.#known.set(key, find());
    return this.#known.get(key);
  }

  /** Within an import, a name means what that import brings, whatever it means elsewhere in the file. */
  #statedAt(name: string, offset: number): Imported | undefined {
    const all = this.#module.stated;
    for (; this.#nextStated < all.length && all[this.#nextStated]!.start <= offset; this.#nextStated++) {
      const { name: written, end, imported } = all[this.#nextStated]!;
      const rival = this.#stated.get(written);
      const isDoubtful = imported.isDoubtful || (rival?.end === end && rival.imported.name !== imported.name);
      this.#stated.set(written, { imported: { ...imported, isDoubtful }, end });
    }
    const stated = this.#stated.get(name);
    return stated && offset < stated.end ? stated.imported : undefined;
  }

  #through({ name, from, owner, isDoubtful }: Imported, local: string, isCall: boolean): Meaning | undefined {
    if (name === WHOLE) return isCall ? inferred(exportsOf(from, local).symbols) : undefined;
    const members = owner ? this.#index.members(owner, name).in(new Set(from)) : [];
    if (members.length > 0) return meaning(members, !isDoubtful);
    const isUnnamed = name === REQUIRED || name === 'default';
    const { symbols, isSure } = exportsOf(from, isUnnamed ? 'default' : name);
    if (symbols.length > 0) return meaning(symbols, isSure && !isDoubtful);
    // A default export is often a wrapper around its namesake. A member may lie in a companion, or be inherited.
    if (isUnnamed) return name === 'default' || isCall ? inferred(exportsOf(from, local).symbols) : undefined;
    return this.#module.outliner.hasImplicitThis ? inferred(this.#index.named(name).in(new Set(from))) : undefined;
  }

  #bare(name: string, isCall: boolean): Meaning | undefined {
    return this.#once(` ${name} ${isCall}`, () => {
      const { imported, outliner } = this.#module;
      const own = this.#index
        .named(name)
        .at(this.#module)
        .filter(({ isMember, reach }) => outliner.hasImplicitThis || (reach === 'top' && !isMember));
      if (!imported.has(name)) return inferred(own) ?? this.#unimported(name, isCall);
      const brought = this.#through(imported.get(name)!, name, isCall);
      // Which of the two is meant depends on where the use stands.
      return own.length > 0 ? inferred([...own, ...(brought?.symbols ?? [])]) : brought;
    });
  }

  #unimported(name: string, isCall: boolean): Meaning | undefined {
    const { outliner, packages } = this.#module;
    const top = this.#index.topLevel(name);
    const inherited = isCall && outliner.hasImplicitThis ? this.#method(name) : undefined;
    const mayBeGlobal = outliner.hasGlobalNames && (isCall || /^\p{Lu}/u.test(name));
    const seen = inferred(top.in(...packages)) ?? meaning(top.in(this.#opened), !inherited);
    return seen ?? inferred(top.in(this.#module.named)) ?? inherited ?? (mayBeGlobal ? inferred(top.all) : undefined);
  }

  /** Without types, the receiver of a call is unknown. So only a method of a file that is used anyway counts. */
  #method(name: string): Meaning | undefined {
    return this.#once(name, () => inferred(this.#index.methods(name).in(this.#used, ...this.#module.packages)));
  }

  #ofOwner(name: string, qualifier: string): Meaning | undefined {
    const owner = this.#bare(qualifier, false);
    const members = this.#index.members(owner?.symbols[0]?.name ?? qualifier, name);
    if (members.all.length === 0) return undefined;
    const beside = members.in(new Set(owner?.symbols.map(({ home }) => home)));
    if (beside.length > 0) return meaning(beside, owner!.isObserved);
    return observed(members.in(this.#opened)) ?? (owner && inferred(members.all));
  }

  #ofModule(name: string, imported: Imported): Meaning | undefined {
    const { modules, symbols: values } = isModule(imported)
      ? { modules: imported.from, symbols: [] }
      : exportsOf(imported.from, imported.name);
    if (values.length > 0 && modules.length === 0) return undefined;
    // Otherwise it may be an object that gathers the file's functions.
    const { symbols, isSure } = exportsOf(modules.length > 0 ? modules : imported.from, name);
    return meaning(symbols, modules.length > 0 && isSure && !imported.isDoubtful);
  }

  #qualified(name: string, qualifier: string, isCall: boolean): Meaning | undefined {
    const { imported } = this.#module;
    if (isSelf(qualifier)) {
      const own = this.#index
        .named(name)
        .at(this.#module)
        .filter(({ isMember }) => isMember);
      return inferred(own) ?? (isCall ? this.#method(name) : undefined);
    }
    if (qualifier !== UNNAMED) {
      const inFull = imported.get(`${qualifier} ${name}`);
      if (inFull) return this.#through(inFull, name, false);
      const source = imported.get(qualifier);
      if (source?.from.length === 0) return undefined;
      const found = this.#ofOwner(name, qualifier) ?? (source && this.#ofModule(name, source));
      const isForeignType = /^\p{Lu}/u.test(qualifier) && !source && this.#index.named(qualifier).all.length === 0;
      if (found || isForeignType) return found;
    }
    return isCall && !COMMON_METHOD.test(name) ? this.#method(name) : undefined;
  }
}
