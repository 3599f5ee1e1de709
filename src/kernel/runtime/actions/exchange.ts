import type { Digest } from '../../core/digest.js';
import type { Artifact } from '../../frames/artifact.js';
import type { ArtifactInfo } from '../../types/artifact.js';
import type { ArtifactExchange } from './action.js';

/** The artifacts of one action, in memory. One that was decoded stays so. */
export class HeldArtifacts implements ArtifactExchange {
  readonly #held: Map<Digest, Artifact>;

  constructor(artifacts: readonly Artifact[]) {
    this.#held = new Map(artifacts.map((artifact) => [artifact.info.artifact_id, artifact]));
  }

  async get({ artifact_id }: ArtifactInfo): Promise<Artifact> {
    const artifact = this.#held.get(artifact_id);
    if (!artifact) throw new RangeError(`the artifact ${artifact_id} was named, and not handed over`);
    return artifact;
  }

  async put(artifact: Artifact): Promise<void> {
    this.#held.set(artifact.info.artifact_id, artifact);
  }
}
