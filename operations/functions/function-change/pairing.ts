import { append } from '../../../src/sdk/index.js';
import { type Definition, fullName } from '../../source/index.js';

export interface Located extends Definition {
  readonly path: string;
}

/** From the surest sign that two functions are one to the weakest. The last is a rename that changed no measure. */
const SIGNS: readonly ((it: Located) => string)[] = [
  (it) => [it.path, fullName(it), it.complexity].join('\0'),
  (it) => [it.path, fullName(it)].join('\0'),
  (it) => fullName(it),
  (it) => it.name,
  (it) => [it.complexity, it.nesting, it.endLine - it.line].join(),
];

function byPlace(functions: readonly Located[]): Map<string, Located[]> {
  const groups = new Map<string, Located[]>();
  for (const it of functions) append(groups, `${it.path}\0${it.scope}`, it);
  return groups;
}

/** For each function after a change, the one that it was before, if any. Namesakes are paired in their order. */
export function pairFunctions(before: readonly Located[], after: readonly Located[]): Map<Located, Located> {
  const pairs = new Map<Located, Located>();
  const free = new Set(before);
  for (const sign of SIGNS) {
    const waiting = new Map<string, Located[]>();
    for (const it of [...free].reverse()) append(waiting, sign(it), it);
    for (const it of after) {
      const earlier = pairs.has(it) ? undefined : waiting.get(sign(it))?.pop();
      if (!earlier) continue;
      pairs.set(it, earlier);
      free.delete(earlier);
    }
  }
  // If one function goes from a place and one comes, the first was renamed or replaced.
  const [gone, come] = [byPlace([...free]), byPlace(after.filter((it) => !pairs.has(it)))];
  for (const [place, [it, ...others]] of come)
    if (others.length === 0 && gone.get(place)?.length === 1) pairs.set(it!, gone.get(place)![0]!);
  return pairs;
}
