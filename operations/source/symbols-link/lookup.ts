// Which definition a name means, in one file.
import { isSelf, type Mention, UNNAMED } from '../outline/mentions.js';
import { openedBy } from './exports.js';
import { broughtBy, inferred, type Meaning, meaning, withinModule } from './meaning.js';
import type { CodeSymbol, Imported, Module } from './modules.js';
import type { SymbolIndex } from './symbol-index.js';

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
  #previous?: { name: string; qualifier: string; meaning?: Meaning };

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
  of(mention: Mention): Meaning | undefined {
    const found = this.#meaningOf(mention);
    this.#previous = { name: mention[0], qualifier: mention[1], meaning: found };
    return found;
  }

  #meaningOf([name, qualifier, isCall, , start, inner]: Mention): Meaning | undefined {
    if (inner !== undefined) return inferred([this.#byStart.get(inner) ?? []].flat());
    const stated = this.#statedAt(name, start);
    if (stated) return broughtBy(stated, name, false, this.#index);
    if (qualifier === '') return this.#bare(name, isCall);
    const before = this.#previous?.name === qualifier ? this.#previous.qualifier : '';
    // In `this.a.b`, `a` is a member, whatever else has its name.
    if (before === UNNAMED || isSelf(before)) return this.#qualified(name, UNNAMED, isCall, '');
    return this.#once(`${before} ${qualifier} ${name} ${isCall}`, () =>
      this.#qualified(name, qualifier, isCall, before),
    );
  }

  #own = (name: string) => this.#index.named(name).at(this.#module);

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

  #bare(name: string, isCall: boolean): Meaning | undefined {
    return this.#once(` ${name} ${isCall}`, () => {
      const { imported, outliner } = this.#module;
      const own = this.#own(name).filter(
        ({ isMember, reach }) => outliner.hasImplicitThis || (reach === 'top' && !isMember),
      );
      if (!imported.has(name)) return inferred(own) ?? this.#unimported(name, isCall);
      const brought = broughtBy(imported.get(name)!, name, isCall, this.#index);
      // Which of the two is meant depends on where the use stands.
      return own.length > 0 ? inferred([...own, ...(brought?.symbols ?? [])]) : brought;
    });
  }

  #unimported(name: string, isCall: boolean): Meaning | undefined {
    const { outliner, packages } = this.#module;
    const top = this.#index.topLevel(name);
    const inherited = isCall && outliner.hasImplicitThis ? this.#method(name) : undefined;
    const mayBeGlobal = outliner.hasGlobalNames && (isCall || /^\p{Lu}/u.test(name));
    const opened = top.in(this.#opened);
    // Where the parser lost a class, its methods seem to stand at the top.
    const mayBeMember = inherited || (isCall && outliner.hasImplicitThis && opened[0]?.home.outline.recovered);
    const seen = inferred(top.in(...packages)) ?? meaning(opened, !mayBeMember);
    return seen ?? inferred(top.in(this.#module.named)) ?? inherited ?? (mayBeGlobal ? inferred(top.all) : undefined);
  }

  /** Without types, the receiver of a call is unknown. So only a method of a file that is used anyway counts. */
  #method(name: string): Meaning | undefined {
    return this.#once(name, () => inferred(this.#index.methods(name).in(this.#used, ...this.#module.packages)));
  }

  #ofOwner(name: string, qualifier: string, isChained: boolean): Meaning | undefined {
    const owner = isChained ? this.#previous?.meaning : this.#bare(qualifier, false);
    const members = this.#index.members(owner?.symbols[0]?.name ?? qualifier, name);
    if (members.all.length === 0) return undefined;
    const beside = members.in(new Set(owner?.symbols.map(({ home }) => home)));
    if (beside.length > 0) return meaning(beside, owner!.isObserved);
    const opened = members.in(this.#opened);
    return meaning(opened, !isChained || opened[0]?.reach === 'top') ?? (owner && inferred(members.all));
  }

  /** `before` is what qualifies the qualifier. */
  #qualified(name: string, qualifier: string, isCall: boolean, before: string): Meaning | undefined {
    const { imported } = this.#module;
    if (isSelf(qualifier)) {
      return (
        this.#once(`this ${name}`, () => inferred(this.#own(name).filter(({ isMember }) => isMember))) ??
        (isCall ? this.#method(name) : undefined)
      );
    }
    if (qualifier !== UNNAMED) {
      const inFull = imported.get(`${qualifier} ${name}`);
      if (inFull) return broughtBy(inFull, name, false, this.#index);
      const source = imported.get(before ? `${before} ${qualifier}` : qualifier);
      if (source?.from.length === 0) return undefined;
      const found = this.#ofOwner(name, qualifier, before !== '') ?? (source && withinModule(name, source));
      const isForeignType = /^\p{Lu}/u.test(qualifier) && !source && this.#index.named(qualifier).all.length === 0;
      if (found || isForeignType) return found;
    }
    return isCall && !COMMON_METHOD.test(name) ? this.#method(name) : undefined;
  }
}
