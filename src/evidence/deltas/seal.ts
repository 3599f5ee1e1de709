import { digestJson, withId } from '../../kernel/core/digest.js';
import { type Delta, type DeltaBody, MAX_LISTED } from '../../kernel/documents/delta.js';

export interface Comparison {
  readonly subject: string;
  /** Default: SOURCE and TARGET. */
  readonly labels?: readonly [source: string, target: string];
  /** Why either side may not be the whole truth. Any reason makes the verdict INCONCLUSIVE. */
  readonly incomplete?: readonly string[];
}

export function sealDelta<Body extends DeltaBody>(
  { subject, labels = ['SOURCE', 'TARGET'], incomplete = [] }: Comparison,
  [source, target]: readonly [unknown, unknown],
  differs: boolean,
  body: Body,
): Delta<Body> {
  return withId('delta_id', {
    schema: 'adit.delta.v1',
    subject,
    source: { label: labels[0], content_id: digestJson(source ?? null) },
    target: { label: labels[1], content_id: digestJson(target ?? null) },
    verdict: incomplete.length > 0 ? 'INCONCLUSIVE' : differs ? 'DIFFERENT' : 'EQUAL',
    inconclusive_because: incomplete,
    ...body,
  }) as Delta<Body>;
}

export const listed = <T>(items: readonly T[]) => items.slice(0, MAX_LISTED);
export const unlisted = (items: readonly unknown[]) => Math.max(0, items.length - MAX_LISTED);
