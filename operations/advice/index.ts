export { openParts } from './past/open.js';
export { ADDED, EDITED, type Timeline } from './past/timeline.js';
export { SUGGESTIONS } from './rows/relations.js';
export { diffLines } from './text/line-diff.js';
export { readPairs } from './text/read-pairs.js';
