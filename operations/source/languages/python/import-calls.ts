// `importlib.import_module(…)` and `__import__(…)`, where their arguments say enough.
import { type Fact, type ParsedFile, textOf } from '../../parsing/facts.js';
import type { SyntaxNode } from '../../types.js';

/** A name in quotes. That of an f-string may start at the file's own package or module, and end in one computed part. */
const NAME = /^(f?)(["'])(?:\{(__package__|__name__)\}(?=\.))?([\w.]+)(\{[^{}]+\})?\2$/;
/** `"plugins." + name` and `__name__ + ".a"`. */
const SUM = /^(?:(__package__|__name__)\s*\+\s*)?(["'])([\w.]+)\2(?:\s*\+\s*([\w.]+))?$/;

function partsOf(text: string) {
  const [, before, , summed, after] = SUM.exec(text) ?? [];
  if (summed) return { start: before, name: summed, isOpen: after !== undefined };
  const [, isFormatted, , start, name, last] = NAME.exec(text) ?? [];
  return name && (isFormatted || !(start || last)) ? { start, name, isOpen: last !== undefined } : undefined;
}

/** A name from `__name__` has that as its detail, since what it means depends on whether the file is a package. */
export function importCalled(call: SyntaxNode, file: ParsedFile): Fact {
  const [node = call, second] =
    call
      .field('arguments')
      ?.namedChildren()
      .filter((it) => !it.is('comment')) ?? [];
  const text = textOf(node, file);
  const computed = { node, kind: 'import', name: text, form: 'computed' };
  const parts = partsOf(text);
  // `f".{name}"` could be anything.
  if (!parts || (parts.isOpen && !/\w/.test(parts.name))) return computed;
  const name = parts.isOpen ? `${parts.name}*` : parts.name;
  const found = { node, kind: 'import', name, form: parts.isOpen ? 'glob' : 'plain' };
  if (!name.startsWith('.')) return parts.start ? computed : found;
  const anchor =
    parts.start ?? (second ? textOf(second.is('keyword_argument') ? second.field('value')! : second, file) : '');
  if (anchor === '__package__' || anchor === '__spec__.parent') return found;
  if (anchor === '__name__') return { ...found, detail: anchor };
  const stated = /^(["'])(\w[\w.]*)\1$/.exec(anchor)?.[2]?.split('.') ?? [];
  const dots = /^\.+/.exec(name)![0].length;
  if (stated.length < dots) return computed;
  return { ...found, name: [...stated.slice(0, stated.length + 1 - dots), name.slice(dots)].filter(Boolean).join('.') };
}
