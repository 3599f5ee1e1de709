import { type Json, sameJson } from '../../kernel/core/json.js';
import type { ClaimBody, Delta, Predicate } from '../../kernel/documents/delta.js';
import { type Comparison, listed, sealDelta, unlisted } from './seal.js';

/** A decimal bound is for decimal values, and a whole one for whole numbers. */
const isLike = (value: Json, bound: number | string) => typeof value === typeof bound;

/** Every part must hold. A value of another type than the part is for does not meet it. */
function meets(value: Json, { equals, at_least, at_most, contains }: Predicate): boolean {
  return (
    (equals === undefined || sameJson(value, equals)) &&
    (at_least === undefined || (isLike(value, at_least) && Number(value) >= Number(at_least))) &&
    (at_most === undefined || (isLike(value, at_most) && Number(value) <= Number(at_most))) &&
    (contains === undefined || (typeof value === 'string' && value.includes(contains)))
  );
}

/** `every` over no values does not hold: a check that nothing could fail is no check. */
export function claimDelta(
  quantifier: ClaimBody['quantifier'],
  predicate: Predicate,
  values: readonly Json[],
  comparison: Comparison,
): Delta<ClaimBody> {
  const passing = values.filter((value) => meets(value, predicate));
  const failing = values.filter((value) => !meets(value, predicate));
  const holds =
    quantifier === 'none'
      ? passing.length === 0
      : passing.length > 0 && (quantifier === 'some' || failing.length === 0);
  const breaking = quantifier === 'none' ? passing : failing;
  const witnesses = quantifier === 'value' ? values : holds ? [] : breaking;
  return sealDelta(comparison, [[quantifier, predicate], values], !holds, {
    kind: 'claim',
    quantifier,
    predicate,
    holds,
    witnesses: listed(witnesses),
    unlisted: unlisted(witnesses),
  });
}
