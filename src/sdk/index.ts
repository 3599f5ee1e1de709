export { completenessOf, omission } from '../contracts/completeness.js';
export type { Config } from '../contracts/config.js';
export {
  type ColumnType,
  type ColumnTypes,
  defineRecord,
  defineRelation,
  type OrderTerm,
  type RecordOf,
  type RecordType,
  type RelationType,
  type RowOf,
  totalOrder,
} from '../contracts/data-types.js';
export type { Limits } from '../contracts/limits.js';
export { ANY_RELATION, type OperationContract } from '../contracts/operation.js';
export { overLimit, Refusal } from '../contracts/refusal.js';
export type { Omission } from '../contracts/rey/documents.js';
export { checkValue, type ValueOf, type ValueType } from '../contracts/values.js';
export { digestJson, shortId } from '../core/digest.js';
export { AditError, type Pointer, ValueError } from '../core/errors.js';
export { type Json, mapValues, own, sameJson } from '../core/json.js';
export { lookUp, nearMatch, suggest } from '../core/near-match.js';
export { compareUtf8, sortedUnique } from '../core/order.js';
export { comparePaths, normalizePath, pathToBytes, sortPaths } from '../core/paths.js';
export { counted, grouped, shellWord } from '../core/words.js';
export {
  type Column,
  gather,
  idColumn,
  mapStrings,
  numberColumn,
  remap,
  shareDictionary,
  stringColumn,
} from '../frames/column.js';
export { Frame } from '../frames/frame.js';
export {
  type Collected,
  collect,
  collectSync,
  type Expr,
  type LazyDataFrame,
  polars,
  toPolars,
} from '../frames/polars.js';
export type { ChangeTable, CommitLink, CommitList, GitProvider, GitSource, HistoryKind } from './git.js';
export { RENAME_LIMIT } from './git.js';
export { defineOperation, type Run } from './operation.js';
export type { CommandOutcome, Sandbox } from './sandbox.js';
export type { Corpus, Grammar, SourceFile, SourceProvider, SyntaxNode, SyntaxProvider } from './source.js';
