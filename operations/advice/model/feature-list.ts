// What the model sees of a candidate. A change here, or in the signals, needs the model trained again.

/** The kinds of evidence that a reason can rest on. */
export type Ground = 'history' | 'addition' | 'precedent' | 'removal' | 'words' | 'place' | 'name';

/** A feature is what a signal says: by the changed file that says most, or on average over them. */
export const OF_SIGNALS = [
  // The signal, its ground, its features, and what it measures.
  ['rank', 'history', 'mean mean_of_best mean_of_role', "The score that `impact` gives for the changed files' paths"],
  ['alike', 'history', 'max mean max_of_best', 'Its share of the last 50 changes, those like this one weighing most'],
  ['plain', 'history', 'max mean', 'Its share of the last 50 changes'],
  ['lately', 'history', 'max', 'Its share of the last 8 changes'],
  ['names', 'name', 'max', 'How alike the paths are'],
  ['additions', 'addition', 'max', 'Its share of the changes that added a file like a new one'],
  ['listings', 'addition', 'max', "The share of a new file's siblings that it names, if it does not name the new one"],
  [
    'similar',
    'precedent',
    'max mean mean_of_best',
    'Its share of the last 12 patches, those with like words weighing most',
  ],
  ['match', 'words', 'max mean mean_of_best mean_of_role', "How well its words match the changed lines' words"],
  ['words', 'words', 'max mean mean_of_best', 'The rarity of the changed words that it has'],
  ['swapped', 'removal', 'max mean', 'The rarity of the words that it has, and that a line swapped for others'],
  ['vanished', 'removal', 'max mean', 'The rarity of the words that it has, and a changed file no longer does'],
  ['pairs', 'removal', 'max mean mean_of_best', 'The rarity of the removed pairs of words that it has'],
  ['pairCoverage', 'removal', 'max mean', 'The share of the removed pairs of words that it has'],
  ['lines', 'removal', 'max', 'The rarity of the removed lines that it has'],
  [
    'sameRemoval',
    'removal',
    'max',
    "For what several files lose and it still has: those files' share of all that had it",
  ],
  ['nearPairs', 'place', 'max mean_of_best', 'The rarity of the pairs of words near the change that it has'],
  ['neighbours', 'place', 'max mean_of_best', 'The rarity of the words on the lines next to the change that it has'],
  ['scope', 'place', 'max mean', 'The rarity of the names of the changed functions that it has'],
] as const;

const FORMS: Readonly<Record<string, string>> = {
  max: 'the highest',
  mean: 'the mean over the changed files',
  max_of_best: "the highest, over the best candidate's",
  mean_of_best: "the mean, over the best candidate's",
  mean_of_role: 'the mean, over that of the best candidate of its role',
};

export const OTHERS = {
  role: 'Its role, as a number.',
  role_share: "The share of a changed file's recent changes that touched a file of its role.",
  role_changed: 'How many changed files have its role.',
  role_done: 'How well history speaks for the changed files that have its role.',
  devotion: 'The share of its own recent changes that touched a changed file.',
  activity: "Ten times its share of the repository's recent changes.",
  own_changes: 'How many changes it has had, up to 100.',
  size: 'The logarithm of its words.',
  shared_folders: 'The share of the folders above it that also hold a changed file.',
  same_extension: 'Whether a changed file has its extension.',
  mentioned: 'Whether a changed line has its name.',
  files: 'How many files changed.',
  docs_share: 'The share of those that are docs.',
  manifest_share: 'The share of those that are manifests.',
  known_changes: 'The mean number of their earlier changes, up to 100.',
  self_sufficiency: 'The share of their recent changes that touched no other file.',
  lines_removed: 'The logarithm of the lines removed.',
  lines_added: 'The logarithm of the lines added.',
  words_changed: 'The logarithm of the distinct words on the changed lines.',
  repeated_line: 'The most files that lose one same line.',
} as const;

interface Feature {
  readonly name: string;
  readonly doc: string;
  readonly ground?: Ground;
}

const snakeCase = (name: string) => name.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);
const GROUNDS_OF_OTHERS: Readonly<Record<string, Ground>> = { devotion: 'history', mentioned: 'name' };

/** In the order in which the model takes them. */
export const FEATURES: readonly Feature[] = [
  ...OF_SIGNALS.flatMap(([signal, ground, forms, doc]) =>
    forms.split(' ').map((form) => ({ name: `${snakeCase(signal)}_${form}`, doc: `${doc}: ${FORMS[form]}.`, ground })),
  ),
  ...Object.entries(OTHERS).map(([name, doc]) => ({ name, doc, ground: GROUNDS_OF_OTHERS[name] })),
];

/** A feature is this many times its value, rounded down. */
export const SCALE = 1_024;
