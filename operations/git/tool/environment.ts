// Git takes `/dev/null` on Windows too, and cannot open that system's own name for it.

/** No translation, no fetch, no replaced or grafted history. */
const GUARDS = {
  LC_ALL: 'C',
  GIT_NO_LAZY_FETCH: '1',
  GIT_ALLOW_PROTOCOL: '',
  GIT_NO_REPLACE_OBJECTS: '1',
  GIT_GRAFT_FILE: '/dev/null/no-grafts',
  GIT_OPTIONAL_LOCKS: '0',
};

/** These only say where the user's own settings are, `safe.directory` among them, and where to stop looking. */
const KEPT = /^GIT_(CONFIG_(GLOBAL|SYSTEM|NOSYSTEM|COUNT|KEY_\d+|VALUE_\d+)|CEILING_DIRECTORIES)$/;

/** For finding the repository. A hook's `GIT_DIR` would lead to another one. */
export function discoveryEnvironment(
  settings: Readonly<Record<string, string>> = {},
): Record<string, string | undefined> {
  const inherited = Object.entries(process.env).filter(([name]) => !name.startsWith('GIT_') || KEPT.test(name));
  // Unlike `-c`, these can carry a key that holds `=`.
  const first = Number(process.env.GIT_CONFIG_COUNT) || 0;
  const added = Object.entries(settings).flatMap(([key, value], index) => [
    [`GIT_CONFIG_KEY_${first + index}`, key],
    [`GIT_CONFIG_VALUE_${first + index}`, value],
    ['GIT_CONFIG_COUNT', String(first + index + 1)],
  ]);
  return { ...Object.fromEntries([...inherited, ...added]), ...GUARDS };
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
    // Otherwise glibc gives each large blob's memory back to the system, which takes a fifth of a diff's time.
    MALLOC_MMAP_THRESHOLD_: String(2 ** 25),
    MALLOC_TRIM_THRESHOLD_: String(2 ** 26),
    ...GUARDS,
  };
}
