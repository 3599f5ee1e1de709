// `adit-miner/sdk`: what a user's operation may import. Each name here is in docs/workloads.md or docs/library.md.
export { omission } from '../contracts/completeness.js';
export {
  type ColumnType,
  defineRecord,
  defineRelation,
  type RecordOf,
  type RecordType,
  type RelationType,
  type RowOf,
} from '../contracts/data-types.js';
export { ANY_RELATION, type OperationContract } from '../contracts/operation.js';
export { Refusal } from '../contracts/refusal.js';
export type { Omission } from '../contracts/rey/documents.js';
export { AditError } from '../core/errors.js';
export { compareUtf8 } from '../core/order.js';
export { normalizePath, pathToBytes } from '../core/paths.js';
export { Frame } from '../frames/frame.js';
export { collect, polars, toPolars } from '../frames/polars.js';
export { defineOperation, type Run } from './operation.js';
