import { DRAFT_NAME } from '../platform/durable.js';

export const FORMAT = 1;
export const FORMAT_FILE = 'adit-store.json';

export const HEX_NAME = /^[0-9a-f]{64}$/;
/** The time of an execution, which orders the names, and its run. */
export const LOG_NAME = /^\d+-([0-9a-f]{64})$/;

/** Each folder of a store, and the names of adit's own files in it. A file of any other name is never touched. */
export const FOLDERS = {
  actions: HEX_NAME,
  blobs: HEX_NAME,
  documents: HEX_NAME,
  latest: HEX_NAME,
  logs: LOG_NAME,
  memo: HEX_NAME,
  qualifications: /^[a-z0-9-]+\.[0-9a-f]{64}$/,
  runs: HEX_NAME,
  tmp: DRAFT_NAME,
  trash: HEX_NAME,
} as const;

export type Folder = keyof typeof FOLDERS;
