// One file marks a place as a store, and gives its format.
import { AditError } from '../kernel/core/errors.js';
import type { Backend } from './backend.js';
import { FOLDERS } from './layout.js';

/** Format 2 may compress its JSON. A store of format 1 is one of format 2 as it stands, and is marked so at the first write. */
export const FORMAT = 2;
export const FORMAT_FILE = 'adit-store.json';

/** NaN if the file is missing or damaged. */
export function formatIn(file: Uint8Array | undefined): number {
  return Number(/"format"\s*:\s*(\d+)/.exec(Buffer.from(file ?? []).toString())?.[1]);
}

export function writeFormat(backend: Backend): Promise<void> {
  return backend.write(FORMAT_FILE, Buffer.from(`{"format":${FORMAT},"schema":"adit.store.v1"}\n`), 'synced');
}

/** Ask this after any listing, since another process may be making the store right now. */
async function hasFormatFile(backend: Backend): Promise<boolean> {
  return (await backend.stat(FORMAT_FILE)) !== undefined;
}

/** Once the place is a store, `gc` would take such a file for one of adit's own. */
async function refuseLookalikes(backend: Backend): Promise<void> {
  const present = await backend.list('');
  for (const [folder, pattern] of Object.entries(FOLDERS)) {
    // The format file itself starts as a draft.
    if (folder === 'tmp' || !present.includes(folder)) continue;
    const name = (await backend.list(folder)).sort().find((it) => pattern.test(it));
    if (name === undefined || (await hasFormatFile(backend))) continue;
    throw new AditError(
      `${backend.location} is no store of adit's, and holds ${folder}/${name}`,
      'Give --store a new or empty folder.',
    );
  }
}

/** Whether the place is marked as a store already. It throws if the place may not be used as one. */
export async function checkFormat(backend: Backend): Promise<boolean> {
  const format = formatIn(await backend.read(FORMAT_FILE));
  if (format === FORMAT) return true;
  if (format > FORMAT) {
    throw new AditError(
      `the store at ${backend.location} has format ${format}, and this adit reads format ${FORMAT}`,
      'Upgrade adit, or name another folder with --store.',
    );
  }
  await refuseLookalikes(backend);
  return false;
}

/** A place that is empty, or holds only the drafts of a store that is being made, has nothing to lose. */
export async function refuseToSweepOtherPlaces(backend: Backend): Promise<void> {
  if (await checkFormat(backend)) return;
  const hasOnlyTmp = (await backend.list('')).every((name) => name === 'tmp');
  const hasOnlyDrafts = (await backend.list('tmp')).every((name) => FOLDERS.tmp.test(name));
  if ((hasOnlyTmp && hasOnlyDrafts) || (await hasFormatFile(backend))) return;
  throw new AditError(
    `${backend.location} is no store of adit's, so nothing is removed`,
    'Check --store and ADIT_STORE.',
  );
}
