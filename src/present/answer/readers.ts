// Which of a workload's sentences each reader is told.
import type { Note, Sentence } from '../../kernel/documents/workload.js';

/** A person in a hurry, one who passed `--verbose`, or a program that calls tools and has no command line. */
export type Reader = 'hurried' | 'thorough' | 'agent';

const kindOf = (sentence: Note) => (typeof sentence === 'string' ? undefined : sentence.kind);
const isPlain = (note: Note) => typeof note === 'string' || (note.kind ?? note.left_out) === undefined;

/** Of a headline or a cell. */
export function sentencesFor(reader: Reader, sentences: readonly Note[] = []): Sentence[] {
  const unwanted = { hurried: 'detail', thorough: 'none', agent: 'advice' }[reader];
  return sentences.filter((sentence) => kindOf(sentence) !== unwanted);
}

export function notesFor(reader: Reader, notes: readonly Note[] = []): Sentence[] {
  return reader === 'hurried' ? notes.filter(isPlain) : sentencesFor(reader, notes);
}

/** The short form of each note that has one. */
export function leftOutParts(notes: readonly Note[] = []): Sentence[] {
  return notes.flatMap((note) =>
    typeof note === 'string' || note.left_out === undefined ? [] : [{ ...note, text: note.left_out }],
  );
}
