import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { AditError, systemCode } from '../../kernel/core/errors.js';
import { compareUtf8 } from '../../kernel/core/order.js';
import type { Source } from '../../kernel/core/source.js';
import { refuseEscapingRead } from '../../platform/links.js';
import type { FileKind } from './read.js';

const MAX_ENTRIES = 1_000;

/** A folder's entries, less hidden ones. A folder that is not there has none. */
export function entriesOf(folder: string): string[] {
  refuseEscapingRead(folder);
  try {
    const names = readdirSync(folder).filter((name) => !name.startsWith('.'));
    if (names.length <= MAX_ENTRIES) return names.sort(compareUtf8);
    throw new AditError(`${folder} holds more than the limit of 1,000 entries`, 'Split it up.');
  } catch (error) {
    const code = systemCode(error);
    if (code === 'ENOENT' || code === 'ENOTDIR') return [];
    throw code ? new AditError(`${folder} cannot be read (${code})`, 'Check its permissions.') : error;
  }
}

/** The YAML files in a folder, by name in lower case and without `.yaml` or `.yml`. Two may share a name. */
export function yamlFilesIn(folder: string): Map<string, string[]> {
  const files = new Map<string, string[]>();
  for (const entry of entriesOf(folder)) {
    const name = /^(.+)\.ya?ml$/i.exec(entry)?.[1]?.toLowerCase();
    if (name !== undefined) files.set(name, [...(files.get(name) ?? []), join(folder, entry)]);
  }
  return files;
}

/** Reads the one file of a name. The parser loads only now, since most runs read no YAML. */
export async function readOnly<T>([path, twin]: readonly string[], kind: FileKind): Promise<Source<T>> {
  if (twin) throw new AditError(`${path} and ${twin} have the same name`, 'Rename or remove one.');
  refuseEscapingRead(path!);
  return (await import('./read.js')).readYaml<T>(path!, kind);
}
