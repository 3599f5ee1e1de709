// Whether these are the bytes that were committed, under the name that was asked for.
import { type FoundScene, SCENE_ROLES, SCENE_SIZE, sum, WORKING_SCENE } from '../../../src/sdk/index.js';
import { at, Fault, quoted } from '../rules.js';

const RESTORE = 'Restore the store from a backup, or add and commit the scene again.';

function checkPackage(found: FoundScene['package']): void {
  if (found.asked === WORKING_SCENE) return;
  if (found.found_id === null) throw new Fault('missing_object', 'the store lacks the package', RESTORE);
  if (found.found_id !== found.cited_id)
    throw new Fault('package_tampering', 'the package is not the one that was committed', RESTORE);
  if (found.label !== found.asked)
    throw new Fault('scene_label_mismatch', `the package is that of ${found.label}, not ${found.asked}`, RESTORE);
  if (found.parent_id !== found.previous_id)
    throw new Fault('stale_parent', "the package's parent is not the scene before it", RESTORE);
  if (found.authority !== 'candidate_only')
    throw new Fault('candidate_invalid', `the package claims the authority ${quoted(found.authority)}`, RESTORE);
}

export function checkCustody({ package: found, sources }: FoundScene): void {
  checkPackage(found);
  const sizes = sources.map(({ bytes }) => bytes);
  const isLarge = Math.max(0, ...sizes) > SCENE_SIZE.source_bytes || sum(sizes) > SCENE_SIZE.bytes;
  if (sources.length > SCENE_SIZE.sources || isLarge)
    throw new Fault(
      'bounds_exceeded',
      'the scene is over the limit of 64 sources, 32 MiB each and 64 MiB in all',
      'Split it up.',
    );
  for (const source of sources) {
    at(source, () => {
      if (sources.some((other) => other !== source && (other.id === source.id || other.path === source.path)))
        throw new Fault('duplicate_identity', 'another source has its id or its path', 'Give each its own.');
      if (!SCENE_ROLES.some((role) => role === source.role))
        throw new Fault('candidate_invalid', `${quoted(source.role)} is no role`, 'Add the source again.');
      if (source.found_digest === null) throw new Fault('missing_object', 'the store lacks its frozen copy', RESTORE);
      if (source.found_digest !== source.cited_digest)
        throw new Fault('object_tampering', 'its frozen copy is not the one that was committed', RESTORE);
    });
  }
}
