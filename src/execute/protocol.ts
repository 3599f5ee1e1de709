// The messages between adit and a worker. All are JSON, but for the bytes of artifacts, which travel beside it.
import type { Digest } from '../kernel/core/digest.js';
import type { Action, ActionResult, NoAnswer } from '../kernel/runtime/actions/action.js';
import type { Leftover } from '../platform/leftovers.js';
import type { Progress } from '../sdk/registration.js';

/** A part of an action: the name under which its operation exports the work, and what to give that. */
export interface Piece {
  readonly name: string;
  readonly input: unknown;
}

export type PieceResult = { readonly kind: 'piece'; readonly output: unknown } | NoAnswer;

/** Where a worker on this machine finds the repositories, the store and the user's operations. It is never hashed. */
export interface Setting<Places = unknown> {
  /** Differs between runs, so that a worker carries nothing from one to the next. */
  readonly id: string;
  readonly cwd: string;
  readonly env: Readonly<Record<string, string | undefined>>;
  readonly places: Places;
}

export type Files = Readonly<Record<Digest, Uint8Array>>;

export interface Job {
  readonly setting: Setting;
  readonly action: Action;
  /** With this, only that piece of the action is to be run. */
  readonly piece?: Piece;
}

/** A job or a result as JSON text, with the files of the artifacts that it names. */
export interface Parcel {
  readonly json: string;
  readonly files: Files;
}

export type JobResult = ActionResult | PieceResult;

export type WorkerMessage =
  | ({ readonly kind: 'result' } & Parcel)
  | { readonly kind: 'notice'; readonly text: string }
  | { readonly kind: 'progress'; readonly progress: Progress }
  /** What must be cleared away if the worker is killed now. */
  | { readonly kind: 'leftovers'; readonly leftovers: readonly Leftover[] };
