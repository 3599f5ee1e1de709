import type { JsonObject } from '../core/json.js';

/** The answer of a command that is not a run. JSON shows the facts and the tables; people get the prose instead. */
export interface Listing {
  readonly schema: `adit.${string}.v1`;
  readonly headline?: readonly string[];
  readonly facts?: JsonObject;
  /** The first is the one that CSV shows. */
  readonly tables: Readonly<Record<string, readonly JsonObject[]>>;
  /** The columns of the one table that people are shown, if not all. */
  readonly columns?: readonly string[];
  /** What the tables lack. CSV has no place for these, so there they go to stderr. */
  readonly caveats?: readonly string[];
  readonly notes?: readonly string[];
  /** Lines that people get after all that, as they are, such as a patch. */
  readonly text?: readonly string[];
}
