// Where package managers put what they install.
import { readFileSync } from 'node:fs';
import { delimiter, isAbsolute, resolve } from 'node:path';
import { basename, dirname } from 'node:path/posix';
import { fileURLToPath } from 'node:url';
import { toRooted } from '../../../src/sdk/tools.js';
import { asBytes, exists, onDisk } from './names.js';

/** Each such folder counts only if one of these files is beside it. */
const VENDORED = new Map([
  ['vendor', ['go.mod', 'composer.json', 'Gemfile', 'Cargo.toml']],
  ['Pods', ['Podfile']],
]);
/** Caches, which tools rebuild by themselves. */
const CACHES = /^(target|__pycache__|coverage|\.(cache|gradle|next|nox|tox|turbo|vite|vite-temp|vitest|\w+_cache))$/;

export const isCacheName = (name: string) => CACHES.test(name);

const isVirtualEnvironment = (folder: string) => exists(folder, 'pyvenv.cfg');
/** Conda's base is an installation that holds all the others, and no project's environment. */
export const isCondaEnvironment = (folder: string) => exists(folder, 'conda-meta') && !exists(folder, 'condabin');
const isPythonEnvironment = (folder: string) => isVirtualEnvironment(folder) || isCondaEnvironment(folder);

export function holdsPackages(folder: string): boolean {
  const name = basename(folder);
  const isVendored = VENDORED.get(name)?.some((file) => exists(dirname(folder), file));
  return name === 'node_modules' || isVendored || isPythonEnvironment(folder);
}

const isEnvironmentScript = (path: string) =>
  basename(dirname(path)) === 'bin' && isVirtualEnvironment(dirname(dirname(path)));

/** Python finds its own libraries from where it is installed, so a copy of it would not start. */
export const isInterpreter = (link: string) =>
  /^(python|pypy|graalpy)[\d.]*t?$/.test(basename(link)) && isEnvironmentScript(link);

/** The folders of packages that the caller's variables name. */
export function packagesInUse(env: NodeJS.ProcessEnv): string[] {
  const listed = (name: string) =>
    asBytes(env[name] ?? '')
      .split(delimiter)
      .filter(isAbsolute)
      .map((path) => toRooted(resolve(path)));
  return [
    ...['VIRTUAL_ENV', 'UV_PROJECT_ENVIRONMENT', 'PYTHONPATH', 'NODE_PATH', 'BUNDLE_PATH'].flatMap(listed),
    ...listed('CONDA_PREFIX').filter(isCondaEnvironment),
    ...listed('PATH').map(dirname).filter(isVirtualEnvironment),
  ];
}

function editableProject(directUrl: string): string[] {
  try {
    const { url, dir_info } = JSON.parse(directUrl);
    return dir_info.editable ? [toRooted(asBytes(fileURLToPath(url)))] : [];
  } catch {
    // It describes a download, or Python could not read it either.
    return [];
  }
}

/** The folders from which a file of a Python environment makes it load code. They act as links, so they are copied too. */
export function foldersNamedBy(file: string): string[] {
  const lines = () => readFileSync(onDisk(file), 'latin1').split(/\r?\n/);
  if (/\/site-packages\/[^/]+\.(pth|egg-link)$/.test(file))
    return lines()
      .filter(isAbsolute)
      .map((it) => toRooted(it))
      .filter((it) => exists(it));
  if (file.endsWith('.dist-info/direct_url.json')) return editableProject(readFileSync(onDisk(file), 'utf8'));
  // An environment that was itself copied from elsewhere still runs its scripts there.
  if (basename(file) === 'activate' && isEnvironmentScript(file))
    return lines()
      .flatMap((line) => /^\s*(?:export )?VIRTUAL_ENV=["']?(\/[^"']+)/.exec(line)?.[1] ?? [])
      .filter(isVirtualEnvironment);
  return [];
}
