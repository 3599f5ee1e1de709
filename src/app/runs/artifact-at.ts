import type { RunDocument } from '../../kernel/documents/run.js';
import { artifactIdAt } from '../../kernel/documents/run.js';
import type { Artifact } from '../../kernel/frames/artifact.js';

interface RunWithArtifacts {
  readonly run: RunDocument;
  readonly artifacts: readonly Artifact[];
}

/** What a node gave at a port. Undefined if the run has no such node, or the node gave no answer. */
export function artifactAt({ run, artifacts }: RunWithArtifacts, node: string, port: string): Artifact | undefined {
  const id = artifactIdAt(run, node, port);
  return artifacts.find(({ info }) => info.artifact_id === id);
}
