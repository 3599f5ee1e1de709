import type { Pointer } from '../core/errors.js';
import { type Json, mapTexts } from '../core/json.js';

const REFERENCE = /^\$([A-Za-z][\w-]*)$/;

/** The workload parameter that a value such as `$window` stands for. */
export function referenceIn(value: unknown): string | undefined {
  return typeof value === 'string' ? REFERENCE.exec(value)?.[1] : undefined;
}

/** Replaces each `$name`, at any depth, by what `resolve` gives for it. */
export function substitute(value: unknown, resolve: (name: string, at: Pointer) => Json | undefined): unknown {
  return mapTexts(value, (text, at) => {
    const name = referenceIn(text);
    return name === undefined ? text.replace(/^\$\$/, '$') : resolve(name, at);
  });
}

/** The spelling of a value that `substitute` gives back as it is. */
export function literally(value: Json): Json {
  return mapTexts(value, (text) => (text.startsWith('$') ? `$${text}` : text)) as Json;
}
