import { baseName } from '../../src/sdk/index.js';

/** These are so long, and change so often, that comparing them can take half of git's time. */
export const LONG_LOCKFILES = [
  'package-lock.json',
  'pnpm-lock.yaml',
  'yarn.lock',
  'bun.lock',
  'Cargo.lock',
  'go.sum',
  'composer.lock',
  'Gemfile.lock',
  'poetry.lock',
  'uv.lock',
  'Pipfile.lock',
];

export const isLongLockfile = (path: string) => LONG_LOCKFILES.includes(baseName(path));
