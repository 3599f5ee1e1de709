// What a name means, and what an import says of that.
import { REQUIRED, WHOLE } from '../outline/outliner.js';
import { exportsOf, isModule } from './exports.js';
import type { CodeSymbol, Imported } from './modules.js';
import type { SymbolIndex } from './symbol-index.js';

export interface Meaning {
  readonly symbols: readonly CodeSymbol[];
  /** Whether an import confirms it. */
  readonly isObserved: boolean;
}

export const meaning = (symbols: readonly CodeSymbol[], isObserved: boolean) =>
  symbols.length > 0 ? { symbols, isObserved } : undefined;
export const inferred = (symbols: readonly CodeSymbol[]) => meaning(symbols, false);

/** What an import brings. `local` is the name that it has in the file. */
export function broughtBy(imported: Imported, local: string, isCall: boolean, index: SymbolIndex): Meaning | undefined {
  const { name, from, owner, isDoubtful } = imported;
  if (name === WHOLE) return isCall ? inferred(exportsOf(from, local).symbols) : undefined;
  const members = owner ? index.members(owner, name).in(new Set(from)) : [];
  if (members.length > 0) return meaning(members, !isDoubtful);
  const isUnnamed = name === REQUIRED || name === 'default';
  const { symbols, isSure } = exportsOf(from, isUnnamed ? 'default' : name);
  if (symbols.length > 0) return meaning(symbols, isSure && !isDoubtful);
  // A default export is often a wrapper around its namesake. A member may lie in a companion, or be inherited.
  if (isUnnamed) return name === 'default' || isCall ? inferred(exportsOf(from, local).symbols) : undefined;
  return from[0]?.outliner.hasImplicitThis ? inferred(index.named(name).in(new Set(from))) : undefined;
}

/** What `a.name` means, where an import gives `a`. */
export function withinModule(name: string, imported: Imported): Meaning | undefined {
  const { modules, symbols: values } = isModule(imported)
    ? { modules: imported.from, symbols: [] }
    : exportsOf(imported.from, imported.name);
  if (values.length > 0 && modules.length === 0) return undefined;
  // Otherwise it may be an object that gathers the file's functions.
  const { symbols, isSure } = exportsOf(modules.length > 0 ? modules : imported.from, name);
  return meaning(symbols, modules.length > 0 && isSure && !imported.isDoubtful);
}
