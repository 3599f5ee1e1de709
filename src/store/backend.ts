import { AditError } from '../kernel/core/errors.js';

/** A `synced` write survives a power cut. A `cached` one may be lost to one, since it can be computed again. */
export type Durability = 'synced' | 'cached';

export interface FileStats {
  readonly size: number;
  /** When it was last written, in milliseconds since 1970. */
  readonly modifiedMs: number;
}

/**
 * Where a store keeps its files: bytes under names such as `runs/HEX`.
 *
 * - Once a call has resolved, every caller in every process sees its effect.
 * - Any number of calls may overlap, so a backend limits its own connections.
 * - A name that is not there is never a failure. Any failure rejects with a `StorageError`.
 */
export interface Backend {
  /** Names the store in messages, so it holds no credential. */
  readonly location: string;
  read(name: string): Promise<Uint8Array | undefined>;
  stat(name: string): Promise<FileStats | undefined>;
  /** The next part of each name under `folder/`, once each and in any order. The top folder is ''. */
  list(folder: string): Promise<string[]>;
  /** A reader sees all of the old bytes or all of the new. */
  write(name: string, bytes: Uint8Array, durability: Durability): Promise<void>;
  /** Makes earlier `cached` writes as durable as `synced` ones. */
  sync(names: readonly string[]): Promise<void>;
  /** It may be a copy and then a removal. If there is nothing to copy, it removes nothing. */
  move(from: string, to: string): Promise<void>;
  remove(name: string): Promise<void>;
}

export type Access = 'read' | 'write';

interface Explanation {
  readonly mayPass: boolean;
  readonly cause?: string;
  readonly hint: string;
}

const OF_A_FOLDER: Explanation = { mayPass: true, hint: 'Check its kind, space and permissions.' };

/** A backend could not do what was asked: it is full, read-only or out of reach. */
export class StorageError extends AditError {
  readonly access: Access;
  /** The system's or the server's word for the cause, such as ENOSPC. */
  readonly code: string;
  /** Whether the same call may succeed later by itself, as after a time-out, and unlike with wrong credentials. */
  readonly mayPass: boolean;

  constructor(access: Access, location: string, code: string, { mayPass, cause, hint } = OF_A_FOLDER) {
    const verb = access === 'read' ? 'read' : 'write to';
    super(`cannot ${verb} ${location}${cause ? `: ${cause}` : ''} (${code})`, hint);
    this.access = access;
    this.code = code;
    this.mayPass = mayPass;
  }
}

/** The failure is of the store as a whole, so it must not be taken to mean that one file is missing or damaged. */
export class UnusableStore extends StorageError {}
