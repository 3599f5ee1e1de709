// The name that a user asks about, which may start with a module, a package or a namespace.
import { append, type Frame, folderOf } from '../../../src/sdk/index.js';
import { fullName } from '../outline/places.js';
import type { FACTS } from '../relations.js';

const dotted = (name: string) => name.replace(/::|[\\/]|#(?<!^#|\.#)/g, '.').replace(/^(crate|global)?\./, '');

/** Whether a name, as it was typed, can mean a symbol of a file. With no name, each symbol is meant. */
export function nameMatcher(typed: string | undefined, facts: Frame<typeof FACTS>) {
  const asked = dotted(typed?.trim() ?? '');
  const declared = new Map<string, string[]>();
  if (asked.includes('.'))
    for (const { kind, path, name } of facts.rows()) if (kind === 'package') append(declared, path, name);

  /** What may stand before the names of a file: its module, its folder, or a package that it declares. */
  const homesOf = (path: string) => [path.replace(/\.[^./]*$/, ''), folderOf(path), ...(declared.get(path) ?? [])];

  return (path: string, symbol: { name: string; scope: string | null }) => {
    const own = `.${fullName(symbol)}`;
    if (asked === '' || own.endsWith(`.${asked}`)) return true;
    return asked.endsWith(own) && homesOf(path).some((home) => `.${dotted(home)}${own}`.endsWith(`.${asked}`));
  };
}
