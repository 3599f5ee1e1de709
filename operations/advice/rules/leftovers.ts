// Which sightings are leftovers, and how sure each kind is. docs/reference/check.md lists the kinds.
import { baseName, folderOf, foldersAbove } from '../../../src/sdk/index.js';
import { extensionOf, isProse, stemOf } from '../text/kinds.js';
import type { Lead } from './leads.js';
import { isDistinctive } from './names.js';
import type { Sighting } from './sightings.js';

/** The least likelihood of each grade. A `certain` leftover passes any threshold, and a `possible` one only a low one. */
export const GRADES = { certain: 1, strong: 0.8, likely: 0.35, possible: 0.1 } as const;
type Grade = keyof typeof GRADES;

/** A text that more files have is in use, and not left over. */
const MOST_FILES = 3;
const IMPORTS_FOLDERS = /\.([cm]?[jt]sx?|vue|svelte|astro|rs)$/;

export interface Leftover {
  readonly lead: Lead;
  readonly sighting: Sighting;
  readonly grade: Grade;
}

type Graded = readonly [Grade, readonly Sighting[]] | undefined;
type RoleOf = (path: string) => string;

function gradeDefinition(lead: Lead, sightings: readonly Sighting[], roleOf: RoleOf): Graded {
  const { text, because, isMember, isReplaced, isMoved } = lead;
  if (sightings.some(({ path, declares }) => path === because.path && declares)) return undefined;
  // In Ruby, a file may define `name` and still call `Other.name`.
  const importers = sightings.filter(
    ({ path, imports, declares }) => imports && (!declares || lead.owner !== undefined) && path !== because.path,
  );
  if (isMoved) return ['strong', importers];
  // Source takes nothing from a test, so there the name must mean something else.
  const isFromTest = roleOf(because.path) === 'test';
  const isProduct = (path: string) =>
    roleOf(path) === 'source' || (roleOf(path) === 'docs' && extensionOf(path) === extensionOf(because.path));
  const isOwned = sightings.some(({ path, declares, inCode }) => declares || (isFromTest && inCode && isProduct(path)));
  const others = sightings.filter(({ isInvolved }) => !isInvolved);
  const atHome = sightings.filter(({ path, inCode }) => path === because.path && inCode);
  if (importers.length > 0 && (isOwned || !isDistinctive(text)))
    return [isDistinctive(text) ? 'certain' : 'strong', [...importers, ...atHome]];
  if (isOwned) return undefined;
  if (importers.length > 0) return ['certain', sightings];

  // If the changed files go on using it, it may now come from outside the repository.
  const isStillUsed = sightings.some(({ isInvolved, inCode }) => isInvolved && inCode);
  if (isDistinctive(text)) {
    if (isReplaced && !isFromTest) return ['strong', sightings];
    if (isStillUsed) return ['possible', sightings];
    return [isMember && others.length > MOST_FILES ? 'likely' : 'strong', others];
  }
  const inCode = others.filter(({ inCode }) => inCode);
  return others.length > MOST_FILES || (isStillUsed && !isReplaced)
    ? undefined
    : [isReplaced ? 'likely' : 'possible', inCode];
}

/** `isEcho`: the source has lost it, and only tests, docs and the like still repeat it. */
function gradeOfText(lead: Lead, fromSource: boolean, isEcho: boolean): Grade | undefined {
  const { going, text, because, losers, isReplaced, isMember } = lead;
  if (going === 'phrase') {
    if (isEcho) return text.includes(' ') ? 'strong' : 'likely';
    return isReplaced || fromSource ? 'possible' : undefined;
  }
  if (because.status === 'D') return losers.length > 1 || isEcho ? 'possible' : undefined;
  if (losers.length > 1 && fromSource) return isMember && !isEcho ? 'likely' : 'strong';
  if (going === 'swapped' || going === 'dropped') return isEcho ? 'likely' : 'possible';
  if (going === 'flag' && isEcho) return 'strong';
  return isReplaced && fromSource ? 'strong' : isEcho || isReplaced ? 'likely' : 'possible';
}

/** A bare name such as setup.py may mean any file, where it stands far from the one that has gone. */
function gradeOfPath({ because, isFolderKept }: Lead, { path, lines, isExact }: Sighting): Grade {
  // Other files may mean the folder that is still there, which Python can import without an index file.
  if (isFolderKept && !IMPORTS_FOLDERS.test(path)) return 'possible';
  const isNear =
    foldersAbove(path).includes(folderOf(because.path)) || foldersAbove(because.path).includes(folderOf(path));
  const isRare = lines.some(({ text }) => isDistinctive(stemOf(baseName(text))) || /\..+\./.test(text));
  return isNear || isExact || isRare ? 'strong' : 'possible';
}

function leftoversOfPath(lead: Lead, sightings: readonly Sighting[]): Leftover[] {
  // A class may outlive the file that was named after it.
  const isNameTaken = sightings.some(({ declares }) => declares);
  const mentions = sightings.filter(({ lines }) => !isNameTaken || lines.some(({ text }) => /[./\\]/.test(text)));
  return mentions.map((sighting) => ({ lead, sighting, grade: gradeOfPath(lead, sighting) }));
}

function gradeText(lead: Lead, sightings: readonly Sighting[], roleOf: RoleOf): Graded {
  const others = sightings.filter(({ isInvolved }) => !isInvolved);
  const isKept = sightings.some(({ path, isInvolved, inCode }) => isInvolved && (inCode || path === lead.because.path));
  const isOwned = sightings.some(({ defines, declares }) => defines || (declares && lead.going !== 'key'));
  if (isKept || isOwned || (others.length > MOST_FILES && lead.going !== 'flag')) return undefined;
  // Prose that drops a word says nothing of the code.
  if (lead.losers.every(isProse) && !others.every(({ path }) => isProse(path))) return undefined;
  const fromSource = lead.losers.some((path) => roleOf(path) === 'source');
  const found = gradeOfText(lead, fromSource, fromSource && others.every(({ path }) => roleOf(path) !== 'source'));
  return found && [found, others];
}

export function leftoversOf(lead: Lead, sightings: readonly Sighting[], roleOf: RoleOf): Leftover[] {
  const ours = sightings.filter(({ path }) => !['vendored', 'changelog', 'lockfile'].includes(roleOf(path)));
  if (lead.going === 'path') return leftoversOfPath(lead, ours);
  const graded = lead.going === 'definition' ? gradeDefinition(lead, ours, roleOf) : gradeText(lead, ours, roleOf);
  return graded ? graded[1].map((sighting) => ({ lead, sighting, grade: graded[0] })) : [];
}
