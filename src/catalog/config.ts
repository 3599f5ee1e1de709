import { join } from 'node:path';
import { AditError, type Pointer, ValueError } from '../kernel/core/errors.js';
import { type Json, own } from '../kernel/core/json.js';
import { foldName, lookUp, suggest } from '../kernel/core/near-match.js';
import { located, type Source } from '../kernel/core/source.js';
import type { CheckedWorkload } from '../kernel/graph/plan.js';
import { asNumber, checkValue } from '../kernel/types/values.js';
import type { Config } from '../sdk/config.schema.js';
import type { Catalog } from './catalog.js';
import { checkRules } from './config-rules.js';
import { readOnly, yamlFilesIn } from './yaml/files.js';

export async function readConfig(root: string): Promise<Source<Config> | undefined> {
  const files = yamlFilesIn(join(root, '.adit')).get('config');
  const config = files && (await readOnly<Config>(files, 'config'));
  if (config) located(config, () => checkRules(config.value.rules ?? []));
  return config;
}

/** A default that no workload can use is a typing mistake. The others are read only to tell. */
async function checkUsable(config: Source<Config>, names: readonly string[], catalog: Catalog): Promise<void> {
  const known = new Set<string>();
  const unknown = () => names.find((name) => !known.has(foldName(name)));
  for (const id of catalog.workloadIds()) {
    if (unknown() === undefined) return;
    try {
      for (const name of Object.keys((await catalog.workload(id)).parameters)) known.add(name);
    } catch (error) {
      // The name may belong to this workload, which has a mistake of its own or needs --operations.
      if (error instanceof AditError) return;
      throw error;
    }
  }
  const name = unknown();
  if (name === undefined) return;
  const problem = `no workload has a parameter "${name}"`;
  throw new AditError(`${config.locate(['defaults', name])}: ${problem}`, suggest(name, [...known]));
}

/** What one section of the config gives a workload's parameters. */
export function configuredValues({ parameters, identity }: CheckedWorkload, section: Pointer, given: [string, Json][]) {
  const values: Record<string, Json> = {};
  const taken = new Set<string>();
  for (const [written, value] of given) {
    const at = [...section, written];
    const name = foldName(written);
    const type = lookUp(parameters, name, `parameter of ${identity.id}:`, at);
    if (type.consent)
      throw new ValueError(
        at,
        `"${name}" makes adit run or write something, so no config can set it`,
        'Give it as a flag.',
      );
    if (type.callerOnly)
      throw new ValueError(
        at,
        `a config cannot choose the revision or the change, as "${name}" would`,
        'Remove it, and give it on the command line.',
      );
    if (taken.has(name)) throw new ValueError(at, `"${name}" is given twice`, 'Remove one of them.');
    taken.add(name);
    const isQuotedNumber = typeof value === 'string' && (type.type === 'int' || type.type === 'count_or_all');
    // A key with no value sets nothing.
    if (value !== null) values[name] = checkValue(type, isQuotedNumber ? asNumber(value) : value, at);
  }
  return values;
}

/** The repository's defaults for one workload's parameters. */
export async function configuredDefaults(config: Source<Config>, workload: CheckedWorkload, catalog: Catalog) {
  const { parameters, identity } = workload;
  const values: Record<string, Json> = {};
  const take = (section: Pointer, given: [string, Json][]) =>
    Object.assign(values, configuredValues(workload, section, given));

  const defaults = Object.entries(config.value.defaults ?? {});
  const applies = ([name]: [string, Json]) => own(parameters, foldName(name)) !== undefined;
  await checkUsable(
    config,
    defaults.filter((entry) => !applies(entry)).map(([name]) => name),
    catalog,
  );
  located(config, () => {
    take(['defaults'], defaults.filter(applies));
    for (const [written, section] of Object.entries(config.value.workloads ?? {})) {
      const id = written.toLowerCase();
      const known = catalog.workloadIds();
      if (!known.includes(id))
        throw new ValueError(['workloads', written], `unknown workload "${written}"`, suggest(id, known));
      if (id === identity.id) take(['workloads', written], Object.entries(section ?? {}));
    }
  });
  return values;
}
