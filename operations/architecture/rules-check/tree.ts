// The imports of one tree of files, as the rules see them.
import { append, type Frame, folderOf, isWithin, type RowOf } from '../../../src/sdk/index.js';
import { pathClassifier } from '../../history/index.js';
import type { FACTS, IMPORTS, MEMBERS } from '../../source/index.js';

export interface Import extends RowOf<typeof IMPORTS> {
  /** Rust's `mod`, which says where a file belongs. */
  readonly isDeclaration: boolean;
  readonly isOfTypes: boolean;
}

export interface Package {
  /** What an import of it brings in. */
  readonly files: readonly string[];
  readonly holds: ReadonlySet<string>;
  /** Whether an import puts all its files in reach, as in Go and Java, and not only some entry point. */
  readonly isFlat: boolean;
}

export interface Tree {
  readonly paths: readonly string[];
  readonly imports: readonly Import[];
  readonly packages: ReadonlyMap<string, Package>;
}

const TYPE_FILE = /\.(d\.[cm]?ts|pyi)$/;

/** The deepest folder that holds all these files. */
export function sharedFolder(paths: readonly string[]): string {
  let folder = folderOf(paths[0]!);
  for (const path of paths) while (folder !== '.' && !isWithin(path, folder)) folder = folderOf(folder);
  return folder;
}

function packagesOf(members: Frame<typeof MEMBERS>): Map<string, Package> {
  const classify = pathClassifier({});
  const byName = new Map<string, RowOf<typeof MEMBERS>[]>();
  for (const member of members.rows()) append(byName, member.package, member);
  return new Map(
    Array.from(byName, ([name, rows]) => {
      const exported = rows.filter((row) => row.exported).map(({ path }) => path);
      // Tests often share the package of what they test, but are not built with it.
      const proper = exported.filter((path) => classify({ path }).role !== 'test');
      const files = proper.length > 0 ? proper : exported;
      return [name, { files, holds: new Set(exported), isFlat: rows.every(({ implicit }) => implicit) }];
    }),
  );
}

function markedImports(imports: Frame<typeof IMPORTS>, facts: Frame<typeof FACTS>): Import[] {
  const placeOf = ({ path, start_byte }: { path: string; start_byte: number }) => `${start_byte} ${path}`;
  const [declarations, ofTypes] = [new Set<string>(), new Set<string>()];
  // Facts are in the order of the text, so a stretch of types comes before the imports within it.
  let types = { path: '', end_byte: 0 };
  for (const fact of facts.rows()) {
    if (fact.form === 'mod') declarations.add(placeOf(fact));
    if (fact.path === types.path && fact.start_byte < types.end_byte) ofTypes.add(placeOf(fact));
    else if (fact.kind === 'types') {
      types = fact;
      ofTypes.add(placeOf(fact));
    }
  }
  return imports.rows().map((row) => ({
    ...row,
    isDeclaration: declarations.has(placeOf(row)),
    isOfTypes: ofTypes.has(placeOf(row)) || TYPE_FILE.test(row.path),
  }));
}

export function readTree(
  paths: readonly string[],
  imports: Frame<typeof IMPORTS>,
  facts: Frame<typeof FACTS>,
  members: Frame<typeof MEMBERS>,
): Tree {
  return { paths, imports: markedImports(imports, facts), packages: packagesOf(members) };
}
