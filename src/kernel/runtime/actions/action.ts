// What the scheduler hands to an executor, and what it gets back. Both are plain data that survives canonical JSON,
// and artifacts go by id, so that an action can run in another process or on another machine.
import type { Pointer } from '../../core/errors.js';
import type { ActionKey } from '../../documents/run.js';
import type { Artifact } from '../../frames/artifact.js';
import type { Counters, Omission } from '../../rey/documents.js';
import type { ArtifactInfo } from '../../types/artifact.js';
import type { ColumnType, DataType, RelationType } from '../../types/data-types.js';
import type { RefusalData } from '../../types/refusal.js';

/** What a probe pinned. Neither part names a local path. */
export interface SourceRef {
  readonly id: string;
  readonly revision: string;
}

/** Canonical JSON sorts an object's members, and the order of columns counts, so they travel as a list. */
export type ListedType =
  | Exclude<DataType, RelationType>
  | (Omit<RelationType, 'columns'> & { readonly columns: readonly (readonly [string, ColumnType])[] });

export function toListed(type: DataType): ListedType {
  return type.kind === 'relation' ? { ...type, columns: Object.entries(type.columns) } : type;
}

export function fromListed(type: ListedType): DataType {
  return type.kind === 'relation' ? { ...type, columns: Object.fromEntries(type.columns) } : type;
}

export interface Action {
  readonly key: ActionKey;
  readonly repository: {
    /** Its name among a map's items; null for the run's own. */
    readonly name: string | null;
    /** What the probes upstream pinned in it. A worker checks that it holds these. */
    readonly sources: readonly SourceRef[];
  };
  readonly inputs: readonly { readonly port: string; readonly type: ListedType; readonly info: ArtifactInfo }[];
  readonly outputs: readonly { readonly port: string; readonly type: ListedType }[];
}

export interface Answer {
  readonly kind: 'answer';
  readonly outputs: Readonly<Record<string, ArtifactInfo>>;
  /** The operation's own, without those of its inputs. */
  readonly omissions: readonly Omission[];
  readonly consumption: Partial<Counters>;
  readonly source?: SourceRef;
}

export type NoAnswer =
  | ({ readonly kind: 'refusal' } & RefusalData)
  /** A mistake in what was asked, or a bug in the operation. It ends the run. */
  | {
      readonly kind: 'error';
      readonly message: string;
      readonly hint?: string;
      readonly pointer?: Pointer;
      readonly stack?: string;
    };

export type ActionResult = Answer | NoAnswer;

/** Where an executor finds an action's inputs, and leaves its outputs. */
export interface ArtifactExchange {
  get(info: ArtifactInfo, type: DataType): Promise<Artifact>;
  put(artifact: Artifact): Promise<void>;
}

export interface Executor {
  /** An abort ends the work, and rejects with the signal's reason. */
  execute(action: Action, artifacts: ArtifactExchange, signal: AbortSignal): Promise<ActionResult>;
}
