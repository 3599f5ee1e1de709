// What a tool or a provider needs beyond index.ts. Only they may import it, since they alone reach the machine.
export { elapsedMs } from '../kernel/core/clock.js';
export { type Digest, digestBytes, hexOf } from '../kernel/core/digest.js';
export { systemCode, writingTo } from '../kernel/core/errors.js';
export { pathFromLatin1 } from '../kernel/core/paths.js';
export { expandRange } from '../kernel/core/ranges.js';
export { located, partOf, type Source } from '../kernel/core/source.js';
export type { Gap, GitEvent, RepositoryState } from '../kernel/documents/kept/activation.schema.js';
export { dictionaryColumn } from '../kernel/frames/column.js';
export { attempt } from '../platform/attempt.js';
export { draftName, syncToDisk } from '../platform/durable.js';
export { makeScratchFolder, type ScratchFolder } from '../platform/leftovers.js';
export { packageRoot } from '../platform/package-root.js';
export { realPath } from '../platform/paths.js';
export { endGroup, HAS_GROUPS, trackGroup } from '../platform/process-group.js';
export type { FileMode, Fixture, FixtureCommit, FixtureFile } from './fixture.schema.js';
export type { Memo } from './memo.js';
export type { Describer, Description, Mirrorer, Observer, Place, Progress, Provider, Tool } from './registration.js';
