import { append } from '../../../src/sdk/index.js';
import type { Contact } from './contact.js';
import type { Name } from './names.js';

/** One way in which someone signs their work. */
export interface Alias {
  /** As the commits have it. */
  readonly written: Contact;
  /** As the `.mailmap` has it. The rules read this one. */
  readonly mapped: Contact;
  readonly commits: number;
  /** The person, if the `.mailmap` or the config names one. */
  readonly stated?: { readonly person: string; readonly by: 'mailmap' | 'config' };
}

export interface ReadAlias extends Alias {
  readonly name: Name;
  /** The key of its address; undefined for a placeholder. */
  readonly address: string | undefined;
}

export const commitsOf = (aliases: readonly Alias[]) => aliases.reduce((sum, { commits }) => sum + commits, 0);

/** The items under each of their keys, in the order given. */
export function groupedBy<T, K>(items: readonly T[], keysOf: (item: T) => readonly (K | undefined)[]): Map<K, T[]> {
  const groups = new Map<K, T[]>();
  for (const item of items) for (const key of keysOf(item)) if (key !== undefined) append(groups, key, item);
  return groups;
}
