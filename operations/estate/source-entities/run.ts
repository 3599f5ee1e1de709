import type { RowOf, Run } from '../../../src/sdk/index.js';
import { ecosystemOf } from '../../source/index.js';
import type { ENTITIES } from '../relations.js';
import type contract from './contract.js';

/** Such a name means something only where it stands. */
const RELATIVE = /^([./#]|(crate|self|super)(::|$))/;

export const run: Run<typeof contract> = ({ inputs: { parsed, facts, imports, packages } }) => {
  const entities = new Map<string, RowOf<typeof ENTITIES>>();
  const add = (
    type: string,
    name: string,
    path: string,
    ecosystem: string = ecosystemOf(path) ?? 'other',
    local = false,
  ) => entities.set([type, name, ecosystem, path].join('\0'), { type, name, ecosystem, path, local });
  for (const { path } of parsed.rows()) add('file', path, path);
  for (const { name, path, ecosystem, sample } of packages.rows()) if (!sample) add('package', name, path, ecosystem);
  const notNames = new Set<string>();
  for (const { kind, name, path, form, start_byte } of facts.rows()) {
    if (kind === 'class') add('class', name, path);
    if (form === 'computed' || form === 'mod' || form === 'file') notNames.add(`${start_byte} ${path}`);
  }
  for (const { name, path, ecosystem, resolution, target_package, why, start_byte } of imports.rows()) {
    const isBuiltIn = resolution === 'external' && why !== null;
    if (isBuiltIn || RELATIVE.test(name) || notNames.has(`${start_byte} ${path}`)) continue;
    add(
      'import',
      name.replace(/^_root_\./, ''),
      path,
      ecosystem,
      resolution === 'resolved' || resolution === 'ambiguous' || target_package !== null,
    );
  }
  return { outputs: { entities: [...entities.values()] } };
};
