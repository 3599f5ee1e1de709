import { append, baseName, folderOf, foldersAbove, joinPath } from '../../../../src/sdk/index.js';
import { remembered } from '../../resolving/remembered.js';
import { ambiguous, EXTERNAL, type MakeResolver, type Resolution, unresolved } from '../../resolving/resolver.js';
import { filesUnder, type Module } from './module.js';
import { parsePackageManifest } from './package-manifest.js';
import { packageModules } from './package-modules.js';
import { parsePropertyList, xcodeModules } from './xcode.js';

const PACKAGE = /(^|\/)Package(@swift-[\d.]+)?\.swift$/;
/** A module may be written in C or Objective-C. */
const MEMBER = /\.(swift|[chm]|mm|cc|[ch]pp)$/;
const OF_THE_PLATFORM =
  /^(Swift|Foundation|Dispatch|Darwin|Glibc|Musl|Android|WinSDK|ucrt|XCTest|PackageDescription|PackagePlugin|SwiftUI|UIKit|AppKit|Cocoa|Combine|os)$/;

/** A module as all its declarations give it: a project may have a target for each platform, and a Package.swift too. */
interface Joined {
  readonly name: string;
  readonly declarations: Module[];
  readonly files: Set<string>;
}

function joinModules(modules: readonly Module[]): Map<string, Joined[]> {
  const byName = new Map<string, Joined[]>();
  for (const module of modules) {
    const isSame = ({ declarations, files }: Joined) =>
      folderOf(declarations[0]!.manifest) === folderOf(module.manifest) || module.files.some((path) => files.has(path));
    const joined: Joined = byName.get(module.name)?.find(isSame) ?? {
      name: module.name,
      declarations: [],
      files: new Set(),
    };
    if (joined.declarations.push(module) === 1) append(byName, module.name, joined);
    for (const path of module.files) joined.files.add(path);
  }
  return byName;
}

export const makeResolver: MakeResolver = async (project, code) => {
  if (code.length === 0) return { packages: [], resolve: () => undefined };
  const under = filesUnder(project.matching(MEMBER).filter((path) => !PACKAGE.test(path)));
  const manifests = await project.manifests(project.matching(PACKAGE), parsePackageManifest);
  const projects = await project.manifests(project.matching(/\.xcodeproj\/project\.pbxproj$/), parsePropertyList);
  const modules = joinModules([
    ...[...manifests].flatMap(([path, stated]) => packageModules(path, stated, project, under)),
    ...[...projects].flatMap(([path, list]) => xcodeModules(path, list, under)),
  ]);
  const all = [...modules.values()].flat();
  const homeOf = ({ declarations }: Joined) => folderOf(declarations[0]!.manifest);
  const idOf = (it: Joined) => `swift:${it.name}${modules.get(it.name)!.length > 1 ? ` in ${homeOf(it)}` : ''}`;
  const homes = new Map<string, string[]>();
  for (const { declarations } of all)
    for (const { manifest, files } of declarations) for (const path of files) append(homes, path, folderOf(manifest));
  // Files that no manifest lists may all be of one module.
  const loose = code.filter((path) => !homes.has(path) && !PACKAGE.test(path));
  const looseFolders = new Set(loose.flatMap(foldersAbove).map(baseName));

  const dependencies = new Map<string, string[]>();
  for (const [path, { localDependencies }] of manifests)
    for (const route of localDependencies)
      append(dependencies, folderOf(path), joinPath(folderOf(path), route) ?? '..');
  const reachedFrom = remembered(
    (home: string) => home,
    (home) => {
      const reached = new Set([home]);
      for (const folder of reached) for (const next of dependencies.get(folder) ?? []) reached.add(next);
      return reached;
    },
  );

  /** The importer's own package comes first, then those that it depends on by path, and then one around it. */
  function choose(candidates: readonly Joined[], path: string): readonly Joined[] {
    const own = homes.get(path) ?? [];
    const isInPackage = own.length > 0 && !own.some((home) => home.endsWith('.xcodeproj'));
    const tests = [
      (home: string) => own.includes(home),
      (home: string) => own.some((start) => reachedFrom(start).has(home)),
      (home: string) => foldersAbove(path).includes(home),
      // Only a Package.swift says all that it uses.
      () => !isInPackage,
    ];
    const passing = tests.map((test) =>
      candidates.filter(({ declarations }) => declarations.some(({ manifest }) => test(folderOf(manifest)))),
    );
    return passing.find((found) => found.length > 0) ?? [];
  }

  const member = (id: string, path: string) => ({
    package: id,
    path,
    exported: true,
    implicit: path.endsWith('.swift'),
  });
  return {
    packages: all
      .flatMap(({ declarations }) => declarations.find(({ isLibrary }) => isLibrary) ?? [])
      .map(({ name, manifest }) => ({ name, path: manifest, isPrivate: folderOf(manifest) !== '.' })),
    members: [
      ...all.flatMap((module) => Array.from(module.files, (path) => member(idOf(module), path))),
      ...loose.map((path) => member('swift:', path)),
    ],
    resolve({ path, name: written }): Resolution {
      const name = written.split('.')[0]!;
      const found = choose(modules.get(name) ?? [], path);
      if (found.length > 1) return ambiguous(found.map(({ declarations }) => declarations[0]!.manifest));
      if (found[0]) return { resolution: 'resolved', target_package: idOf(found[0]) };
      if (OF_THE_PLATFORM.test(name)) return { ...EXTERNAL, why: 'it comes with the platform' };
      return looseFolders.has(name) ? unresolved('a folder has its name, but no manifest makes it a module') : EXTERNAL;
    },
  };
};
