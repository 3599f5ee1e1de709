import { append } from '../../../../src/sdk/index.js';
import {
  EXTERNAL,
  type Fact,
  type MakeResolver,
  oneOf,
  type Resolution,
  unresolved,
} from '../../resolving/resolver.js';
import { fileClasses } from '../kotlin/file-classes.js';
import { fullNames, isScala } from '../scala/full-names.js';
import { detailOf } from '../scala/import-detail.js';

const USUAL_ROOTS = ['java', 'javax', 'kotlin', 'scala', 'com', 'org'];

/** The first part of a name whose package has at least two, or else ''. */
const rootOf = (name: string) => /^([a-z]\w*)\.[a-z]/.exec(name)?.[1] ?? '';

/** A file of the package `a.b.c` may also open `a.b`, and use its members with no import. */
function membersOf(packages: readonly { name: string; path: string; fact?: Fact }[]) {
  const member = (name: string, path: string, exported: boolean) =>
    [`${name} ${path}`, { package: `jvm:${name}`, path, exported, implicit: true }] as const;
  const opened = packages.flatMap(({ path, fact }) =>
    fact?.detail ? fact.detail.split(' ').map((name) => member(name, path, false)) : [],
  );
  return [...new Map([...opened, ...packages.map(({ name, path }) => member(name, path, true))]).values()];
}

export const makeResolver: MakeResolver = (_project, code, facts) => {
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
  const kotlinFiles = fileClasses(facts);
  const prefixes = new Set(
    [...names].flatMap((name) => name.split('.').map((_, at, parts) => parts.slice(0, at + 1).join('.'))),
  );
  // A Scala import may start at any name in scope.
  const imported = facts.filter(({ kind, path }) => kind === 'import' && !isScala(path));
  const roots = new Set([...USUAL_ROOTS, ...imported.flatMap(({ name }) => rootOf(name) || [])]);
  const scalaNames = fullNames(facts, (name) => prefixes.has(name) || symbols.has(name));

  /** Several Kotlin files may share a class, and then the member says which is meant. */
  function inFileClass(parts: readonly string[], member: string | undefined): readonly string[] {
    const files = kotlinFiles.get(parts.join('.')) ?? [];
    const declaring = files.filter((file) => symbols.get([...parts.slice(0, -1), member].join('.'))?.includes(file));
    return declaring.length > 0 ? declaring : files;
  }

  function resolveName(name: string, { form, path }: Fact): Resolution | undefined {
    if (names.has(name) && (form === 'all' || !symbols.has(name)))
      return { resolution: 'resolved', target_package: `jvm:${name}` };
    const parts = name.split('.');
    // Only Scala imports from the unnamed package, and only within it.
    const shortest = isScala(path) && !inSome.has(path) ? 1 : 2;
    // The rest of the name is a member, or a nested class.
    for (let length = parts.length; length >= shortest; length--) {
      const start = parts.slice(0, length);
      const found = oneOf(symbols.get(start.join('.')) ?? inFileClass(start, parts[length]));
      if (found) return found;
    }
    return undefined;
  }

  /** A name that starts where no package does is more likely a variable's member. */
  function resolveInFull(name: string): Resolution | undefined {
    if (symbols.has(name)) return oneOf(symbols.get(name)!);
    const isOutside = roots.has(rootOf(name)) && !names.has(name.slice(0, name.lastIndexOf('.')));
    return isOutside ? EXTERNAL : undefined;
  }

  return {
    packages,
    members: membersOf([...packages, ...unnamed]),
    resolve(fact) {
      if (fact.kind === 'path') return resolveInFull(fact.name);
      const name = scalaNames.get(fact) ?? fact.name;
      const found = resolveName(name, fact) ?? resolveName(fact.name, fact);
      if (found) return found;
      if (isScala(fact.path) && !scalaNames.has(fact)) {
        if (detailOf(fact).startsInFile) return oneOf([fact.path]);
        // By convention a capital starts an object in scope, and never a package.
        if (/^\p{Lu}/u.test(name)) return unresolved('it starts at a name that no package here declares');
      }
      const home = /^(.*?)\.(?:\p{Lu}.*|[^.]+)$/u.exec(fact.form === 'all' ? `${name}.*` : name)?.[1];
      return names.has(home!) ? unresolved('its package is here, but does not declare it') : EXTERNAL;
    },
  };
};
