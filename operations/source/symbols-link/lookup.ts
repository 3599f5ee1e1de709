// Which definition a name means, in one file.
import { isSelf, UNNAMED } from '../outline/mentions.js';
import { WHOLE } from '../outline/outliner.js';
import { type CodeSymbol, exportsOf, type Imported, type Module, openedBy } from './modules.js';

export interface Meaning {
  readonly symbols: readonly CodeSymbol[];
  /** Whether an import confirms it. */
  readonly isObserved: boolean;
}

const observed = (symbols: readonly CodeSymbol[]) => (symbols.length > 0 ? { symbols, isObserved: true } : undefined);
const inferred = (symbols: readonly CodeSymbol[]) => (symbols.length > 0 ? { symbols, isObserved: false } : undefined);
const ownerOf = ({ scope }: CodeSymbol) => scope.slice(scope.lastIndexOf('.') + 1);
const isCallable = ({ kind }: CodeSymbol) => kind === 'function' || kind === 'declaration';

export class Lookup {
  readonly #module: Module;
  readonly #named: (name: string) => readonly CodeSymbol[];
  readonly #opened: ReadonlySet<Module>;
  readonly #importedFrom: ReadonlySet<Module>;

  /** `named` gives the symbols of a name in the file's whole ecosystem, less the local ones. */
  constructor(module: Module, named: (name: string) => readonly CodeSymbol[]) {
    this.#module = module;
    this.#named = named;
    this.#opened = openedBy(module);
    this.#importedFrom = new Set([...module.imported.values()].flatMap(({ from }) => from));
  }

  #isInPackage = ({ home }: CodeSymbol) => this.#module.packages.some((members) => members.has(home));
  #isOpened = ({ home }: CodeSymbol) => this.#opened.has(home);
  #isNear = (it: CodeSymbol) =>
    it.home === this.#module || this.#isInPackage(it) || this.#isOpened(it) || this.#importedFrom.has(it.home);

  #through({ name, from }: Imported, local: string): Meaning | undefined {
    // What `require` gives is often the one class or function that its file defines.
    const isUnnamed = name === WHOLE || name === 'default';
    const names = isUnnamed ? ['default', local] : [name];
    const [exported] = names.map((it) => exportsOf(from, it)).filter(({ length }) => length > 0);
    // A nested type, or a static member.
    const nested = from.length === 1 && !isUnnamed ? from[0]!.symbols.get(name) : [];
    return observed(exported ?? nested?.filter(({ reach }) => reach === 'member') ?? []);
  }

  bare(name: string, isCall: boolean): Meaning | undefined {
    const { imported, symbols, outliner } = this.#module;
    if (imported.has(name)) return this.#through(imported.get(name)!, name);
    const own = symbols.get(name)?.filter(({ reach }) => reach !== 'member' || outliner.hasImplicitThis) ?? [];
    if (own.length > 0) return inferred(own);
    const top = this.#named(name).filter(({ reach }) => reach === 'top');
    const seen = inferred(top.filter(this.#isInPackage)) ?? observed(top.filter(this.#isOpened));
    if (seen) return seen;
    // The name that an import renames, within that import.
    const renamed = top.length > 0 && [...imported.values()].find((it) => it.name === name);
    if (renamed) return this.#through(renamed, name);
    const inherited = isCall && outliner.hasImplicitThis ? this.#method(name) : undefined;
    const mayBeGlobal = outliner.hasGlobalNames && (isCall || /^\p{Lu}/u.test(name));
    return inherited ?? (mayBeGlobal ? inferred(top) : undefined);
  }

  /** Without types, the receiver of a call is unknown. So only a method of a file that is used anyway counts. */
  #method(name: string): Meaning | undefined {
    return inferred(this.#named(name).filter((it) => it.reach === 'member' && isCallable(it) && this.#isNear(it)));
  }

  #ofOwner(name: string, qualifier: string): Meaning | undefined {
    const owner = this.bare(qualifier, false);
    const ownerName = owner?.symbols[0]?.name ?? qualifier;
    const members = this.#named(name).filter((it) => ownerOf(it) === ownerName);
    const beside = members.filter(({ home }) => owner?.symbols.some((it) => it.home === home));
    if (owner?.isObserved && beside.length > 0) return observed(beside);
    return observed(members.filter(this.#isOpened)) ?? inferred(beside) ?? (owner && inferred(members));
  }

  qualified(name: string, qualifier: string, isCall: boolean): Meaning | undefined {
    const { imported, symbols } = this.#module;
    if (isSelf(qualifier)) {
      const own = inferred(symbols.get(name)?.filter(({ reach }) => reach === 'member') ?? []);
      if (own) return own;
    } else if (qualifier !== UNNAMED) {
      const inFull = imported.get(`${qualifier} ${name}`);
      if (inFull) return this.#through(inFull, name);
      const module = imported.get(qualifier);
      if (module?.from.length === 0) return undefined;
      const found = this.#ofOwner(name, qualifier) ?? (module && observed(exportsOf(module.from, name)));
      if (found) return found;
    }
    return isCall ? this.#method(name) : undefined;
  }
}
