import type { Catalog } from '../../catalog/catalog.js';
import type { OpenedRun } from '../../evidence/audit/verify.js';
import { unlessInvalid } from '../../kernel/core/errors.js';
import { mapValues } from '../../kernel/core/json.js';
import { type RunNode, splitPort } from '../../kernel/documents/run.js';
import { type AnsweredNode, findCuts } from '../../kernel/runtime/cuts.js';

/**
 * A stored run, to be shown. One from release 0.1.0 does not list its cuts, so they are read from its receipts. Its id
 * does not cover them: never export or print this document in place of the stored one.
 */
export async function withCuts<T extends OpenedRun>(catalog: Catalog, opened: T): Promise<T> {
  const { run, artifacts } = opened;
  if (run.cuts) return opened;
  const workload = await unlessInvalid(catalog.workload(run.workload.id));
  const byId = new Map(artifacts.map((artifact) => [artifact.info.artifact_id, artifact]));
  const answered = ({ id, operation, inputs, outputs = {} }: RunNode): AnsweredNode => ({
    id,
    inputs: mapValues(inputs, (source) => {
      const [node, port] = splitPort(source);
      return { node, port };
    }),
    with: workload?.nodes.find((node) => node.id === id)?.with ?? {},
    cuts: catalog.findOperation(operation)?.contract.cuts,
    artifacts: mapValues(outputs, (artifact) => byId.get(artifact)!),
  });
  const cuts = await findCuts(run.nodes.map(answered), workload?.parameters ?? {}, run.output_ports);
  return { ...opened, run: { ...run, cuts } };
}
