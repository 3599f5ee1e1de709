import { spawnSync } from 'node:child_process';
import { symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { folder } from './rig.js';

const which = (name) => spawnSync('sh', ['-c', `command -v ${name}`], { encoding: 'utf8' }).stdout.trim();

/** The real program, or the empty text. */
export const RG = which('rg');

/** A folder for PATH that has git, and no rg. */
export function binWithoutRg() {
  const bin = folder();
  for (const name of ['git', 'sleep', 'yes', 'cat']) symlinkSync(which(name), join(bin, name));
  return bin;
}

export function writeRg(bin, search, version = 'echo ripgrep 14.0.0') {
  const script = `#!/bin/sh\nHERE='${bin}'\nif [ "$1" = --version ]; then ${version}; exit; fi\n${search}\n`;
  writeFileSync(join(bin, 'rg'), script, { mode: 0o755 });
}
