import type { Catalog } from '../../catalog/catalog.js';
import { overMany } from '../../catalog/over-many.js';
import { AditError } from '../../kernel/core/errors.js';
import { own } from '../../kernel/core/json.js';
import { suggest } from '../../kernel/core/near-match.js';
import { viewsFor } from '../../kernel/documents/workload.js';
import { type CheckedWorkload, repositoryParameters } from '../../kernel/graph/plan.js';
import type { RunRequest } from '../api.js';

/** Over many repositories, these always come with the output that was asked for. */
const ALWAYS = ['repositories', 'tally'];

/** Those that a reader gets by default: the one that people are shown, and the primary one. */
function usualOutputs({ source, outputs }: CheckedWorkload, parameters: Readonly<Record<string, unknown>>): string[] {
  const primary = Object.keys(outputs)[0]!;
  return [...new Set([viewsFor(source.value.views, parameters)?.show ?? primary, primary])];
}

/** The workload that `across` names, if it applies. With no `when`, it does unless it lacks the output that is asked for. */
function standIn(catalog: Catalog, { source }: CheckedWorkload, { select, parameters }: RunRequest) {
  const { across } = source.value;
  if (!across) return undefined;
  const open = () => catalog.builtIn(across.workload, ['across', 'workload']);
  const applies = across.when
    ? Object.entries(across.when).some(([name, values]) => values.includes(String(own(parameters, name)).toLowerCase()))
    : select === undefined || Object.hasOwn(open().outputs, select);
  return applies ? open() : undefined;
}

/** The workload that answers a request with `each`, and its parameters. */
export function forMany(catalog: Catalog, asked: CheckedWorkload, { each, select, parameters = {} }: RunRequest) {
  const workload = standIn(catalog, asked, { select, parameters }) ?? asked;
  const [over] = repositoryParameters(workload);
  if (over !== undefined) {
    const foreign = Object.keys(parameters).find(
      (name) => parameters[name] !== undefined && !(name in workload.parameters),
    );
    if (foreign) throw new AditError(`"${foreign}" does not apply across repositories`, 'Leave it out.');
    return { workload, parameters: { ...parameters, [over]: [own(parameters, over) ?? [], each].flat() } };
  }
  const isOwn = select !== undefined && !ALWAYS.includes(select);
  if (isOwn && !Object.hasOwn(workload.outputs, select))
    throw new AditError(
      `--select: there is no output "${select}"`,
      suggest(select, [...Object.keys(workload.outputs), ...ALWAYS]),
    );
  const outputs = isOwn ? [select] : usualOutputs(workload, parameters);
  return { workload: overMany(workload, outputs), parameters: { ...parameters, each } };
}

/** The workload that made a run with `--each`, from the names of that run's outputs. */
export const overManyAgain = (inner: CheckedWorkload, outputs: readonly string[]) =>
  overMany(
    inner,
    outputs.filter((name) => !ALWAYS.includes(name)),
  );
