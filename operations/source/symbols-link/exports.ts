// What can be reached through an import, past the files that only pass a name on.
import { REQUIRED, WHOLE } from '../outline/outliner.js';
import type { CodeSymbol, Imported, Module } from './modules.js';

interface Exported {
  readonly symbols: CodeSymbol[];
  /** Where the name stands for a module. */
  readonly modules: Module[];
  /** False if a file on the way has the name from two places. */
  isSure: boolean;
}

export const isModule = ({ name }: Imported) => name === WHOLE || name === REQUIRED;

/** What a name means to a file that imports it from these. */
export function exportsOf(from: readonly Module[], wanted: string): Exported {
  const found: Exported = { symbols: [], modules: [], isSure: true };
  const asked = new Map([[wanted, new Set(from)]]);
  const queue = from.map((module) => ({ module, name: wanted }));

  function ask(modules: Iterable<Module>, name: string): void {
    const seen = asked.get(name) ?? new Set();
    asked.set(name, seen);
    for (const module of modules) {
      if (!seen.has(module)) queue.push({ module, name });
      seen.add(module);
    }
  }

  // A file may export a name in a way that adit does not read. So what it seems to keep to itself is the last resort.
  let kept: readonly CodeSymbol[] = [];
  for (const { module, name } of queue) {
    const own = module.exported.get(name) ?? name;
    const isKept = module.exported.size > 0 && !module.exported.has(name);
    const defined = module.forwarded.has(name) ? [] : module.topLevel(own);
    const source = module.forwarded.get(name) ?? (isKept ? undefined : module.imported.get(own));
    if (isKept && kept.length === 0 && from.length === 1 && module === from[0]) kept = defined;
    if (defined.length > 0 && !isKept) for (const symbol of defined) found.symbols.push(symbol);
    else if (!source) ask(module.passedOn, name);
    if (!source || (defined.length > 0 && source.from.includes(module))) continue;
    found.isSure &&= !source.isDoubtful && defined.length === 0;
    if (isModule(source)) for (const it of source.from) found.modules.push(it);
    if (source.name !== WHOLE) ask(source.from, source.name === REQUIRED ? 'default' : source.name);
  }
  return found.symbols.length + found.modules.length > 0 ? found : { ...found, symbols: [...kept] };
}

/** Every file that wildcards lead to. */
export function openedBy(module: Module): Set<Module> {
  const reached = new Set(module.opened);
  for (const it of reached) for (const next of it.passedOn) reached.add(next);
  return reached;
}
