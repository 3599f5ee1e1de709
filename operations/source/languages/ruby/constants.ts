// A constant needs no require where Rails or Zeitwerk loads it, or where another file has. So its use is an import too.
import { append, isTestData } from '../../../../src/sdk/index.js';
import { remembered } from '../../resolving/remembered.js';
import { type Fact, oneOf, type Resolution } from '../../resolving/resolver.js';
import { folded, type Layout } from './layout.js';
import { FOREIGN_CONSTANTS, STANDARD_LIBRARY } from './standard-library.js';

/** Only the files within one of these folders use what it defines. A migration often has its own copy of a model. */
const CLOSED_FOLDER =
  /^(?:(?!lib\/|app\/)[^/]*\/)*?(?:test|tests|spec|features|examples?|benchmarks?|db\/(?:post_)?migrate)\//;
const AUTOLOADED_FOLDER = /(^|\/)(lib|app\/\w+(\/concerns)?)$/;

const qualified = (scope: string, name: string) => (scope === '' ? name : `${scope}::${name}`);

/** If a file is named after a constant, as `app/models/shop/order.rb` is after `Shop::Order`: the folder above that. */
function folderAbove(path: string, constant: string): string | undefined {
  const [steps, depth] = [path.replace(/\.rb$/, '').split('/'), constant.split('::').length];
  return folded(steps.slice(-depth).join('/')) === folded(constant) ? steps.slice(0, -depth).join('/') : undefined;
}

export function constantResolver(facts: readonly Fact[], layout: Layout): (use: Fact) => Resolution | undefined {
  const declarations = new Map<string, Fact[]>();
  const definitions = new Set<string>();
  const known = new Set<string>();
  for (const fact of facts) {
    if (fact.kind !== 'class' && fact.kind !== 'symbol') continue;
    const name = qualified(fact.scope, fact.name);
    append(declarations, name, fact);
    if (fact.form === 'plain') definitions.add(`${name} ${fact.path}`);
    // Zeitwerk makes a module of each folder, so `class A::B` may be all that declares `A`.
    for (let end = name.length; end > 0; end = name.lastIndexOf('::', end - 1)) known.add(name.slice(0, end));
  }
  const libraries = new Set([...FOREIGN_CONSTANTS, ...STANDARD_LIBRARY].map(folded));
  const isForeign = (name: string) => libraries.has(folded(name)) || layout.dependencies.has(folded(name));

  /** The declarations that may be a constant's definition, and not a patch or a mere namespace, the likeliest first. */
  const definitionsOf = remembered(String, (name: string): Fact[][] => {
    const all = declarations.get(name) ?? [];
    const named = all.filter(({ path }) => folderAbove(path, name) !== undefined);
    const loaded = named.filter(({ path }) => AUTOLOADED_FOLDER.test(folderAbove(path, name)!));
    const defining = all.filter(({ form }) => form === 'plain');
    if (isForeign(name.split('::', 1)[0]!)) return [loaded, defining];
    const isSpread = all.some(({ form, path }) => form === 'module' && path !== all[0]!.path);
    return [loaded, named, defining, isSpread ? [] : all];
  });

  /** Of several, those in the nearest project that has any. */
  function definingFiles(name: string, user: string): string[] {
    const isInSight = (path: string) =>
      user.startsWith(CLOSED_FOLDER.exec(path)?.[0] ?? '') && (!isTestData(path) || isTestData(user));
    if (definitions.has(`${name} ${user}`)) return [user];
    for (const group of definitionsOf(name)) {
      const files = group.map(({ path }) => path).filter(isInSight);
      if (files.includes(user)) return [user];
      const root = layout.rootsOf(user).find((it) => files.some((file) => layout.rootsOf(file)[0] === it));
      if (files.length > 0) return files.filter((file) => root === undefined || layout.rootsOf(file)[0] === root);
    }
    return [];
  }

  /** An application may spell a word in capitals, as in `API::UsersController`, which its routes do not show. */
  const spellings = new Map(Array.from(declarations.keys(), (name) => [name.toLowerCase(), name]));

  /** Ruby looks for the first segment in each scope that is open, from the nearest, and then at the top level. */
  function inFull({ name, form, scope, detail }: Fact): string {
    if (form === 'route') return spellings.get(name.toLowerCase()) ?? name;
    if (name.startsWith('::')) return name.slice(2);
    const [segments, first] = [scope.split('::'), name.split('::', 1)[0]!];
    const scopes = detail.split(' ').map((depth) => segments.slice(0, Number(depth)).join('::'));
    return qualified(scopes.find((it) => known.has(qualified(it, first))) ?? '', name);
  }

  return (use) => {
    const segments = inFull(use).split('::');
    const shortest = Math.max(1, segments.length - use.name.split('::').length + 1);
    for (let length = segments.length; length >= shortest; length--) {
      const name = segments.slice(0, length).join('::');
      if (!declarations.has(name)) continue;
      // A class may inherit the rest of the name, but another gem may add it to a module.
      if (length < segments.length && declarations.get(name)![0]!.form === 'module') return undefined;
      const files = definingFiles(name, use.path);
      return files.includes(use.path) ? undefined : oneOf(files);
    }
    return undefined;
  };
}
