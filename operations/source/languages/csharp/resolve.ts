import { append, baseName, type RowOf } from '../../../../src/sdk/index.js';
import type { MEMBERS } from '../../relations.js';
import {
  EXTERNAL,
  type Fact,
  type MakeResolver,
  oneOf,
  type Resolution,
  unresolved,
} from '../../resolving/resolver.js';
import { type Declared, declarationsIn } from './declarations.js';
import { outwardFrom, parentOf, plainName, qualified, withArities } from './names.js';
import { readProjects } from './projects.js';

/** Many projects add a polyfill or an extension to these namespaces, which does not make them theirs. */
const isPlatform = (name: string) => /^(global::)?(System|Microsoft|Windows)(\.|$)/.test(name);
const BUILT_IN: Resolution = { ...EXTERNAL, why: 'built in' };

const rootOf = (name: string) => name.replace(/^global::/, '').split('.', 1)[0]!;

/** Whether a dotted name starts with an outside namespace. Any other is more likely a member of a type or a property. */
function outsideTest(facts: readonly Fact[]): (name: string) => boolean {
  const rootsOf = (some: readonly Fact[]) => new Set(some.map(({ name }) => rootOf(name)));
  const used = rootsOf(facts.filter(({ kind, form }) => kind === 'import' && form === 'all'));
  const own = rootsOf(facts.filter(({ kind, name }) => kind === 'package' && !isPlatform(name)));
  return (name) => {
    const root = rootOf(name);
    return root === 'System' || (used.has(root) && !own.has(root) && name.split('.').length > 2);
  };
}

/** The rows of `members`. Each package's own files are added when it is first met. */
class Members {
  readonly rows = new Map<string, RowOf<typeof MEMBERS>>();
  readonly #listed = new Set<string>();

  list({ id, files }: Declared): string {
    if (!this.#listed.has(id))
      for (const path of files) this.rows.set(`${id}\0${path}`, { package: id, path, exported: true, implicit: false });
    this.#listed.add(id);
    return id;
  }

  /** Lets a file use a package with no import. */
  open(declared: Declared, path: string): void {
    const key = `${this.list(declared)}\0${path}`;
    this.rows.set(key, { package: declared.id, path, exported: false, ...this.rows.get(key), implicit: true });
  }
}

export const makeResolver: MakeResolver = async (repository, code, facts) => {
  const projects = await readProjects(repository);
  const declared = declarationsIn(facts, projects);
  const members = new Members();

  /** What follows the type is a nested type or a member. Within code, a type that needs no namespace is no import. */
  function typeAt(namespace: string, name: string, project: string, fewestSegments: number): Declared | undefined {
    return outwardFrom(name)
      .slice(0, -fewestSegments)
      .map((start) => declared.type(qualified(namespace, start), project))
      .find((found) => found !== undefined);
  }

  /** A name is looked for in each enclosing namespace, from the nearest. */
  function find(
    { kind, name: written, form, scope, detail }: Pick<Fact, 'kind' | 'name' | 'form' | 'scope' | 'detail'>,
    project: string,
  ) {
    const name = withArities(kind === 'path' ? detail : written).replace(/^global::|@/g, '');
    if (form === 'partial') return declared.type(qualified(scope, name), project);
    const isAbsolute = written.startsWith('global::');
    const found = outwardFrom(isAbsolute ? '' : scope).flatMap((namespace) => {
      const asNamespace =
        kind === 'import' && form !== 'static' && declared.namespace(qualified(namespace, name), project);
      return (
        asNamespace ||
        (form !== 'all' && typeAt(namespace, name, project, kind === 'path' && !isAbsolute ? 2 : 1)) ||
        []
      );
    });
    // A reference may be made where adit does not read, so a `using` of what only this repository declares still means it.
    return found.find(({ isSeen }) => isSeen) ?? (kind === 'import' && !isPlatform(name) ? found[0] : undefined);
  }

  const isOutside = outsideTest(facts);

  function resolve(fact: Fact): Resolution | undefined {
    const project = projects.of(fact.path);
    const found = find(fact, project);
    if (fact.kind === 'path' && !found) return isOutside(fact.name) ? EXTERNAL : undefined;
    if (fact.kind === 'path' && found?.files.length === 1 && found.files[0] === fact.path) return undefined;
    if (fact.form === 'partial' && !found?.isShared) return undefined;
    if (found?.isShared && (found.files.length > 1 || fact.form === 'all'))
      return { resolution: 'resolved', target_package: members.list(found) };
    if (found) return oneOf(found.files);
    const name = plainName(fact.name);
    if (/^System(\.|$)/.test(name)) return BUILT_IN;
    const isMissing =
      fact.form === 'static' && !isPlatform(name) && name.includes('.') && declared.namespace(parentOf(name), project);
    return isMissing ? unresolved('its namespace is here, but does not declare it') : EXTERNAL;
  }

  const namespacesOf = new Map<string, string[]>();
  const globalUsings = new Map<string, Declared[]>();
  const useEverywhere = (project: string, found: Declared | undefined) => found && append(globalUsings, project, found);
  for (const fact of facts) {
    const project = projects.of(fact.path);
    if (fact.kind === 'package') append(namespacesOf, fact.path, fact.name);
    if (fact.kind === 'import' && fact.detail === 'global') useEverywhere(project, find(fact, project));
  }
  for (const project of new Set(code.map(projects.of)))
    for (const name of projects.usingsOf(project))
      useEverywhere(project, find({ kind: 'import', name, form: 'alias', scope: '', detail: '' }, project));
  for (const path of code) {
    const project = projects.of(path);
    const enclosing = new Set([...new Set(namespacesOf.get(path) ?? [''])].flatMap(outwardFrom));
    for (const found of Array.from(enclosing, (name) => declared.namespace(name, project)))
      if (found?.isSeen) members.open(found, path);
    for (const found of globalUsings.get(project) ?? []) members.open(found, path);
  }

  // An import may add a package to the members, so all are resolved before those are given.
  const outcomes = new Map(
    facts.filter(({ kind }) => kind === 'import' || kind === 'path').map((it) => [it, resolve(it)]),
  );
  const isOwn = ({ name, path }: Fact) => !isPlatform(name) || isPlatform(baseName(projects.of(path)));
  const packages = new Map(
    facts.filter((it) => it.kind === 'package' && isOwn(it)).map((it) => [`${it.name} ${it.path}`, it]),
  );
  return {
    packages: Array.from(packages.values(), (fact) => ({ name: fact.name, path: fact.path, fact })),
    members: [...members.rows.values()],
    resolve: (fact) => outcomes.get(fact),
  };
};
