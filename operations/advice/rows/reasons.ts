// The one reason that each finding is given.
import { comparePaths, counted, folderOf, readable } from '../../../src/sdk/index.js';
import type { Estimate, Finding } from '../judge.js';
import type { SignalName } from '../model/evidence.js';
import { FEATURES, type Ground } from '../model/feature-list.js';
import type { Voice } from '../model/signal.js';
import { scoreOf } from '../model/trees.js';
import type { Change } from '../past/known-file.js';
import { sharedChanges } from '../past/shared-changes.js';
import type { Habit } from '../rules/habits.js';
import type { Leftover } from '../rules/leftovers.js';
import type { Scene } from '../scene.js';
import type { Edit } from '../text/edit.js';
import { fromBytes } from '../text/keys.js';
import { extensionOf } from '../text/kinds.js';
import { MOST_HOLDERS } from '../text/tree-text.js';
import { BY_ACTIVITY, BY_NAME, historyReason, type Wording } from './history-reason.js';

export interface Reason {
  readonly because: Edit;
  readonly say: Wording;
  /** The place: a line, or a key to look for. */
  readonly line?: number;
  readonly key?: number;
  /** A better place than `key`, if the file has it. */
  readonly nearerKey?: number;
  readonly example?: Change;
  readonly isSlight?: boolean;
}

const MOST_LINES_NAMED = 4;
/** A word that up to five files have is worth pointing at. */
const LEAST_RARITY = 0.2;
const LEAST_SIMILARITY = 0.05;
const GROUNDS: readonly Ground[] = ['history', 'addition', 'removal', 'precedent', 'words', 'place', 'name'];

function whatWasLost({ lead: { going, isMoved, isFolder }, sighting }: Leftover, name: string): string {
  const text = `"${fromBytes(sighting.lines[0]!.text)}"`;
  if (going === 'path') return `still names ${text}, and ${isFolder ? 'that folder' : name} is gone`;
  if (isMoved) return `still takes ${text} from ${name}, which no longer has it`;
  if (going !== 'definition') return `still has ${text}, which the change removes from ${name}`;
  return `still ${sighting.inCode ? 'uses' : 'names'} ${text}, which ${name} no longer defines`;
}

function leftoverReason([first, ...others]: readonly Leftover[]): Reason {
  const [line, ...more] = first!.sighting.lines.map((it) => it.line);
  const named = more.slice(0, MOST_LINES_NAMED).join(', ');
  const asides = [
    ...(more.length > 0 ? [`also on ${more.length === 1 ? 'line' : 'lines'} ${named}`] : []),
    ...(more.length > MOST_LINES_NAMED ? [`and ${more.length - MOST_LINES_NAMED} more`] : []),
    ...(others.length > 0 ? [`with ${counted(others.length, 'other leftover')}`] : []),
  ];
  const aside = asides.length > 0 ? ` (${asides.join(', ')})` : '';
  return { because: first!.lead.because, say: (name) => whatWasLost(first!, name) + aside, line };
}

/** The name of the newest sibling that the file lists, beside which the new one may belong. */
function siblingKey(scene: Scene, path: string, edit: Edit): number | undefined {
  const keys = scene.additionsLike(edit)!.siblings.flatMap((sibling) => scene.nameKeyOf(sibling) ?? []);
  return keys.find((key) => scene.tree.holders(key, MOST_HOLDERS)?.has(path));
}

/** The name of the file that a new one follows in its folder. Most lists of files are sorted. */
function predecessorKey({ past, nameKeyOf }: Scene, { path }: Edit): number | undefined {
  const before = past
    .named(`folder ${folderOf(readable(path))}`, Number.POSITIVE_INFINITY)!
    .map((file) => file.path!)
    .filter((other) => extensionOf(other) === extensionOf(path) && comparePaths(other, path) < 0);
  const predecessor = before.sort(comparePaths).at(-1);
  return predecessor === undefined ? undefined : nameKeyOf(predecessor);
}

function additionReason(scene: Scene, path: string, because: Edit, changes: readonly Change[]): Reason {
  const [{ place }, key] = [scene.additionsLike(because)!, siblingKey(scene, path, because)];
  const shared = changes.filter((change) => change.includes(scene.fileAt(path)));
  const say: Wording = (name) =>
    shared.length > 0
      ? `changed in ${shared.length} of the last ${counted(changes.length, 'change')} that added ${place}`
      : `names other files in ${place}, but not ${name}`;
  const nearerKey = key === undefined ? undefined : predecessorKey(scene, because);
  return { because, say, key, nearerKey, example: shared[0] };
}

function habitReason(scene: Scene, { kind, path, because, changes }: Habit): Reason {
  if (kind === 'addition') return additionReason(scene, path, because, changes);
  return { because, say: historyReason(scene.fileAt(path), scene.fileAt(because.path), 1)! };
}

/** Of these signals, the one with the rarest match in a file. An earlier one wins a tie. */
function rarestMatch({ evidence }: Estimate, path: string, names: readonly SignalName[]): Voice | undefined {
  const voices = names.flatMap((name) => evidence.signals[name].voices.get(path) ?? []);
  return voices.reduce<Voice | undefined>((best, voice) => (voice.max > (best?.max ?? 0) ? voice : best), undefined);
}

const MATCHES = {
  removal: [['lines', 'swapped', 'vanished', 'pairs'], 'which the change removes from'],
  words: [['words'], 'as do the changed lines of'],
  place: [['scope', 'nearPairs', 'neighbours'], 'as does the changed part of'],
} as const;

function reasonOn(ground: Ground, scene: Scene, path: string, estimate: Estimate): Reason | undefined {
  const { signals } = estimate.evidence;
  const file = scene.fileAt(path);
  if (ground === 'history') {
    const voice = signals.alike.voices.get(path) ?? signals.rank.voices.get(path);
    const say = voice && historyReason(file, scene.fileAt(voice.because.path), voice.max);
    return (
      say && { because: voice.because, say, isSlight: sharedChanges(file, scene.fileAt(voice.because.path)).length < 2 }
    );
  }
  if (ground === 'addition') {
    const because = rarestMatch(estimate, path, ['additions', 'listings'])?.because;
    return because && additionReason(scene, path, because, scene.additionsLike(because)!.changes.slice(0, 10));
  }
  if (ground === 'precedent') {
    const because = signals.similar.voices.get(path)?.because;
    const example = because && likestChange(scene, path, because);
    return example && { because, example, say: (name) => `changed along with a like edit to ${name}` };
  }
  if (ground === 'name') {
    const because = signals.names.max(path) > 0 ? signals.names.voices.get(path)!.because : undefined;
    return because && { because, say: BY_NAME };
  }
  const [names, link] = MATCHES[ground];
  const voice = rarestMatch(estimate, path, names);
  return voice && { because: voice.because, key: voice.key, say: (name, quote) => `has "${quote}", ${link} ${name}` };
}

/** The earlier change to both files whose patch is most like this edit. */
function likestChange(scene: Scene, path: string, edit: Edit): Change | undefined {
  const shared = scene
    .precedentsOf(edit)
    .filter(({ change, similarity }) => similarity >= LEAST_SIMILARITY && change.includes(scene.fileAt(path)));
  return shared.sort((a, b) => b.similarity - a.similarity)[0]?.change;
}

/** The reason is the kind of evidence without which the model's score would fall furthest. */
function modelReason(scene: Scene, path: string, estimate: Estimate): Reason {
  const scoreWithout = (ground: Ground) =>
    scoreOf(estimate.features.map((value, at) => (FEATURES[at]!.ground === ground ? 0 : value)));
  const grounds = GROUNDS.map((ground) => ({ ground, score: scoreWithout(ground) })).sort((a, b) => a.score - b.score);
  const reasons = grounds.flatMap(({ ground }) => reasonOn(ground, scene, path, estimate) ?? []);
  // One shared change may be chance, so words that the two files share say more.
  const best = reasons[0]?.isSlight ? (reasons.find(({ key }) => key !== undefined) ?? reasons[0]) : reasons[0];
  return best ?? { because: estimate.evidence.edits[0]!, say: BY_ACTIVITY };
}

export function reasonFor(scene: Scene, { path, leftovers, habit }: Finding, estimate: Estimate | undefined): Reason {
  if (leftovers.length > 0) return leftoverReason(leftovers);
  const reason = habit ? habitReason(scene, habit) : modelReason(scene, path, estimate!);
  const match = estimate && rarestMatch(estimate, path, ['lines', 'swapped', 'vanished', 'scope', 'words']);
  return {
    ...reason,
    key: reason.key ?? (match && match.max >= LEAST_RARITY ? match.key : undefined),
    example:
      reason.example ??
      likestChange(scene, path, reason.because) ??
      sharedChanges(scene.fileAt(path), scene.fileAt(reason.because.path))[0],
  };
}
