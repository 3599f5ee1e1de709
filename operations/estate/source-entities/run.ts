import type { RowOf, Run } from '../../../src/sdk/index.js';
import { ecosystemNamed, languageOf } from '../../source/index.js';
import type { ENTITIES } from '../relations.js';
import type contract from './contract.js';

type Entity = RowOf<typeof ENTITIES>;

const ecosystemOf = (path: string) => languageOf(path)?.ecosystem.name ?? 'other';

const keyOf = ({ path, start_byte, name }: { path: string; start_byte: number; name: string }) =>
  [path, start_byte, name].join('\0');

export const run: Run<typeof contract> = ({ inputs: { parsed, facts, imports, packages } }) => {
  const entities = new Map<string, Entity>();
  const add = (type: string, name: string, path: string, ecosystem = ecosystemOf(path), local = false) =>
    entities.set([type, name, ecosystem, path].join('\0'), { type, name, ecosystem, path, local });

  for (const { path } of parsed.rows()) add('file', path, path);
  for (const { name, path, ecosystem, sample } of packages.rows()) if (!sample) add('package', name, path, ecosystem);
  const forms = new Map<string, string>();
  for (const fact of facts.rows()) {
    if (fact.kind === 'class') add('class', fact.name, fact.path);
    if (fact.form !== 'plain') forms.set(keyOf(fact), fact.form);
  }
  for (const row of imports.rows()) {
    const { path, ecosystem, resolution, target_package, why } = row;
    const form = forms.get(keyOf(row)) ?? 'plain';
    const isBuiltIn = resolution === 'external' && why !== null;
    if (isBuiltIn || form === 'computed') continue;
    const globalName = ecosystemNamed(ecosystem)?.globalName;
    const name = globalName ? globalName({ name: row.name, form }) : row.name;
    const isLocal = resolution === 'resolved' || resolution === 'ambiguous' || target_package !== null;
    if (name !== undefined) add('import', name, path, ecosystem, isLocal);
  }
  return { outputs: { entities: [...entities.values()] } };
};
