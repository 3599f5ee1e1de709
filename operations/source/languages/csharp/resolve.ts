import { EXTERNAL, type MakeResolver } from '../../resolving/resolver.js';

export const makeResolver: MakeResolver = (_project, _code, facts) => {
  const declared = new Map(facts.filter(({ kind }) => kind === 'package').map((it) => [`${it.name} ${it.path}`, it]));
  const packages = Array.from(declared.values(), (fact) => ({ name: fact.name, path: fact.path, fact }));
  const names = new Set(packages.map(({ name }) => name));
  return {
    packages,
    members: packages.map(({ name, path }) => ({ package: `dotnet:${name}`, path, exported: true, implicit: true })),
    resolve: ({ name }) => (names.has(name) ? { resolution: 'resolved', target_package: `dotnet:${name}` } : EXTERNAL),
  };
};
