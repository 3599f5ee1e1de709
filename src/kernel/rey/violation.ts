export type ManifestRule =
  | 'malformed'
  | 'invalid_text'
  | 'zero_value'
  | 'out_of_order'
  | 'digest_mismatch'
  | 'binding_mismatch'
  | 'no_outputs'
  | 'missing_invalidation'
  | 'invalid_default'
  | 'missing_schema'
  | 'no_scenario_or_campaign'
  | 'empty_frontier_rationale'
  | 'effective_limits_exceed'
  | 'port_mismatch'
  | 'missing_port'
  | 'parameter_mismatch'
  | 'completeness_outputs'
  | 'completeness_omissions'
  | 'completeness_reason'
  | 'missing_lineage'
  | 'missing_edge'
  | 'stray_edge'
  | 'over_limit';

/** The first rule of Rey's that a node's documents break. */
export class ManifestViolation extends Error {
  override readonly name = 'ManifestViolation';
  readonly rule: ManifestRule;
  /** The member at fault, such as `result.omissions[0].reason`. */
  readonly at: string;

  constructor(rule: ManifestRule, at: string, problem: string) {
    super(`${at} ${problem}`);
    this.rule = rule;
    this.at = at;
  }
}

export function demand(holds: unknown, rule: ManifestRule, at: string, problem: string): asserts holds {
  if (!holds) throw new ManifestViolation(rule, at, problem);
}
