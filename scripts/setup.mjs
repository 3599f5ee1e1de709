// Makes a fresh clone ready: installs if the lockfile is newer than the install, then builds. It imports no package,
// and keeps stdout for the command that follows it.
import { spawnSync } from 'node:child_process';
import { statSync } from 'node:fs';

/** @param {string} file */
const modified = (file) => statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0;

/** @param {string[]} args */
function node(...args) {
  const { status } = spawnSync(process.execPath, args, { stdio: ['ignore', 2, 2] });
  if (status !== 0) process.exit(status ?? 1);
}

const installed = modified('node_modules/typescript/package.json') && modified('node_modules/.package-lock.json');
if (installed < modified('package-lock.json')) {
  node(process.env.npm_execpath ?? '', 'ci', '--include=dev', '--ignore-scripts', '--no-audit', '--no-fund');
}
node('scripts/build.mjs');
