// Discovery of a program that the user installed.
import { readFileSync } from 'node:fs';
import { type Digest, digestBytes } from '../kernel/core/digest.js';
import { Refusal } from '../kernel/types/refusal.js';
import { attempt } from '../platform/attempt.js';
import { findProgram } from '../platform/processes/find-program.js';
import { type ProgramEnd, runProgram } from '../platform/processes/run-program.js';
import type { Place } from './registration.js';

const PROBE = { args: ['--version'], mostMs: 1_000, mostBytes: 2 ** 16 };

export interface WantedProgram {
  readonly name: string;
  /** Its first group is the version, in what `--version` prints. */
  readonly versionPattern: RegExp;
  /** A sentence on what to do if it cannot be used. */
  readonly remedy: string;
}

interface FoundProgram {
  readonly file: string;
  /** With `+` and the digest of the file, so that two builds of one version share no answer. */
  readonly version: string;
  /** Whether the file is still the one that was found. */
  isUnchanged(): boolean;
}

const digestOf = (file: string): Digest | undefined => attempt(() => digestBytes(readFileSync(file)));

function faultOf(end: ProgramEnd): string | undefined {
  if (end.how === 'not started') return `could not be started (${end.code})`;
  if (end.how === 'exited') return end.status === 0 ? undefined : `ended with ${end.status}`;
  return end.how === 'too slow' ? 'gave no answer within a second' : 'printed over 64 KiB';
}

/** By name. A failure is not kept, since it may be only that one node ran out of time. */
const foundInRun = () => new Map<string, FoundProgram>();

/** Finds a program once in a run, by a bounded probe. Throws a `Refusal` if it cannot be used. */
export async function discoverProgram({ name, versionPattern, remedy }: WantedProgram, place: Place) {
  const known = place.once(foundInRun);
  if (known.has(name)) return known.get(name)!;
  const missing = (cause: string) => new Refusal('TOOL_MISSING', `${cause}. ${remedy}`);
  const file = findProgram(name, place.folder);
  if (file === undefined) throw missing(`No ${name} is on PATH, outside the repository`);
  const digest = digestOf(file);
  if (digest === undefined) throw missing(`The ${name} on PATH cannot be read, so its digest is unknown`);

  let printed = '';
  const onOutput = (chunk: Buffer) => {
    printed += chunk.toString('latin1');
  };
  const fault = faultOf(await runProgram({ ...PROBE, file, signal: place.signal, onOutput }));
  const version = versionPattern.exec(printed)?.[1];
  if (fault || !version) throw missing(`\`${name} --version\` ${fault ?? 'printed no version that adit knows'}`);
  const found: FoundProgram = { file, version: `${version}+${digest}`, isUnchanged: () => digestOf(file) === digest };
  known.set(name, found);
  return found;
}
