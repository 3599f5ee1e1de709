import type { Digest } from '../core/digest.js';
import type { Json, JsonObject, Scalar } from '../core/json.js';
import type { ColumnType } from '../types/data-types.js';
import type { Cut } from './cuts.js';

export type Verdict = 'EQUAL' | 'DIFFERENT' | 'INCONCLUSIVE';

/** A delta lists at most this many changes. Its counts are exact. */
export const MAX_LISTED = 200;

interface CellChange {
  readonly column: string;
  readonly type: ColumnType['type'];
  readonly before: Scalar;
  readonly after: Scalar;
}

export type RowChange =
  | { readonly change: 'inserted' | 'deleted'; readonly row: JsonObject }
  | { readonly change: 'modified'; readonly key: JsonObject; readonly cells: readonly CellChange[] }
  /** Row numbers, from 1, or the values of a `column` such as `rank`. */
  | {
      readonly change: 'reordered';
      readonly key: JsonObject;
      readonly column?: string;
      readonly before: number;
      readonly after: number;
    };

export interface SchemaChange {
  /** A column's name, `(key)` or `(order)`. */
  readonly member: string;
  readonly before: string | null;
  readonly after: string | null;
}

export interface RowChanges {
  readonly schema_changes: readonly SchemaChange[];
  readonly columns: Readonly<Record<string, ColumnType['type']>>;
  readonly aligned_by: readonly string[];
  readonly counts: Readonly<Record<RowChange['change'] | 'unchanged', number>>;
  readonly changes: readonly RowChange[];
  readonly unlisted: number;
}

export interface RelationalBody extends RowChanges {
  readonly kind: 'relational';
}

export interface TextBody {
  readonly kind: 'text';
  readonly final_newline: { readonly before: boolean; readonly after: boolean };
  /** False if the texts differ too much to align within the bound. Then no line is listed. */
  readonly aligned: boolean;
  /** A deleted line has its number in the source, and an inserted one in the target, from 1. */
  readonly changes: readonly {
    readonly change: 'inserted' | 'deleted';
    readonly line: number;
    readonly text: string;
  }[];
  readonly unlisted: number;
}

export interface StructuralBody {
  readonly kind: 'structural';
  readonly nodes: RowChanges;
  readonly edges: RowChanges;
  /** Nodes whose one parent is another than before. */
  readonly moves: readonly { readonly node: Scalar; readonly before: Scalar; readonly after: Scalar }[];
  readonly unaligned: readonly { readonly side: 'source' | 'target'; readonly row: JsonObject; readonly why: string }[];
  /** Of moves and unaligned rows. */
  readonly unlisted: number;
}

export interface Predicate {
  readonly equals?: Json;
  readonly at_least?: number | string;
  readonly at_most?: number | string;
  readonly contains?: string;
}

export interface ClaimBody {
  readonly kind: 'claim';
  readonly quantifier: 'value' | 'every' | 'some' | 'none';
  readonly predicate: Predicate;
  readonly holds: boolean;
  /** The value itself, or the cells that break the claim. */
  readonly witnesses: readonly Json[];
  readonly unlisted: number;
}

export type DeltaBody = RelationalBody | TextBody | StructuralBody | ClaimBody;

/** `adit.delta.v1`: what must change to turn the source into the target. */
export type Delta<Body extends DeltaBody = DeltaBody> = Body & {
  readonly schema: 'adit.delta.v1';
  readonly delta_id: Digest;
  readonly subject: string;
  readonly source: { readonly label: string; readonly content_id: Digest };
  readonly target: { readonly label: string; readonly content_id: Digest };
  readonly verdict: Verdict;
  readonly inconclusive_because: readonly string[];
};

/** One difference settles it, and only if there is none does doubt count. */
export function overallVerdict(verdicts: readonly Verdict[]): Verdict {
  return (['DIFFERENT', 'INCONCLUSIVE'] as const).find((verdict) => verdicts.includes(verdict)) ?? 'EQUAL';
}

/** `adit.run-comparison.v1`. The verdict is that of the outputs; `context` shows how the two requests differ. */
export interface RunComparison {
  readonly schema: 'adit.run-comparison.v1';
  readonly comparison_id: Digest;
  readonly source: Digest;
  readonly target: Digest;
  readonly verdict: Verdict;
  readonly deltas: readonly Delta[];
  readonly context: readonly Delta[];
  /** Only the rows that a run kept are compared. */
  readonly cuts: readonly (Omit<Cut, 'reaches'> & { readonly side: 'source' | 'target' })[];
}
