import { type Digest, hexOf } from '../kernel/core/digest.js';
import type { RunLog } from '../kernel/documents/run.js';
import { DRAFT_NAME } from '../platform/durable.js';

const HEX_NAME = /^[0-9a-f]{64}$/;

/** Each folder of a store, and the names of adit's own files in it. A file of any other name is never touched. */
export const FOLDERS = {
  actions: HEX_NAME,
  blobs: HEX_NAME,
  documents: HEX_NAME,
  frozen: HEX_NAME,
  jobs: HEX_NAME,
  kept: HEX_NAME,
  latest: HEX_NAME,
  logs: /^\d+(-part)?-[0-9a-f]{64}$/,
  memo: HEX_NAME,
  pointers: HEX_NAME,
  qualifications: /^[a-z0-9-]+\.[0-9a-f]{64}$/,
  runs: HEX_NAME,
  tmp: DRAFT_NAME,
  trash: HEX_NAME,
  workers: HEX_NAME,
} as const;

export type Folder = keyof typeof FOLDERS;

export const fileOf = (folder: Folder, id: Digest) => `${folder}/${hexOf(id)}`;

/** The time comes first, so that logs sort by it. */
export const logFile = (log: RunLog) =>
  `logs/${log.finished_at.replace(/\D/g, '')}${log.is_part ? '-part' : ''}-${hexOf(log.run_id)}`;

/** The name says so, since there can be ten thousand of these for each log that a user looks for. */
export const isLogOfPart = (name: string) => name.includes('-part-');

/** The hex digits of the run that a log's name ends in. */
export const runOfLog = (name: string) => name.slice(-64);

/** The hex names that start with the digits of an id, as someone typed them. */
export function startingWith(typed: string, names: readonly string[]): string[] {
  const digits = typed.toLowerCase().replace(/^blake3:/, '');
  return digits === '' ? [] : names.filter((name) => name.startsWith(digits));
}
