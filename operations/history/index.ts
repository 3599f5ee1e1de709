import type { Subject } from '../../src/sdk/index.js';

export { markOfFile } from './content/marks.js';
export { readMarks } from './content/read-marks.js';
export { ageInDays, PERIOD_PARAMETERS } from './dates.js';
export { followFiles } from './lineage/follow.js';
export { findMoves } from './lineage/moves.js';
export { readLog } from './log/read.js';
export { pathClassifier } from './path-roles.js';
export { possibleTimes } from './period/impossible-dates.js';
export { periodTest, spansFrom } from './period/period.js';
export { COMMIT_GROUPS, COMMITS, EXTENT, MEMBERS, NAMES, RENAMES, TOUCHES } from './relations.js';
export {
  BULK_FILES,
  COMMIT_ROLES,
  isNoise,
  isTooling,
  PATH_ROLE_NAMES,
  PATH_ROLES,
  quietPairs,
  rolesByPosition,
  SETTINGS,
  type Settings,
  workIn,
} from './roles.js';
export { isByFunction, UNIT_PARAMETERS, type UnitPair, Units } from './units.js';

export default {
  pictures: {
    map: { needs: ['path', 'size', 'heat'], may: [] },
    timeline: { needs: ['date', 'up', 'down'], may: [] },
    commits: { needs: ['key', 'commit', 'time', 'author', 'subject'], may: [] },
    changes: { needs: ['key', 'path'], may: ['group'] },
  },
} satisfies Subject;
export { BOTH_PARTS, LANDINGS, packIds } from './anchored.js';
export { AUTHORS, CLOCK } from './authors.js';
export { firstPositions } from './changes/landings.js';
export { nameIn } from './names.js';
