// Reads the config's triggers, and finds the mistakes that its schema cannot state.
import { configuredValues, readConfig } from '../../catalog/config.js';
import { type Pointer, ValueError, within } from '../../kernel/core/errors.js';
import type { JsonObject } from '../../kernel/core/json.js';
import { suggest } from '../../kernel/core/near-match.js';
import { normalizePath } from '../../kernel/core/paths.js';
import { located } from '../../kernel/core/source.js';
import { EVENT_CLASSES } from '../../kernel/documents/kept/events.js';
import type { CheckedWorkload } from '../../kernel/graph/plan.js';
import { LIMIT_NAMES } from '../../kernel/types/limits.js';
import { isRequired } from '../../kernel/types/operation.js';
import type { Config } from '../../sdk/config.schema.js';
import type { Workspace } from '../workspace.js';

type Written = NonNullable<Config['triggers']>[number];

export interface Trigger {
  readonly id: string;
  readonly classes: readonly string[];
  /** With none, any will do. So it is with `paths`. */
  readonly refs: readonly string[];
  readonly paths: readonly string[];
  readonly requireComplete: boolean;
  readonly workload: CheckedWorkload;
  readonly scenarios: boolean;
  readonly parameters: JsonObject;
  readonly isAboutFiles: boolean;
  readonly limits: Readonly<Record<string, number>>;
  readonly maxTimeMs: number;
}

const USUAL_TIME_MS = 600_000;

export const namesRef = (typed: string, ref: string) =>
  typed === ref || typed === ref.replace(/^refs\/(heads|tags|remotes)\//, '');

/** Whether the parameters name files to ask about instead of a change, as the paths of `impact` do. */
export function asksAboutFiles({ wired }: CheckedWorkload, parameters: JsonObject): boolean {
  return wired.some(({ operation, with: { instead } }) => {
    const files = typeof instead === 'string' && instead.startsWith('$') ? parameters[instead.slice(1)] : instead;
    return operation.contract.id === 'git-pending' && [files ?? []].flat().length > 0;
  });
}

/** Reads each of a key's values, where one may stand without a list. */
function eachOf<T>(trigger: Written, key: 'events' | 'refs' | 'paths', read: (text: string, at: Pointer) => T): T[] {
  const given = trigger[key] ?? [];
  return typeof given === 'string' ? [read(given, [key])] : given.map((text, index) => read(text, [key, index]));
}

function classesNamed(text: string, at: Pointer): string[] {
  const name = text.trim().toLowerCase();
  const found = EVENT_CLASSES.filter((it) => it === name || it.replace(/\..*/, '.*') === name);
  if (found.length > 0) return found;
  throw new ValueError(at, `unknown class of event "${text}"`, suggest(name, EVENT_CLASSES));
}

function checkRef(text: string, at: Pointer): string {
  if (!/[\p{Cc} ~^:?*[\\]|\.\.|@\{|\/\/|^[-/@]$|^[-/]|[./]$|(^|\/)\.|\.lock(\/|$)/u.test(text)) return text;
  throw new ValueError(at, `"${text}" cannot be the name of a ref`, 'Name one branch or tag, such as origin/main.');
}

function prefixOf(text: string, at: Pointer): string {
  const prefix = normalizePath(text.replace(/(^|\/)\*\*$/, ''));
  const hint = "Name a file or a folder from the repository's root, such as src/api.";
  if (prefix.includes('*')) throw new ValueError(at, `"${text}" is a glob, and a trigger takes none`, hint);
  if (prefix.split('/').includes('..')) throw new ValueError(at, `"${text}" leads out of a folder`, hint);
  if (/\\\w/.test(prefix)) throw new ValueError(at, `"${text}" has a \\ between folders`, 'Write / instead.');
  return prefix;
}

function budgetOf({ budget, scenarios }: Written) {
  const { max_time_ms = USUAL_TIME_MS, ...limits } = budget ?? {};
  for (const name of Object.keys(limits)) {
    const at = ['budget', name];
    if (!LIMIT_NAMES.some((it) => it === name))
      throw new ValueError(at, `unknown limit "${name}"`, suggest(name, LIMIT_NAMES));
    if (scenarios) throw new ValueError(at, 'a scenario sets its own limits', 'Keep only max_time_ms.');
  }
  // A timer takes no more.
  return { limits, maxTimeMs: Math.min(max_time_ms, 2 ** 31 - 1) };
}

function parametersOf(written: Written, workload: CheckedWorkload, defaults: JsonObject): JsonObject {
  const given = Object.entries(written.parameters ?? {});
  if (written.scenarios && given.length > 0)
    throw new ValueError(['parameters'], 'a scenario sets its own parameters', 'Remove these, or "scenarios".');
  const values = configuredValues(workload, ['parameters'], given);
  const isSet = (name: string) => Object.hasOwn({ ...defaults, ...values }, name);
  const [lacking] = Object.entries(workload.parameters).find(([name, type]) => isRequired(type) && !isSet(name)) ?? [];
  if (lacking && !written.scenarios)
    throw new ValueError(['workload'], `${written.workload} needs "${lacking}"`, 'Give it under "parameters".');
  return values;
}

function check(written: Written, workload: CheckedWorkload, defaults: JsonObject): Trigger {
  const classes = eachOf(written, 'events', classesNamed).flat();
  const narrowing = (['refs', 'paths'] as const).find((key) => written[key] !== undefined);
  if (narrowing && classes.some((it) => it.startsWith('index.')))
    throw new ValueError([narrowing], `an event of the index has no ${narrowing}`, 'Give it a trigger of its own.');
  const parameters = parametersOf(written, workload, defaults);
  return {
    id: written.id,
    classes,
    refs: eachOf(written, 'refs', checkRef),
    paths: eachOf(written, 'paths', prefixOf),
    requireComplete: written.require_complete === true,
    workload,
    scenarios: written.scenarios === true,
    parameters,
    isAboutFiles: asksAboutFiles(workload, { ...defaults, ...parameters }),
    ...budgetOf(written),
  };
}

/** The workspace is the approved one. */
export async function readTriggers(workspace: Workspace): Promise<Trigger[]> {
  const config = await readConfig(workspace.root);
  const triggers: Trigger[] = [];
  for (const [index, written] of (config?.value.triggers ?? []).entries()) {
    const inTrigger = <T>(work: () => T) => located(config!, () => within(['triggers', index], work));
    const [id, known] = [written.workload.toLowerCase(), workspace.catalog.workloadIds()];
    inTrigger(() => {
      if (triggers.some((it) => it.id === written.id))
        throw new ValueError(['id'], `two triggers have the id "${written.id}"`, 'Rename one.');
      if (!known.includes(id)) throw new ValueError(['workload'], `unknown workload "${id}"`, suggest(id, known));
    });
    const workload = await workspace.catalog.workload(id);
    const defaults = await workspace.defaultsFor(workload);
    triggers.push(inTrigger(() => check(written, workload, defaults)));
  }
  return triggers;
}

export const refsOf = (triggers: readonly Trigger[]) => triggers.flatMap(({ refs }) => refs);
