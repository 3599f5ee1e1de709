import type { Subject } from '../../src/sdk/index.js';

export { BOTH_PARTS, LANDINGS } from './anchored.js';
export { AUTHORS, authorFinder, CLOCK, IDENTITIES } from './authors.js';
export { firstPositions } from './changes/landings.js';
export { markOfFile } from './content/marks.js';
export { readMarks } from './content/read-marks.js';
export { joinPorts } from './contributions/ports.js';
export { ageInDays, dayOf, PERIOD_PARAMETERS } from './dates.js';
export { followFiles } from './lineage/follow.js';
export { findMoves } from './lineage/moves.js';
export { arrivalsOf } from './log/arrivals.js';
export { chooseWindow, readLog } from './log/read.js';
export { mainLineOf } from './log/span.js';
export { nameIn } from './names.js';
export { pathClassifier } from './path-roles.js';
export { activePeople, QUIET_DAYS, weightOfAge } from './people/activity.js';
export { peopleBehind } from './people/behind.js';
export { keysOfPeople, withoutAddress } from './people/known-by.js';
export { possibleTimes } from './period/impossible-dates.js';
export { periodTest, spansFrom } from './period/period.js';
export {
  ANCESTRY,
  COMMIT_GROUPS,
  COMMITS,
  HISTORY_KIND,
  LINES,
  MEMBERS,
  MERGES,
  NAMES,
  RENAMES,
  TOUCHES,
  UNITS,
} from './relations.js';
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
export { checkTicket, sharedTicketFinder, TICKET_PATTERN } from './tickets.js';
export { fileOfFunction, functionUnit, isByFunction, UNIT_PARAMETERS, type UnitPair, Units } from './units.js';

export default {
  pictures: {
    map: { needs: ['path', 'size', 'heat'], may: ['rank', 'source'] },
    timeline: { needs: ['date', 'up', 'down'], may: [] },
    commits: { needs: ['key', 'commit', 'time', 'author', 'subject'], may: ['coauthors', 'parents', 'set_aside'] },
    changes: { needs: ['key', 'path'], may: ['group', 'set_aside'] },
    set_aside: { needs: ['path', 'role'], may: [] },
    owners: { needs: ['path', 'author', 'share', 'revisions'], may: [] },
    authorship: { needs: ['path', 'author', 'revisions', 'age'], may: [] },
    people: { needs: ['author', 'commits'], may: [] },
    activity: { needs: ['author', 'idle', 'quiet'], may: [] },
  },
} satisfies Subject;
