import { append, compareUtf8, foldersAbove, type Run } from '../../../src/sdk/index.js';
import { activePeople, weightOfAge } from '../people/activity.js';
import { groupedBy } from '../people/alias.js';
import type contract from './contract.js';
import { authorNamed } from './named.js';

interface Credit {
  readonly position: number;
  readonly author: string;
  readonly age: number;
}

const NOBODY = { successor: null, successor_revisions: null, successor_age: null };

/** The one with most commits among these, of which recent ones count most. */
function bestOf(credits: readonly Credit[]) {
  const people = Array.from(
    groupedBy(credits, ({ author }) => [author]),
    ([successor, own]) => {
      const ages = [...new Map(own.map(({ position, age }) => [position, age])).values()].sort((a, b) => a - b);
      return { successor, ages, score: ages.reduce((sum, age) => sum + weightOfAge(age), 0) };
    },
  );
  const [best] = people.sort((a, b) => b.score - a.score || compareUtf8(a.successor, b.successor));
  return best
    ? { successor: best.successor, successor_revisions: best.ages.length, successor_age: best.ages[0]! }
    : NOBODY;
}

/** Work anywhere in the repository says nothing of one file, so the root is not among them. */
const foldersOf = (path: string) => foldersAbove(path).slice(0, -1);

export const run: Run<typeof contract> = ({ inputs: { credits, activity, identities }, parameters }) => {
  if (parameters.without === undefined) return { outputs: { successors: [], leaver: { author: null } } };
  const author = authorNamed(parameters.without, activity.columns.author.dictionary!, identities);
  const humans = activePeople(identities, Number.POSITIVE_INFINITY);
  const programs = new Set(identities.columns.person.dictionary!.filter((person) => !humans.has(person)));
  const active = new Set(
    activity.rows().flatMap((it) => (it.idle < parameters.quiet_days && !programs.has(it.author) ? it.author : [])),
  );

  const [own, ofFile] = [new Set<string>(), new Map<string, Credit[]>()];
  for (const credit of credits.rows()) {
    if (credit.path === null) continue;
    if (credit.author === author) own.add(credit.path);
    else if (active.has(credit.author)) append(ofFile, credit.path, credit);
  }
  const filesUnder = groupedBy([...ofFile.keys()], foldersOf);
  const ofFolder = new Map<string, ReturnType<typeof bestOf>>();
  const successors = Array.from(own, (path) => {
    const folder = ofFile.has(path) ? undefined : foldersOf(path).find((it) => filesUnder.has(it));
    if (folder === undefined) return { path, author, ...bestOf(ofFile.get(path) ?? []), folder: null, inferred: false };
    if (!ofFolder.has(folder)) ofFolder.set(folder, bestOf(filesUnder.get(folder)!.flatMap((it) => ofFile.get(it)!)));
    return { path, author, ...ofFolder.get(folder)!, folder, inferred: true };
  });
  return { outputs: { successors, leaver: { author } } };
};
