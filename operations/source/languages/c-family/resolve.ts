import { append, baseName, folderOf, joinPath } from '../../../../src/sdk/index.js';
import { remembered } from '../../resolving/remembered.js';
import {
  EXTERNAL,
  type Fact,
  type MakeResolver,
  oneOf,
  type Resolution,
  unresolved,
} from '../../resolving/resolver.js';
import { readBuilds } from './builds/index.js';
import { generatedNames } from './generated.js';
import { publicHeaders } from './public-headers.js';
import { type Candidate, HeaderSearch } from './search.js';
import { isSystemHeader, SYSTEM_HEADERS } from './system-headers.js';

const SYSTEM: Resolution = { resolution: 'external', why: 'it is a system header' };
const STANDARD_MODULE: Resolution = { resolution: 'external', why: 'it is the standard library' };
/** A folder with so many system headers is a C library's own, and no set of stand-ins. */
const LEAST_IN_A_LIBRARY = 20;

const among = (candidates: readonly Candidate[]) => oneOf(candidates.map(({ path }) => path));

export const makeResolver: MakeResolver = async (project, code, facts) => {
  // Many a repository has a Makefile and no C.
  if (code.length === 0) return { packages: [], resolve: () => undefined };
  const builds = await readBuilds(project);
  const search = new HeaderSearch(project, builds);
  const generated = generatedNames(project, builds.generated);
  const folderNames = new Set([...project.folders].map(baseName));
  const ownFolders = new Set([...project.folders].flatMap((folder) => /(?:^|\/)include\/(.+)/.exec(folder)?.[1] ?? []));
  const declarations = facts.filter(({ kind }) => kind === 'package');
  const modules = new Map<string, string[]>();
  for (const { name, path } of declarations) append(modules, name, path);
  const isSystemLibrary = remembered(
    (folder: string) => folder,
    (folder) =>
      [...SYSTEM_HEADERS].filter((it) => project.files.has(joinPath(folder, it)!)).length >= LEAST_IN_A_LIBRARY,
  );

  function onIncludePaths(path: string, name: string, isQuoted: boolean): Resolution {
    const isSystem = isSystemHeader(name);
    const candidates = search
      .candidates(name)
      .filter((it) => it.path !== path && (isQuoted || !isSystem || isSystemLibrary(it.folder)));
    const near = among(search.declared(path, candidates)) ?? among(search.customary(path, candidates));
    if (near) return near;
    // Another target's `config.h` is not the one that this build writes.
    const isGenerated = !isSystem && generated.has(baseName(name));
    const far = isGenerated && !name.includes('/') ? undefined : among(search.shared(candidates));
    if (far) return far;
    if (isSystem) return SYSTEM;
    const isInStrangeFolder = /^\w[^/]*\//.test(name) && !folderNames.has(name.split('/')[0]!);
    if (isGenerated && !isInStrangeFolder) return unresolved('the build generates it');
    const possible = candidates.find((it) => isQuoted || !search.hasLongerName(it));
    if (possible) return unresolved(`no known include path leads to ${possible.path}`);
    if (ownFolders.has(folderOf(name))) return unresolved('its folder is here, but has no such file');
    return !isQuoted || isInStrangeFolder ? EXTERNAL : unresolved('no such file');
  }

  function resolveModule({ name, scope }: Fact): Resolution {
    if (/^std(\.compat)?$/.test(name)) return STANDARD_MODULE;
    if (name.startsWith(':')) return oneOf(modules.get(scope + name) ?? []) ?? unresolved('no such partition');
    return oneOf(modules.get(name) ?? []) ?? EXTERNAL;
  }

  const declared = new Map(declarations.map((fact) => [`${fact.name}\0${fact.path}`, fact]));
  return {
    packages: [
      ...publicHeaders(project, code, builds),
      ...Array.from(declared.values(), (fact) => ({ name: fact.name, path: fact.path, fact })),
    ],
    resolve(fact) {
      const { path, form, detail } = fact;
      if (form === 'macro') return unresolved('a macro names the file');
      if (form === 'module') return resolveModule(fact);
      const name = fact.name.replaceAll('\\', '/');
      if (/^(\/|[A-Za-z]:)/.test(name)) return EXTERNAL;
      if (detail === 'next') return onIncludePaths(path, name, false);
      const beside = form === 'plain' ? project.firstExisting([joinPath(folderOf(path), name)]) : undefined;
      return oneOf([beside ?? search.exactly(path, name)]) ?? onIncludePaths(path, name, form === 'plain');
    },
  };
};
