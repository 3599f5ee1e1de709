import { readConfig } from '../../catalog/config.js';
import { AditError } from '../../kernel/core/errors.js';
import { type JsonObject, own } from '../../kernel/core/json.js';
import { holds } from '../../kernel/documents/sentences.js';
import { consentIn } from '../../kernel/graph/consent.js';
import { type CheckedWorkload, planRun, repositoryParameters } from '../../kernel/graph/plan.js';
import type { Workspace } from '../workspace.js';
import { commandOf, scopeOf } from './counted-runs.js';

/** The runs by which a workload looks for work unasked, the plain one last. None if it needs an argument. */
export async function firstRuns(workspace: Workspace, workload: CheckedWorkload) {
  const { also_with, when_config } = workload.source.value.refresh ?? {};
  if (repositoryParameters(workload).length > 0) return [];
  if (when_config && !holds((await readConfig(workspace.root))?.value, when_config)) return [];
  const configured = await workspace.defaultsFor(workload);
  // A workload's file is the repository's, and so can give only what the config could.
  const isAllowed = (name: string) => {
    const { callerOnly, anywhere } = own(workload.parameters, name)!;
    return !callerOnly && !anywhere && !Object.hasOwn(configured, name);
  };
  const hasSecond = also_with && Object.keys(also_with).every(isAllowed) && !consentIn(workload.parameters, also_with);
  const asked: JsonObject[] = hasSecond ? [also_with, {}] : [{}];
  return asked.flatMap((given) => {
    try {
      const plan = planRun(workload, { ...configured, ...given }, {});
      if (consentIn(workload.parameters, plan.parameters)) return [];
      return {
        given,
        scope: scopeOf(workload, plan),
        command: commandOf(workload, plan.parameters, Object.keys(given)),
      };
    } catch (error) {
      if (error instanceof AditError) return [];
      throw error;
    }
  });
}
