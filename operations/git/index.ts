import type { Subject } from '../../src/sdk/index.js';

export { type ChangeReader, extractHistory, type WindowRequest, windowSize } from './extract.js';
export { filesNamed, filesUnder, ignoredRevs, isAttributeFile } from './files.js';
export type { GitProvider } from './git-provider.js';
export { isLfsPointer, MAX_POINTER_BYTES } from './lfs.js';
export { linesOf, sharedLines, stemOf } from './likeness.js';
export { LinePrints } from './line-prints.js';
export { partingFrom } from './merge-base.js';
export type { GIT_REFUSALS } from './refusals.js';
export { noneIfMissing } from './refusals.js';
export {
  ALLOW_SHALLOW,
  BASE,
  BASIS,
  CHANGES,
  EVENTS,
  FILES,
  IGNORED_REVS,
  missingBlobs,
  PARTIAL_CLONE,
  PENDING,
  REVIEW,
  runsOf,
  SOURCE,
  VERSIONS,
  WINDOW,
} from './relations.js';
export { MAX_OBJECT_BYTES, readObjects } from './tool/blobs/batch.js';
export { Discovery } from './tool/discover.js';
export { withObjects } from './tool/object-reader.js';
export { type GitExit, readFields } from './tool/process.js';
export { openGit } from './tool/queries/open-git.js';
export { Repository } from './tool/repository.js';
export { blobId, drift, type FileKind, StableFiles } from './tool/work-tree/stable-files.js';
export {
  type BlobEnds,
  type ChangeTable,
  type CommitFacts,
  type CommitList,
  type CommitNode,
  type FileChange,
  type GitSource,
  HEAD_BYTES,
  type Hunk,
  type LineEdit,
  type MappedContacts,
  type Move,
  RENAME_LIMIT,
  type RuleFile,
  SHORT_BLOB_ID,
  type SweepKind,
  TAIL_BYTES,
  type Text,
  type Version,
} from './types.js';

export default {
  buildFixture: async (...given) => (await import('./tool/fixtures/build.js')).buildFixture(...given),
  describe: async (...given) => (await import('./tool/remote/describe.js')).describe(...given),
  originOf: async (url) => (await import('./tool/remote/describe.js')).originOf(url),
  mirror: async (...given) => (await import('./tool/remote/mirror.js')).mirror(...given),
  observe: async (...given) => (await import('./tool/observe/observer.js')).observe(...given),
} satisfies Subject;
