import type { Frame } from '../kernel/frames/frame.js';
import type { Counters, Omission } from '../kernel/rey/documents.js';
import type { SourceRef } from '../kernel/runtime/actions/action.js';
import type { BytesType, RecordOf, RecordType, RelationType, RowOf } from '../kernel/types/data-types.js';
import type { Limits } from '../kernel/types/limits.js';
import type {
  DeclaredOperation,
  OperationContract,
  Parameters,
  ParameterValues,
  Ports,
  PortTypes,
} from '../kernel/types/operation.js';
import type { Config } from './config.schema.js';
import type { Memo } from './memo.js';
import type { Portfolio } from './portfolio.js';
import type { RetainedRuns } from './retained.js';
import type { FoundScene } from './scenes.js';

/**
 * The only ways out of an operation. Each provider that a subject registers adds itself to this interface, and says
 * what an operation must declare to use it.
 */
export interface Providers {
  /** For parts of an answer. Only this operation's code, with the same tools, finds them again. */
  readonly memo: Memo;
  /** Only a probe may use this, since the files can change at any time. */
  readonly files: {
    /** `.adit/config.yaml` */
    config(): Promise<Config>;
    /** Whether the work tree lacks a path. With no work tree, nothing is known to be lacking. */
    lacks(path: string): boolean;
    /** The text of a file in the repository, or of one that the caller gave for an `anywhere` parameter. */
    read(name: string, mostBytes: number): string;
    portfolio(): Promise<Portfolio>;
    runs(): Promise<RetainedRuns>;
    /** `SCENE@n`, `WORKING`, or the newest commit. */
    scene(name: string | undefined): Promise<FoundScene>;
  };
  /** Only a probe may use this. To learn of a tool gives no use of it. */
  readonly environment: { tools(): Promise<FoundTool[]> };
}

/** It has a version, or else a problem. */
interface FoundTool {
  readonly name: string;
  readonly enables: string;
  readonly version: string | null;
  readonly problem: string | null;
}

type Given<T> = T extends RecordType
  ? RecordOf<T>
  : T extends RelationType
    ? Frame<T>
    : T extends BytesType
      ? Uint8Array
      : never;
type Returned<T> = T extends RelationType ? Frame<T> | readonly RowOf<T>[] : Given<T>;

/** One piece of an operation's work, from plain data to plain data. It must be exported by the operation's `run.ts`. */
export type Piecework<Piece, Result> = (piece: Piece, providers: Providers) => Result | Promise<Result>;

/** A built-in operation starts in the calling process, where nothing can end its code or use a second core. */
export interface Workers {
  /**
   * Call this on finding that the work may hold the thread for a second. If this is not a worker yet, it throws, and the
   * operation starts again in one.
   */
  moveToWorker(): void;
  /** Runs a piece in a worker. Up to `--jobs` run at a time. */
  share<Piece, Result>(work: Piecework<Piece, Result>, piece: Piece): Promise<Result>;
}

interface Call<I extends Ports, O extends Ports, P extends Parameters> {
  readonly inputs: { readonly [K in keyof I]: Given<PortTypes<I>[K]> };
  readonly parameters: ParameterValues<P>;
  readonly outputTypes: PortTypes<O>;
  /** Check these before computing, to refuse quickly what cannot fit. */
  readonly limits: Limits;
  readonly providers: Providers;
  readonly workers: Workers;
  /** Aborted by the time limit and by Ctrl-C. */
  readonly signal: AbortSignal;
}

/** Rows may come in any order: the runtime sorts them, checks keys and limits, and works out the completeness. */
interface Reply<O extends Ports> {
  readonly outputs: { readonly [K in keyof O]: Returned<PortTypes<O>[K]> };
  readonly omissions?: readonly Omission[];
  readonly consumption?: Partial<Counters>;
  readonly source?: SourceRef;
}

type Implementation<I extends Ports, O extends Ports, P extends Parameters> = (
  call: Call<I, O, P>,
) => Reply<O> | Promise<Reply<O>>;

/** The type of the function that implements a contract. */
export type Run<C> = C extends OperationContract<infer I, infer O, infer P> ? Implementation<I, O, P> : never;

/**
 * Declares an operation. A built-in one keeps `run` in a file of its own, which loads on use; your own can give it
 * here.
 */
export function defineOperation<const I extends Ports, const O extends Ports, const P extends Parameters>(
  definition: OperationContract<I, O, P> & { readonly run?: NoInfer<Implementation<I, O, P>> },
): OperationContract<I, O, P> {
  return definition;
}

/** What an operation's `run.ts` exports: `run`, and any piecework. */
export interface OperationCode {
  readonly run: Run<OperationContract>;
  readonly [name: string]: unknown;
}

export interface RunnableOperation extends DeclaredOperation {
  /** A user's operation always runs in a worker, and one that holds values of this process never does. */
  readonly origin: 'built-in' | 'user' | 'at-hand';
  load(): Promise<OperationCode>;
}
