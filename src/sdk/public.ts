// `adit-miner/sdk`: what a user's operation may import. Each name here is in docs/reference/workloads.md or docs/reference/library.md.

export { AditError } from '../kernel/core/errors.js';
export { compareUtf8 } from '../kernel/core/order.js';
export { normalizePath, pathToBytes } from '../kernel/core/paths.js';
export { collectChecked as collect, toPolars } from '../kernel/frames/checked-polars.js';
export { Frame } from '../kernel/frames/frame.js';
export { polars } from '../kernel/frames/polars.js';
export type { Omission } from '../kernel/rey/documents.js';
export { omission } from '../kernel/types/completeness.js';
export {
  type BytesType,
  type ColumnType,
  defineBytes,
  defineRecord,
  defineRelation,
  type RecordOf,
  type RecordType,
  type RelationType,
  type RowOf,
} from '../kernel/types/data-types.js';
export { ANY_RELATION, type OperationContract } from '../kernel/types/operation.js';
export { Refusal } from '../kernel/types/refusal.js';
export { defineOperation, type Run } from './operation.js';
