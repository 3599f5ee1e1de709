import { append } from '../../../src/sdk/index.js';
import type { Match } from '../recipe.js';
import { arrive, earliest, type Form, formOf, type Life, likeness, NEARLY, stepBack } from './forms.js';
import type { Version, Versions } from './versions.js';

interface Tracing {
  readonly versions: Versions;
  isCode(path: string): boolean;
  /** The recipe's matches in a text, parsed as the file at that path is. */
  find(path: string, text: string): Match[];
  pace(): Promise<void>;
}

/** The lives that lie in each file. */
type Homes = Map<number, Life[]>;

const wordsIn = (text: string) => new Set(text.match(/\w+/g));
const whenOf = ({ position, commit }: Version) => ({ position, commit });

/** Takes each life back through its file, to the commit in which it came there. */
async function followInFiles(homes: Homes, { versions, isCode, find, pace }: Tracing): Promise<void> {
  const startOf = (lives: Life[]) => Math.max(...lives.map((life) => earliest(life).position));
  const starts = new Map(Array.from(homes, ([file, lives]) => [file, startOf(lives)]));
  for await (const [version, text] of versions.read(versions.before(starts))) {
    await pace();
    const lives = homes.get(version.file)!.filter((life) => !life.isBorn && earliest(life).position > version.position);
    // The file may have had another extension then.
    const matches = () => find(isCode(version.path) ? version.path : lives[0]!.path, text);
    stepBack(lives, text, matches, whenOf(version));
  }
}

/** Looks for each life in the files that changed in the commit that brought it, and gives those found their new homes. */
async function followMoves(lives: readonly Life[], { versions, isCode, find, pace }: Tracing): Promise<Homes> {
  const arrivals = new Map<number, { life: Life; words: string[] }[]>();
  for (const life of lives)
    append(arrivals, earliest(life).position, { life, words: [...wordsIn(earliest(life).text)] });
  const sources = [...arrivals].flatMap(([position, arrived]) =>
    versions.replacedAt(position).flatMap((version) => (isCode(version.path) ? { ...version, arrived } : [])),
  );
  const best = new Map<Life, { score: number; file: number; match: Match; form: Form }>();
  for await (const [source, text] of versions.read(sources)) {
    await pace();
    // Parsing is dear, and a file that lacks a hit's words cannot hold it.
    const present = wordsIn(text);
    const likely = source.arrived.filter(
      ({ words }) => words.filter((word) => present.has(word)).length >= NEARLY * words.length,
    );
    for (const match of likely.length > 0 ? find(source.path, text) : []) {
      const form = formOf(match.node.text(), whenOf(source));
      for (const { life } of likely) {
        const score = likeness(earliest(life), form);
        const isBest = score >= NEARLY && score > (best.get(life)?.score ?? 0);
        if (isBest) best.set(life, { score, file: source.file, match, form });
      }
    }
  }
  const homes: Homes = new Map();
  for (const [life, { file, match, form }] of best) {
    life.forms.push(form);
    life.oldest = match;
    life.isBorn = false;
    append(homes, file, life);
  }
  return homes;
}

/** Gives each life its earlier forms and its arrivals, through renames of its file and moves between files. */
export async function trace(lives: readonly Life[], tracing: Tracing): Promise<void> {
  let homes: Homes = new Map();
  for (const life of lives) {
    const file = tracing.versions.fileOf(life.path);
    if (file !== undefined) append(homes, file, life);
  }
  while (homes.size > 0) {
    await followInFiles(homes, tracing);
    const followed = [...homes.values()].flat();
    for (const life of followed) arrive(life);
    if (tracing.versions.isCut()) return;
    homes = await followMoves(followed, tracing);
  }
}
