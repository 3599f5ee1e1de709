import { delimiter, dirname, isAbsolute, join } from 'node:path';
import { toRooted } from '../../../src/sdk/tools.js';
import { asBytes, asText } from './names.js';
import { isCondaEnvironment } from './packages.js';
import type { Relocator } from './relocate.js';

const PYTHON_PROJECT = /(^|\/)(pyproject\.toml|setup\.py|setup\.cfg)$/;
const MOST_PROJECTS = 200;

const DROPPED = [
  // A git hook's, which name the caller's repository.
  /^GIT_(DIR|WORK_TREE|INDEX_FILE|COMMON_DIR|OBJECT_DIRECTORY|ALTERNATE_OBJECT_DIRECTORIES|PREFIX|QUARANTINE_PATH)$/,
  // Those of the script or test that started adit.
  /^(INIT_CWD|OLDPWD|NODE_TEST_CONTEXT|npm_(package_.*|lifecycle_.*|config_local_prefix))$/,
  // Folders that builds share. Without them, a build writes into the copy.
  /^(CARGO_(BUILD_)?(TARGET|BUILD)_DIR|PYTHONPYCACHEPREFIX)$/,
];

/** A package that is installed as a hard link is one file with the tool's cache, and with the caller's own install. */
const NO_HARD_LINKS = {
  UV_LINK_MODE: 'copy',
  npm_config_package_import_method: 'clone-or-copy',
  pnpm_config_package_import_method: 'clone-or-copy',
};

/** Windows takes `Path` for `PATH`, and an object does not. */
const plainName = (name: string) => (process.platform === 'win32' ? name.toUpperCase() : name);

function inherited(relocator: Relocator): NodeJS.ProcessEnv {
  const relocated = (value: string) => {
    const parts = asBytes(value).split(delimiter);
    return asText(relocator.text(parts.map((it) => (isAbsolute(it) ? relocator.path(it) : it)).join(delimiter)));
  };
  return Object.fromEntries(
    Object.entries(process.env)
      .filter(([name]) => !DROPPED.some((pattern) => pattern.test(name)))
      .map(([name, value = '']) => [plainName(name), relocated(value)]),
  );
}

/** The variables of a command that runs in `folder`, the repository's copy. */
export function environmentFor(
  folder: string,
  temporary: string,
  corpus: readonly string[],
  relocator: Relocator,
): NodeJS.ProcessEnv {
  const env = inherited(relocator);
  const before = (first: readonly string[], name: string) => [...first, env[name] || []].flat().join(delimiter);
  const projects = corpus.filter((path) => PYTHON_PROJECT.test(path)).slice(0, MOST_PROJECTS);
  const pythonFolders = [...new Set(['.', ...projects.map(dirname)])].map((it) => join(folder, it));
  const hasCondaCopy = env.CONDA_PREFIX && isCondaEnvironment(toRooted(asBytes(env.CONDA_PREFIX)));
  return {
    ...env,
    ...Object.fromEntries(Object.entries(NO_HARD_LINKS).map(([name, value]) => [plainName(name), value])),
    PWD: folder,
    TMPDIR: temporary,
    TEMP: temporary,
    TMP: temporary,
    PATH: before([join(folder, 'node_modules/.bin')], 'PATH'),
    GIT_CEILING_DIRECTORIES: dirname(folder),
    // The machine's own Python is not copied. Its editable installs lead to the original, and pip must not change it.
    PYTHONPATH: before(
      pythonFolders.flatMap((it) => [it, join(it, 'src')]),
      'PYTHONPATH',
    ),
    ...(hasCondaCopy ? {} : { PIP_REQUIRE_VIRTUALENV: '1' }),
    // A cached module of the same size and second would hide a mutant.
    PYTHONDONTWRITEBYTECODE: '1',
  };
}
