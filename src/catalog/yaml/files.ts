import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { AditError, systemCode } from '../../kernel/core/errors.js';
import { compareUtf8, sortedUnique } from '../../kernel/core/order.js';
import type { Source } from '../../kernel/core/source.js';
import { refuseEscapingRead } from '../../platform/links.js';
import { inside } from '../../platform/paths.js';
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
export function yamlFilesIn(folder: string, list = entriesOf): Map<string, string[]> {
  const files = new Map<string, string[]>();
  for (const entry of list(folder)) {
    const name = /^(.+)\.ya?ml$/i.exec(entry)?.[1]?.toLowerCase();
    if (name !== undefined) files.set(name, [...(files.get(name) ?? []), join(folder, entry)]);
  }
  return files;
}

/** Reads the one file of a name. The parser loads only now, since most runs read no YAML. */
export async function readOnly<T>(
  [path, twin]: readonly string[],
  kind: FileKind,
  files = ON_DISK,
): Promise<Source<T>> {
  if (twin) throw new AditError(`${path} and ${twin} have the same name`, 'Rename or remove one.');
  const bytes = await files.frozen(path!);
  if (!bytes) refuseEscapingRead(path!);
  return (await import('./read.js')).readYaml<T>(path!, kind, bytes);
}

/** Where a catalog's files come from. */
export interface CatalogFiles {
  entries(folder: string): string[];
  /** Undefined for a file that is read from the disk. */
  frozen(path: string): Promise<Uint8Array | undefined>;
}

export const ON_DISK: CatalogFiles = { entries: entriesOf, frozen: async () => undefined };

/** These files, by their paths from `root`, in place of what lies there. */
export function frozenAt(
  root: string,
  paths: readonly string[],
  read: (path: string) => Promise<Uint8Array>,
): CatalogFiles {
  const byPlace = new Map(paths.map((path) => [join(root, path), path]));
  return {
    entries(folder) {
      if (inside(root, folder) === undefined) return entriesOf(folder);
      const names = [...byPlace.keys()].flatMap((place) => inside(folder, place)?.split('/')[0] || []);
      return sortedUnique(names);
    },
    frozen: async (place) => (byPlace.has(place) ? read(byPlace.get(place)!) : undefined),
  };
}
