// For imports that name files by a pattern.
import { AditError, globMatcher } from '../../../src/sdk/index.js';
import { type Resolution, unresolved } from './resolver.js';

/** Keeps the rows in proportion to the code. */
const MOST_MATCHES = 2_000;

/** Undefined if one of a repository's globs is too long or too costly to match. */
export function matcherOf(globs: readonly string[]): ((path: string) => boolean) | undefined {
  try {
    return globMatcher(globs);
  } catch (error) {
    if (error instanceof AditError) return undefined;
    throw error;
  }
}

export const escapedGlob = (text: string) => text.replace(/[*?[\]{}\\]/g, '\\$&');

export const MAY_BE = 'it is computed at run time, and may be this file';
export const UNREADABLE_PATTERN = unresolved('its pattern is too complex to match');

/** A row for each file that a pattern matches. `why` tells such a row from one that names its file. */
export function eachOf(files: readonly string[], why = 'its pattern matches this file'): Resolution[] {
  if (files.length > MOST_MATCHES) return [unresolved('its pattern matches more than 2,000 files')];
  return files.map((target) => ({ resolution: 'resolved', target, why }));
}
