export const qualified = (namespace: string, name: string) => (namespace === '' ? name : `${namespace}.${name}`);
export const parentOf = (name: string) => name.slice(0, Math.max(0, name.lastIndexOf('.')));

/** A namespace and each around it, nearest first. The last is the global one, which has no name. */
export function outwardFrom(namespace: string): string[] {
  const all = [namespace];
  while (all.at(-1) !== '') all.push(parentOf(all.at(-1)!));
  return all;
}

/** A name as types are compared: `Box<int, List<int>>.Lid` is ``Box`2.Lid``, since `Box` and `Box<T>` are two types. */
export function withArities(written: string): string {
  let [name, depth, arity] = ['', 0, 0];
  for (const character of written) {
    if ('<(['.includes(character)) arity = depth++ === 0 ? 1 : arity;
    else if ('>)]'.includes(character)) name += --depth === 0 ? `\`${arity}` : '';
    else if (depth === 0) name += character;
    else if (depth === 1 && character === ',') arity++;
  }
  return name;
}

/** Without `global::`, type arguments, and the `@` that lets a keyword be a name. */
export const plainName = (written: string) => withArities(written).replace(/^global::|`\d+|@/g, '');
