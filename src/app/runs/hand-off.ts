import { describeRepository, HAND_OFFS, REGISTRY } from '../../catalog/registry.js';
import { shortId } from '../../kernel/core/digest.js';
import { AditError } from '../../kernel/core/errors.js';
import { type Json, own } from '../../kernel/core/json.js';
import { suggest } from '../../kernel/core/near-match.js';
import type { RunDocument } from '../../kernel/documents/run.js';

/** A run that has an answer, as another tool's document. `repository` is a folder that has the run's commit. */
export function handOff(format: string, run: RunDocument, caveats: string[], repository: string): Promise<Json> {
  const write = own(HAND_OFFS, format);
  if (!write) throw new AditError(`adit cannot write "${format}"`, suggest(format, Object.keys(HAND_OFFS)));
  return write({
    outputs: run.outputs,
    caveats,
    producer: { name: 'adit', version: REGISTRY.version },
    async commitTime(commit) {
      const { time } = (await describeRepository(repository, commit, new AbortController().signal)) ?? {};
      if (Number.isFinite(time)) return time!;
      throw new AditError(
        `${format} needs the time of commit ${shortId(commit)}, which this repository does not give`,
        'Pass --repo with the repository that was mined.',
      );
    },
  });
}
