import { cpSync, symlinkSync } from 'node:fs';
import { basename, join } from 'node:path';
import { folder, ROOT } from './rig.js';

export function copyOfSources() {
  const copy = folder();
  for (const name of ['src', 'lib', 'operations', 'scripts', 'schemas', 'workloads', 'package.json', 'tsconfig.json']) {
    cpSync(join(ROOT, name), join(copy, name), { recursive: true });
  }
  cpSync(join(ROOT, 'cluster'), join(copy, 'cluster'), {
    recursive: true,
    filter: (path) => basename(path) !== 'node_modules',
  });
  symlinkSync(join(ROOT, 'node_modules'), join(copy, 'node_modules'));
  return copy;
}
