// What C and C++ share.
import type { Ecosystem } from '../language.js';
import { ANY_BUILD_FILE } from './builds/files.js';

/** Who includes `a.h` uses the `a.c` beside it. For `include/lib/a.h`, that may lie in `src` or `src/lib`. */
function implementationsOf(header: string): string[] {
  const stem = /^(.*)\.h(?:h|pp|xx)?$/s.exec(header)?.[1];
  if (stem === undefined) return [];
  const stems = [stem, stem.replace(/(^|\/)include\//, '$1src/'), stem.replace(/(^|\/)include\/[^/]+\//, '$1src/')];
  return [...new Set(stems)].flatMap((it) => ['c', 'cc', 'cpp', 'cxx'].map((extension) => `${it}.${extension}`));
}

export const cFamily: Ecosystem = {
  name: 'c',
  manifests: ANY_BUILD_FILE,
  separator: '/',
  globalName: ({ name, form }) => (form === 'macro' || /^[./:]/.test(name) ? undefined : name),
  alsoLoads: ({ target }) => implementationsOf(target),
  loadResolver: async () => (await import('./resolve.js')).makeResolver,
};
