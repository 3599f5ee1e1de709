import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { readObjects } from '../batch.js';
import type { ObjectReader } from '../object-reader.js';
import { malformed } from '../process.js';

/** Has git itself apply a commit's `.mailmap` to contacts, each `Name <email>`. Undefined if its blob is missing. */
export async function mapContacts(
  read: ObjectReader,
  commit: string,
  contacts: readonly string[],
  signal: AbortSignal,
) {
  const { stdout } = await read({ args: ['ls-tree', commit, '.mailmap'], signal });
  const blob = /^100\d+ blob (\w+)/.exec(stdout)?.[1];
  if (blob === undefined) return contacts;
  let text: string | undefined;
  await readObjects(read, [blob], signal, (_, bytes) => {
    text = bytes?.toString();
  });
  if (text === undefined) return undefined;

  const folder = mkdtempSync(resolve(tmpdir(), 'adit-mailmap-'));
  const chunks: Buffer[] = [];
  try {
    // Git would take a BOM for a part of the first name.
    writeFileSync(join(folder, 'mailmap'), text.replace(/^\ufeff/, ''));
    await read({
      args: ['-c', `mailmap.file=${join(folder, 'mailmap')}`, 'check-mailmap', '--stdin'],
      input: contacts.map((contact) => `${contact}\n`).join(''),
      signal,
      onOutput: (chunk) => void chunks.push(chunk),
    });
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
  const mapped = Buffer.concat(chunks).toString().split('\n').slice(0, -1);
  if (mapped.length !== contacts.length) throw malformed('another number of authors than was asked for');
  return mapped;
}
