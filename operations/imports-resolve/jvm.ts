import { append } from '../shared/lists.js';
import { EXTERNAL, type Fact, type MakeResolver, oneOf, type Resolution, unresolved } from './project.js';

const isScala = (path: string) => /\.(scala|sc)$/i.test(path);

export const jvm: MakeResolver = (_project, code, facts) => {
  const declared = new Map(
    facts.filter(({ kind }) => kind === 'package').map((fact) => [`${fact.name} ${fact.path}`, fact]),
  );
  const packages = Array.from(declared.values(), (fact) => ({ name: fact.name, path: fact.path, fact }));
  const names = new Set(packages.map(({ name }) => name));
  const symbols = new Map<string, string[]>();
  for (const { kind, scope, name, path } of facts)
    if (kind === 'class' || kind === 'symbol') append(symbols, scope ? `${scope}.${name}` : name, path);
  const inSome = new Set(packages.map(({ path }) => path));
  const unnamed = code.filter((path) => !inSome.has(path)).map((path) => ({ name: '', path }));

  function resolveName(name: string, { form }: Fact): Resolution | undefined {
    if (names.has(name) && (form === 'all' || !symbols.has(name)))
      return { resolution: 'resolved', target_package: `jvm:${name}` };
    const parts = name.split('.');
    // The rest of the name is a member, or a nested class.
    for (let length = parts.length; length > 1; length--) {
      const found = oneOf(symbols.get(parts.slice(0, length).join('.')) ?? []);
      if (found) return found;
    }
    return undefined;
  }

  return {
    packages,
    members: [...packages, ...unnamed].map(({ name, path }) => ({
      package: `jvm:${name}`,
      path,
      exported: true,
      implicit: true,
    })),
    resolve(fact) {
      const name = fact.name.replace(/^_root_\./, '');
      // In Scala, a name may start in the package around it.
      const relative =
        isScala(fact.path) && name === fact.name && fact.scope ? resolveName(`${fact.scope}.${name}`, fact) : undefined;
      const found = relative ?? resolveName(name, fact);
      if (found) return found;
      const home = /^(.*?)\.(?:\p{Lu}.*|[^.]+)$/u.exec(fact.form === 'all' ? `${name}.*` : name)?.[1];
      return names.has(home!) ? unresolved('its package is here, but does not declare it') : EXTERNAL;
    },
  };
};
