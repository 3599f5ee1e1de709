export { PERIOD_PARAMETERS } from './dates.js';
export { followFiles } from './lineage.js';
export { pathClassifier } from './path-roles.js';
export { periodTest } from './period/period.js';
export {
  BULK_FILES,
  COMMIT_ROLES,
  isNoise,
  PATH_ROLES,
  quietPairs,
  rolesByPosition,
  SETTINGS,
  type Settings,
} from './roles.js';
export { UNIT_PARAMETERS, type UnitPair, Units } from './units.js';
