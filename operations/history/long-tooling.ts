import { baseName } from '../../src/sdk/index.js';

/** Tools write these, and they are so long that comparing them can take half of git's time. */
export const LONG_TOOLING = [
  ...['package-lock.json', 'pnpm-lock.yaml', 'yarn.lock', 'bun.lock', 'Cargo.lock', 'go.sum', 'composer.lock'],
  ...['Gemfile.lock', 'poetry.lock', 'uv.lock', 'Pipfile.lock', 'CHANGELOG.md'],
];

export const isLongTooling = (path: string) => LONG_TOOLING.includes(baseName(path));
