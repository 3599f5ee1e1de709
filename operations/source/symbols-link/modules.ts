// What each file defines and imports, and what can be reached through its imports.
import { append, type RowOf } from '../../../src/sdk/index.js';
import type { Definition } from '../outline/definitions.js';
import type { OutlineWithNames } from '../outline/outline-file.js';
import { type Outliner, WHOLE } from '../outline/outliner.js';
import type { IMPORTS } from '../relations.js';

export interface CodeSymbol extends Definition {
  readonly home: Module;
}

export interface ImportRow extends RowOf<typeof IMPORTS> {
  readonly isWildcard: boolean;
}

/** A name that a file has from elsewhere. `from` is empty if that lies outside the repository. */
export interface Imported {
  readonly name: string;
  readonly from: readonly Module[];
}

const SEGMENTS = /::|[./\\]/;

/** A file of code. */
export class Module {
  readonly symbols = new Map<string, CodeSymbol[]>();
  /** By the name that each has here. One that is imported by a path is also under its last two parts, as `a b`. */
  readonly imported = new Map<string, Imported>();
  /** Other names for what it defines or imports, as `export { a as b }` gives. */
  readonly aliases = new Map<string, string>();
  /** The files of which it sees all, and those of these that its own importers then see too. */
  readonly opened = new Set<Module>();
  readonly passedOn = new Set<Module>();
  /** The packages whose files it can use with no import. */
  readonly packages: ReadonlySet<Module>[] = [];

  readonly path: string;
  readonly outline: OutlineWithNames;
  readonly outliner: Outliner;

  constructor(path: string, outline: OutlineWithNames, outliner: Outliner) {
    this.path = path;
    this.outline = outline;
    this.outliner = outliner;
    // `const a = require('a')` defines nothing.
    const importing = new Set(outline.bindings.map(({ start }) => start));
    for (const definition of outline.definitions)
      if (definition.kind !== 'variable' || !importing.has(definition.start))
        append(this.symbols, definition.name, { ...definition, home: this });
  }

  /** `rows` are its imports, in the order of the text. */
  link(rows: readonly ImportRow[], targetsOf: (row: ImportRow) => readonly Module[]): void {
    const { bindings } = this.outline;
    const unused = new Set(bindings);
    let first = 0;
    for (const row of rows) {
      while (first < bindings.length && bindings[first]!.end <= row.start_byte) first++;
      let last = first;
      while (last < bindings.length && bindings[last]!.start < row.end_byte) last++;
      const stated = bindings.slice(first, last).filter(({ end }) => end > row.start_byte);
      for (const binding of stated) unused.delete(binding);
      const from = targetsOf(row);
      const [name = '', before] = row.name.split(SEGMENTS).reverse();
      const isWildcard = row.isWildcard || (stated.length === 0 && this.outliner.importsAll);
      if (isWildcard || stated.some(({ local }) => local === '')) this.#open(from, row.target !== null);
      else if (stated.length > 0)
        for (const { local, imported } of stated) this.imported.set(local, { name: imported, from });
      else if (!this.outliner.bindsOnlyStated) {
        if (!this.imported.has(name)) this.imported.set(name, { name, from });
        if (before) this.imported.set(`${before} ${name}`, { name, from });
      }
    }
    for (const { local, imported } of unused)
      if (local !== imported && imported !== WHOLE) this.aliases.set(local, imported);
  }

  #open(modules: readonly Module[], isOneFile: boolean): void {
    for (const module of modules) {
      this.opened.add(module);
      if (isOneFile) this.passedOn.add(module);
    }
  }

  /** Its definitions of a name that other files can use by that name alone. */
  topLevel(name: string): CodeSymbol[] {
    return this.symbols.get(name)?.filter(({ reach }) => reach === 'top') ?? [];
  }
}

const MOST_FORWARDS = 16;

/** What a name means to a file that imports it from these, following any that only pass it on. */
export function exportsOf(modules: readonly Module[], name: string, depth = 0): CodeSymbol[] {
  const reached = new Set(modules);
  const found: CodeSymbol[] = [];
  for (const module of reached) {
    const own = module.aliases.get(name) ?? name;
    const defined = module.topLevel(own);
    const forwarded = module.imported.get(own);
    if (defined.length > 0) found.push(...defined);
    else if (forwarded && depth < MOST_FORWARDS) {
      const others = forwarded.from.filter((it) => it !== module);
      found.push(...exportsOf(others, forwarded.name, depth + 1));
    } else for (const next of module.passedOn) reached.add(next);
  }
  return found;
}

/** Every file that wildcards lead to. */
export function openedBy(module: Module): Set<Module> {
  const reached = new Set(module.opened);
  for (const it of reached) for (const next of it.passedOn) reached.add(next);
  return reached;
}
