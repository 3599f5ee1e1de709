import { stripComments } from 'jsonc-parser';
import { type Json, sameJson } from '../../../src/sdk/index.js';
import { type Manifest, type Members, type Mutant, tallyOf } from '../manifest.js';
import type { Observation } from './trials.js';

/** Changes to the values of a JSON text, which leave all other bytes as they are. */
class Edits {
  readonly #text: string;
  readonly #json: Manifest['json'];
  readonly #edits: { offset: number; length: number; content: string }[] = [];

  constructor(text: string, json: Manifest['json']) {
    this.#text = text;
    this.#json = json;
  }

  /** Only if the key is there. A list with a comment in it is left as it is. */
  replace(members: Members, key: string, value: Json): void {
    const node = this.#json.nodeAt(members.pointer(key));
    const written = node && this.#text.slice(node.offset, node.offset + node.length);
    if (written && stripComments(written) === written && !sameJson(members.raw(key) ?? null, value))
      this.#edits.push({ ...node, content: JSON.stringify(value) });
  }

  /** Adds the key at the end if it is missing. The object is not empty. */
  set(members: Members, key: string, value: Json): void {
    const pointer = members.pointer(key);
    if (this.#json.nodeAt(pointer)) {
      this.replace(members, key, value);
      return;
    }
    const last = this.#json.nodeAt(pointer.slice(0, -1))!.children!.at(-1)!;
    const indent = /\r?\n[ \t]*$/.exec(this.#text.slice(Math.max(0, last.offset - 200), last.offset))?.[0] ?? ' ';
    const content = `,${indent}"${key}": ${JSON.stringify(value)}`;
    this.#edits.push({ offset: last.offset + last.length, length: 0, content });
  }

  applied(): string {
    let [result, at] = ['', 0];
    for (const { offset, length, content } of this.#edits.toSorted((a, b) => a.offset - b.offset)) {
      result += this.#text.slice(at, offset) + content;
      at = offset + length;
    }
    return result + this.#text.slice(at);
  }
}

function recordVerdict(edits: Edits, { members, verdict }: Mutant, observation: Observation): void {
  const { observed, failing = observed === 'survived' ? [] : undefined } = observation;
  edits.set(members, 'verdict', observed);
  const old = members.raw('failing_tests');
  if (typeof old === 'string') return;
  if (failing) edits.replace(members, 'failing_tests', Array.isArray(old) ? [...failing] : failing.length);
  else if (observed !== verdict) edits.replace(members, 'failing_tests', null);
}

/** `verified.commit` speaks for every verdict without a commit of its own, so it moves only if all those were seen. */
function recordCommit(edits: Edits, manifest: Manifest, seen: readonly Mutant[], commit: string): void {
  const { verified, mutants } = manifest;
  const isCommit = (written = '') => written.length >= 7 && commit.startsWith(written);
  const seenOnes = new Set(seen);
  const relying = mutants.filter((it) => it.verdict !== undefined && it.commit === undefined);
  const moves = verified && manifest.command !== undefined && relying.every((it) => seenOnes.has(it));
  if (moves && !isCommit(manifest.commit)) edits.set(verified, 'commit', commit);
  for (const { members, commit: own } of seen) {
    const isRecorded = own === undefined ? moves || isCommit(manifest.commit) : isCommit(own);
    if (!isRecorded) edits.set(members, 'verified_commit', commit);
  }
}

/** The manifest with these verdicts, each by its position, and the commit at which they were seen. */
export function rewritten(
  text: string,
  manifest: Manifest,
  verdicts: ReadonlyMap<number, Observation>,
  commit: string | null,
): string {
  const { json, mutants, summary } = manifest;
  const edits = new Edits(text, json);
  const seen = mutants.filter(({ position }) => verdicts.has(position));
  for (const mutant of seen) recordVerdict(edits, mutant, verdicts.get(mutant.position)!);
  if (commit !== null && seen.length > 0) recordCommit(edits, manifest, seen, commit);
  const all = mutants.map(({ position, verdict }) => verdicts.get(position)?.observed ?? verdict);
  if (summary && mutants.some(({ position, verdict }) => verdict !== all[position]))
    for (const [name, count] of Object.entries(tallyOf(all))) edits.replace(summary, name, count);
  return edits.applied();
}
