import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { makeScratchFolder } from '../../../../src/sdk/tools.js';
import type { MappedContacts } from '../../types.js';
import { readObjects } from '../blobs/batch.js';
import type { ObjectReader } from '../object-reader.js';
import { malformed } from '../process.js';

/** Text that was pasted from a web page has no-break spaces, which nobody can see. */
const withPlainSpaces = (text: string) => text.replaceAll('\u00a0', ' ');

/** Has git itself apply a commit's `.mailmap` to contacts, each `Name <email>`. Undefined if its blob is missing. */
export async function mapContacts(
  read: ObjectReader,
  commit: string,
  contacts: readonly string[],
  signal: AbortSignal,
): Promise<MappedContacts | undefined> {
  const { stdout } = await read({ args: ['ls-tree', commit, '.mailmap'], signal });
  const blob = /^100\d+ blob (\w+)/.exec(stdout)?.[1];
  if (blob === undefined) return { mapped: contacts, proper: [] };
  let text: string | undefined;
  await readObjects(read, [blob], signal, (_, bytes) => {
    // Git would take a BOM for a part of the first name, and a lone CR for no line end.
    text = bytes && withPlainSpaces(new TextDecoder().decode(bytes)).replace(/\r\n?/g, '\n');
  });
  if (text === undefined) return undefined;

  const scratch = makeScratchFolder('adit-mailmap-');
  const chunks: Buffer[] = [];
  try {
    writeFileSync(join(scratch.path, 'mailmap'), text);
    await read({
      args: ['-c', `mailmap.file=${join(scratch.path, 'mailmap')}`, 'check-mailmap', '--stdin'],
      input: contacts.map((contact) => `${withPlainSpaces(contact)}\n`).join(''),
      signal,
      onOutput: (chunk) => void chunks.push(chunk),
    });
  } finally {
    await scratch.remove();
  }
  const mapped = Buffer.concat(chunks).toString().split('\n').slice(0, -1);
  if (mapped.length !== contacts.length) throw malformed('another number of authors than was asked for');
  const changed = mapped.map((it, index) => (it === withPlainSpaces(contacts[index]!) ? contacts[index]! : it));
  return { mapped: changed, proper: text.match(/^(?!#)[ \t]*[^<\s][^<\n]*<[^>\n]+>/gm) ?? [] };
}
