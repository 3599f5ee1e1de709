import type { Subject } from '../../src/sdk/index.js';

export { describeHistory, windowSize } from './extract.js';
export type { GIT_REFUSALS } from './refusals.js';
export {
  ANCESTRY,
  BASIS,
  CHANGES,
  COMMIT_GROUPS,
  COMMITS,
  EVENTS,
  FILES,
  HISTORY_KIND,
  IGNORED_REVS,
  LINES,
  MERGE_MOVES,
  missingBlobs,
  PARTIAL_CLONE,
  PENDING,
  RENAMES,
  runsOf,
  SOURCE,
  TOUCHES,
  WINDOW,
} from './relations.js';
export { findRenames } from './renames.js';
export { MAX_OBJECT_BYTES, readObjects } from './tool/batch.js';
export { Discovery } from './tool/discover.js';
export { type ObjectReader, withObjects } from './tool/object-reader.js';
export { type GitExit, readFields } from './tool/process.js';
export { Repository } from './tool/repository.js';
export type { GitProvider, GitSource } from './types.js';

export default {
  buildFixture: async (...given) => (await import('./tool/fixtures/build.js')).buildFixture(...given),
} satisfies Subject;
