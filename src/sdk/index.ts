export { digestBytes, digestJson, shortId } from '../kernel/core/digest.js';
export { AditError, messageOf, type Pointer, ValueError } from '../kernel/core/errors.js';
export { isObject, type Json, mapValues, own, sameJson } from '../kernel/core/json.js';
export { lookUp, nearMatch, suggest } from '../kernel/core/near-match.js';
export { compareUtf8, sortedUnique } from '../kernel/core/order.js';
export { comparePaths, normalizePath, pathToBytes, sortPaths } from '../kernel/core/paths.js';
export { counted, grouped, shellWord } from '../kernel/core/words.js';
export {
  type Column,
  comparable,
  concatenate,
  floatColumn,
  gather,
  idColumn,
  mapStrings,
  numberColumn,
  remap,
  shareDictionary,
  stringColumn,
  stringsOf,
  withDictionary,
} from '../kernel/frames/column.js';
export { Frame } from '../kernel/frames/frame.js';
export {
  type Collected,
  collect,
  type Expr,
  type LazyDataFrame,
  numbersToPolars,
  polars,
} from '../kernel/frames/polars.js';
export type { Omission } from '../kernel/rey/documents.js';
export { omission, UNCOUNTED } from '../kernel/types/completeness.js';
export {
  COLUMN_TYPES,
  type ColumnType,
  type ColumnTypes,
  cellType,
  defineBytes,
  defineRecord,
  defineRelation,
  OPEN_RELATION,
  type OrderTerm,
  type RecordOf,
  type RelationType,
  type RowOf,
  totalOrder,
} from '../kernel/types/data-types.js';
export type { Limits } from '../kernel/types/limits.js';
export { ANY_RELATION } from '../kernel/types/operation.js';
export {
  FAILED,
  overLimit,
  Refusal,
  type RefusalKind,
  type RefusalReasons,
  UNAVAILABLE,
  UNSUPPORTED,
} from '../kernel/types/refusal.js';
export { asDecimal, checkValue, type ValueOf, type ValueType } from '../kernel/types/values.js';
export type { Bounds, ExplorerGrid, ExplorerObject, ExplorerRegion } from './explorer.js';
export { compileExpression } from './helpers/expression.js';
export { globMatcher, pathMatcher } from './helpers/globs.js';
export { append, listOf, sum } from './helpers/lists.js';
export { memoize } from './helpers/memoize.js';
export { pace } from './helpers/pace.js';
export { baseName, folderOf, foldersAbove, isTestData, joinPath, readable } from './helpers/path-parts.js';
export { didYouMean, foldersOf, isWithin, nearPaths, withinTyped } from './helpers/typed-paths.js';
export type { Piecework, Providers, Workers } from './operation.js';
export { defineOperation, type Run } from './operation.js';
export type { HandOff, Subject } from './registration.js';
export type { RetainedRun, RetainedRuns } from './retained.js';
export {
  ESTATE_PREFIX,
  type FoundScene,
  type RegionRun,
  SCENE_ID,
  SCENE_ROLES,
  SCENE_SIZE,
  type SceneTools,
  type TerrainRecipe,
  WORKING_SCENE,
} from './scenes.js';
