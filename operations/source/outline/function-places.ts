// The little of an outline that it takes to name the function at a line, or the one that uses a name. It is kept small,
// since a hook caches it at every commit.
import type { FileToParse, Reading } from '../parsing/cached-parses.js';
import type { SyntaxProvider } from '../types.js';
import { UNNAMED } from './mentions.js';
import { OUTLINES, type Outline, outlineFiles, outlineFilesWithNames } from './outline-file.js';
import { fullName, functionFinder } from './places.js';

interface FunctionPlaces {
  readonly recovered: boolean;
  /** Each before those within it. */
  readonly functions: readonly (readonly [name: string, line: number, endLine: number])[];
}

export interface FunctionUses {
  readonly recovered: boolean;
  /** The names that other files can use. */
  readonly offered: readonly string[];
  /** The first use, in each function, of each name that the file does not define. `within` is the function's line. */
  readonly uses: readonly (readonly [name: string, qualifier: string, line: number, within: number])[];
}

const placesOf = ({ recovered, definitions }: Outline): FunctionPlaces => ({
  recovered,
  functions: definitions.flatMap((it) =>
    it.kind === 'function' ? [[fullName(it), it.line, it.endLine] as const] : [],
  ),
});

export async function findPlaces(batch: readonly FileToParse[], providers: { syntax: SyntaxProvider }) {
  return (await outlineFiles(batch, providers)).map(placesOf);
}

export async function findUses(batch: readonly FileToParse[], providers: { syntax: SyntaxProvider }) {
  return (await outlineFilesWithNames(batch, providers)).map((outline): FunctionPlaces & FunctionUses => {
    const offered = new Set(outline.definitions.flatMap(({ name, reach }) => (reach === 'top' ? name : [])));
    const functionAt = functionFinder(outline.definitions);
    const uses = new Map<string, FunctionUses['uses'][number]>();
    for (const [name, qualifier, , line, start] of outline.mentions) {
      const within = functionAt(start)?.line;
      const key = `${within} ${qualifier} ${name}`;
      if (within && qualifier !== UNNAMED && !offered.has(name) && !uses.has(key))
        uses.set(key, [name, qualifier, line, within]);
    }
    return { ...placesOf(outline), offered: [...offered], uses: [...uses.values()] };
  });
}

const FEW_FILES = { ...OUTLINES, mostBytesInline: 2 ** 19 };
export const FUNCTION_PLACES: Reading<FunctionPlaces> = { ...FEW_FILES, work: findPlaces };
export const FUNCTION_USES: Reading<FunctionPlaces & FunctionUses> = { ...FEW_FILES, work: findUses };

export const functionAtLine = ({ functions }: FunctionPlaces, line: number) =>
  functions.findLast(([, first, last]) => first <= line && line <= last)?.[0];
