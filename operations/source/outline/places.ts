import type { Definition } from './definitions.js';

/** Finds the innermost function at each of some offsets, which are asked for in ascending order. */
export function functionFinder(definitions: readonly Definition[]): (offset: number) => Definition | undefined {
  const functions = definitions.filter(({ kind }) => kind === 'function');
  const open: Definition[] = [];
  let next = 0;
  return (offset) => {
    for (; next < functions.length && functions[next]!.start <= offset; next++) open.push(functions[next]!);
    while (open.length > 0 && open.at(-1)!.end <= offset) open.pop();
    return open.at(-1);
  };
}

export const fullName = ({ scope, name }: { scope: string | null; name: string }) =>
  scope ? `${scope}.${name}` : name;
