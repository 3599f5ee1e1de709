import { devNull } from 'node:os';

/** No translation, no fetch, no replaced or grafted history. */
const GUARDS = {
  LC_ALL: 'C',
  GIT_NO_LAZY_FETCH: '1',
  GIT_ALLOW_PROTOCOL: '',
  GIT_NO_REPLACE_OBJECTS: '1',
  GIT_GRAFT_FILE: `${devNull}/no-grafts`,
  GIT_OPTIONAL_LOCKS: '0',
};

/** These only say where the user's own settings are, `safe.directory` among them, and where to stop looking. */
const KEPT = /^GIT_(CONFIG_(GLOBAL|SYSTEM|NOSYSTEM|COUNT|KEY_\d+|VALUE_\d+)|CEILING_DIRECTORIES)$/;

/** For finding the repository. A hook's `GIT_DIR` would lead to another one. */
export function discoveryEnvironment(): Record<string, string | undefined> {
  const inherited = Object.entries(process.env).filter(([name]) => !name.startsWith('GIT_') || KEPT.test(name));
  return { ...Object.fromEntries(inherited), ...GUARDS };
}

/** For reading objects: no configuration, attributes or variables of the user's or the machine's. */
export function isolatedEnvironment(): Record<string, string | undefined> {
  return {
    PATH: process.env.PATH,
    SYSTEMROOT: process.env.SYSTEMROOT,
    GIT_CONFIG_NOSYSTEM: '1',
    GIT_CONFIG_GLOBAL: '/dev/null',
    GIT_ATTR_NOSYSTEM: '1',
    // Otherwise git makes a system call for every commit that it prints.
    GIT_FLUSH: '0',
    ...GUARDS,
  };
}
