// What C and C++ share.
import type { Ecosystem } from '../language.js';
import { ANY_BUILD_FILE } from './builds/files.js';

export const cFamily: Ecosystem = {
  name: 'c',
  manifests: ANY_BUILD_FILE,
  separator: '/',
  globalName: ({ name, form }) => (form === 'macro' || /^[./:]/.test(name) ? undefined : name),
  loadResolver: async () => (await import('./resolve.js')).makeResolver,
};
