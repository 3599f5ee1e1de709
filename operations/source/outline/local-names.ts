// The names that are declared within functions, and so hide any other of the same spelling.
import { append } from '../../../src/sdk/index.js';
import type { Definition, Found } from './definitions.js';

export type Span = Pick<Found, 'start' | 'end'>;

interface Local {
  /** Where it comes into force. */
  readonly from: number;
  /** Where its definition starts, if it is a function or a type. */
  readonly definition?: number;
}

/** Tells which are in force, for offsets in ascending order. One lasts to the end of its function or closure. */
export class LocalNames {
  readonly #functions: readonly Span[];
  readonly #definedIn = new Map<Span, Definition[]>();
  readonly #open: { span: Span; names: string[] }[] = [];
  readonly #locals = new Map<string, Local[]>();
  #next = 0;

  constructor(functions: readonly Span[], definitions: readonly Definition[]) {
    this.#functions = functions.toSorted((a, b) => a.start - b.start || b.end - a.end);
    const around: Span[] = [];
    let next = 0;
    for (const definition of definitions) {
      for (; next < this.#functions.length && this.#functions[next]!.start < definition.start; next++)
        around.push(this.#functions[next]!);
      while (around.length > 0 && around.at(-1)!.end <= definition.start) around.pop();
      const holder = around.at(-1);
      if (holder && !definition.isMember) append(this.#definedIn, holder, definition);
    }
  }

  #close(offset: number): void {
    while (this.#open.length > 0 && this.#open.at(-1)!.span.end <= offset)
      for (const name of this.#open.pop()!.names) this.#locals.get(name)!.pop();
  }

  moveTo(offset: number): void {
    for (; this.#next < this.#functions.length && this.#functions[this.#next]!.start <= offset; this.#next++) {
      const span = this.#functions[this.#next]!;
      this.#close(span.start);
      this.#open.push({ span, names: [] });
      // An inner function can be called from above.
      for (const { name, start } of this.#definedIn.get(span) ?? []) this.declare(name, { from: 0, definition: start });
    }
    this.#close(offset);
  }

  /** Gives the start of the function that now has it. Outside any function, it does nothing. */
  declare(name: string, local: Local): number | undefined {
    const holder = this.#open.at(-1);
    if (!holder) return undefined;
    holder.names.push(name);
    append(this.#locals, name, local);
    return holder.span.start;
  }

  at(name: string, offset: number): Local | undefined {
    const locals = this.#locals.get(name);
    const last = locals?.at(-1);
    return last && last.from > offset ? locals!.at(-2) : last;
  }
}
