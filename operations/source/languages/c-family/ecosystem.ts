// What C and C++ share.
import type { Ecosystem } from '../language.js';

export const cFamily: Ecosystem = {
  name: 'c',
  separator: '/',
  globalName: ({ name, form }) => (form === 'macro' || /^[./]/.test(name) ? undefined : name),
  loadResolver: async () => (await import('./resolve.js')).makeResolver,
};
