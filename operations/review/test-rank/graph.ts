// The code before the change, as a graph from each thing to what uses it.
import { append, type Frame, memoize } from '../../../src/sdk/index.js';
import type { DEFINITIONS, IMPORTS, MEMBERS, REFERENCES } from '../../source/index.js';

interface Code {
  readonly imports: Frame<typeof IMPORTS>;
  readonly members: Frame<typeof MEMBERS>;
  readonly definitions: Frame<typeof DEFINITIONS>;
  readonly references: Frame<typeof REFERENCES>;
}

export interface Definition {
  readonly path: string;
  readonly name: string;
  readonly kind: string;
  readonly line: number;
  readonly endLine: number;
  readonly start: number;
}

interface Use {
  readonly path: string;
  readonly line: number;
  readonly inferred: boolean;
}

/** The rows of a frame that have each text in a column. */
function rowsBy({ values, dictionary }: Code['imports']['columns']['path']): Map<string, number[]> {
  const rows = new Map<string, number[]>();
  for (const [row, id] of values.entries()) if (!Number.isNaN(id)) append(rows, dictionary![id]!, row);
  return rows;
}

/** Reads the tables only for the files that are asked about. */
export function openGraph({ imports, members, definitions, references }: Code) {
  const [ofFile, ofPackage] = [rowsBy(imports.columns.target), rowsBy(imports.columns.target_package)];
  const [memberships, defined] = [rowsBy(members.columns.path), rowsBy(definitions.columns.path)];
  const referring = rowsBy(references.columns.target);

  const importersOf = memoize((path: string) => {
    const packages = (memberships.get(path) ?? []).map((row) => members.row(row)).filter((it) => it.exported);
    const rows = [...(ofFile.get(path) ?? []), ...packages.flatMap((it) => ofPackage.get(it.package) ?? [])];
    return new Set(rows.map((row) => imports.cell('path', row) as string).filter((it) => it !== path));
  });
  /** Each before those within it. */
  const definitionsIn = memoize((path: string): Definition[] =>
    (defined.get(path) ?? []).map((row) => {
      const { name, kind, line, end_line, start_byte } = definitions.row(row);
      return { path, name, kind, line, endLine: end_line, start: start_byte };
    }),
  );
  const usesByStart = memoize((path: string) => {
    const uses = new Map<number, Use[]>();
    const { line, target_start_byte } = references.columns;
    for (const row of referring.get(path) ?? [])
      append(uses, target_start_byte.values[row]!, {
        path: references.cell('path', row) as string,
        line: line.values[row]!,
        inferred: references.cell('evidence', row) === 'inferred',
      });
    return uses;
  });
  const byLine = memoize((path: string) => {
    const innermost: Definition[] = [];
    for (const it of definitionsIn(path)) for (let line = it.line; line <= it.endLine; line++) innermost[line] = it;
    return innermost;
  });
  // A use of an overloaded name leads to only one of its definitions.
  const usesByName = memoize((path: string) => {
    const uses = new Map<string, Use[]>();
    for (const { name, start } of definitionsIn(path))
      for (const use of usesByStart(path).get(start) ?? []) append(uses, name, use);
    return uses;
  });
  return {
    importersOf,
    definitionsIn,
    definitionAt: (path: string, line: number): Definition | undefined => byLine(path)[line],
    usesOf: ({ path, name }: Definition): readonly Use[] => usesByName(path).get(name) ?? [],
    /** The files that import it, or refer to something in it. */
    usersOf: memoize((path: string) => {
      const referrers = (referring.get(path) ?? []).map((row) => references.cell('path', row) as string);
      return [...new Set([...importersOf(path), ...referrers])].filter((it) => it !== path);
    }),
  };
}

export type Graph = ReturnType<typeof openGraph>;
