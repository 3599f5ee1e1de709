// What each file defines and imports.
import { append, type RowOf } from '../../../src/sdk/index.js';
import type { Definition } from '../outline/definitions.js';
import { type Binding, reachOf } from '../outline/mentions.js';
import type { OutlineWithNames } from '../outline/outline-file.js';
import { type Outliner, WHOLE } from '../outline/outliner.js';
import type { IMPORTS } from '../relations.js';

export interface CodeSymbol extends Definition {
  readonly home: Module;
}

export interface ImportRow extends RowOf<typeof IMPORTS> {
  readonly isWildcard: boolean;
  /** Whether it is a name in the code, and no statement. */
  readonly isPath: boolean;
}

/** A name that a file has from elsewhere. `from` is empty if that lies outside the repository. */
export interface Imported {
  readonly name: string;
  readonly from: readonly Module[];
  /** What stands before the name in the import, which may be the type that it is a member of. */
  readonly owner?: string;
  /** Whether no statement imports it, or another gives the same name another meaning. */
  readonly isDoubtful?: boolean;
}

const SEGMENTS = /::|[./\\]/;
const MOST_CONTESTING = 8;

/** Whether `a.b` means the module `a/b.py`, as against `a.b.b`, which means something in it. */
function namesModule(segments: readonly string[], target: string | null): boolean {
  const parts = target?.replace(/(\/(__init__|mod))?\.\w+$/, '').split('/') ?? [];
  const [name, before] = [segments.at(-1), segments.at(-2)];
  return before === undefined || (parts.at(-1) === name && (before !== name || parts.at(-2) === name));
}

function bind(names: Map<string, Imported>, local: string, imported: Imported): void {
  const known = names.get(local);
  if (!known) names.set(local, imported);
  else if (known.name !== imported.name || known.from[0] !== imported.from[0]) {
    const isJoined = known.name === imported.name && known.from.length < MOST_CONTESTING;
    const from = isJoined ? [...new Set([...known.from, ...imported.from])] : known.from;
    names.set(local, { ...known, from, isDoubtful: true });
  }
}

/** A file of code. */
export class Module {
  readonly symbols = new Map<string, CodeSymbol[]>();
  /** By the name that each has here. One that is imported by a path is also under its last two parts, as `a b`. */
  readonly imported = new Map<string, Imported>();
  /** The names that are written within its imports, and what each means there. */
  readonly stated: { name: string; start: number; end: number; imported: Imported }[] = [];
  /** The name here of each thing that it says it exports, as `export { a as b }` does. */
  readonly exported = new Map<string, string>();
  /** What it exports straight from another file, and cannot use itself. */
  readonly forwarded = new Map<string, Imported>();
  /** The files of which it sees all, and those of which its importers do. */
  readonly opened = new Set<Module>();
  readonly passedOn = new Set<Module>();
  /** The files that define a type which it names, with no import. */
  readonly named = new Set<Module>();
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
    const { bindings, statements } = this.outline;
    const statementTo = reachOf(statements);
    const unused = new Set(bindings);
    let first = 0;
    for (const row of rows) {
      while (first < bindings.length && bindings[first]!.end <= row.start_byte) first++;
      let last = first;
      while (last < bindings.length && bindings[last]!.start < row.end_byte) last++;
      const stated = bindings.slice(first, last).filter(({ end }) => end > row.start_byte);
      for (const binding of stated) unused.delete(binding);
      const isOutside = this.outliner.importStatements && row.start_byte >= statementTo(row.start_byte);
      this.#import(isOutside ? { ...row, isPath: true } : row, stated, targetsOf(row));
    }
    for (const { isExport, local, imported } of unused) if (isExport) this.exported.set(local, imported);
    this.stated.sort((a, b) => a.start - b.start);
  }

  #import(row: ImportRow, stated: readonly Binding[], from: readonly Module[]): void {
    const { importsAll, importsModules, bindsOnlyStated } = this.outliner;
    const segments = row.name.split(SEGMENTS);
    const [written, owner] = [segments.at(-1)!, segments.at(-2)];
    const isWhole = importsModules && namesModule(segments, row.target);
    for (const binding of stated) {
      const imported = { name: isWhole ? WHOLE : binding.imported, from, owner };
      for (const name of [binding.imported, binding.local]) this.stated.push({ ...binding, name, imported });
      if (binding.local !== '') bind(binding.isExport ? this.forwarded : this.imported, binding.local, imported);
    }
    const wildcard = stated.find(({ local }) => local === '');
    if (row.isPath && importsAll) for (const module of from) this.named.add(module);
    else if (row.isWildcard || wildcard || (stated.length === 0 && importsAll)) {
      for (const module of from) {
        if (!wildcard?.isExport) this.opened.add(module);
        if (row.target !== null) this.passedOn.add(module);
      }
    } else if (stated.length === 0 && !bindsOnlyStated) {
      const start = row.end_byte - Buffer.byteLength(written);
      const isBare = owner === undefined || start === row.start_byte;
      const imported = { name: isWhole ? WHOLE : written, from, owner, isDoubtful: row.isPath && isBare && !isWhole };
      if (!row.isPath) this.stated.push({ name: written, start, end: row.end_byte, imported });
      if (isBare || !row.isPath) bind(this.imported, written, imported);
      if (owner && !imported.isDoubtful) bind(this.imported, `${owner} ${written}`, imported);
    }
  }

  /** Its definitions of a name that other files can use by that name alone. */
  topLevel(name: string): CodeSymbol[] {
    return this.symbols.get(name)?.filter(({ reach }) => reach === 'top') ?? [];
  }
}
