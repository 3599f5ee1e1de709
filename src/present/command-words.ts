import type { JsonObject } from '../kernel/core/json.js';
import { shellWord } from '../kernel/core/words.js';

/** The flags, and then the arguments, that give some parameters these values. Each is quoted for a shell. */
export function commandWords(
  values: JsonObject,
  names: readonly string[],
  positional: readonly string[] = [],
): string[] {
  const texts = (name: string) =>
    [values[name] ?? []].flat().map((it) => (typeof it === 'object' ? JSON.stringify(it) : String(it)));
  const flags = names
    .filter((name) => !positional.includes(name))
    .flatMap((name) => {
      const [flag, value] = [name.replaceAll('_', '-'), values[name]];
      return typeof value === 'boolean' ? `--${value ? '' : 'no-'}${flag}` : texts(name).map((it) => `--${flag}=${it}`);
    });
  const operands = positional.filter((name) => names.includes(name)).flatMap(texts);
  return [...flags, ...(operands.some((it) => it.startsWith('-')) ? ['--'] : []), ...operands].map(shellWord);
}
