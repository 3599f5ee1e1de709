export const LIMIT_NAMES = [
  'max_input_artifacts',
  'max_output_artifacts',
  'max_parameters',
  'max_required_capabilities',
  'max_rationale_refs',
  'max_lineage_entries',
  'max_dependencies',
  'max_omissions',
  'max_files',
  'max_rows',
  'max_matches',
  'max_nodes',
  'max_edges',
  'max_depth',
  'max_bytes',
  'max_string_bytes',
  'max_time_ms',
] as const;

export type LimitName = (typeof LIMIT_NAMES)[number];
export type Limits = Readonly<Record<LimitName, number>>;

/** What an operation allows unless its contract says otherwise. */
export const DEFAULT_LIMITS: Limits = {
  max_input_artifacts: 32,
  max_output_artifacts: 32,
  max_parameters: 64,
  max_required_capabilities: 16,
  max_rationale_refs: 1_024,
  max_lineage_entries: 64,
  max_dependencies: 4_096,
  max_omissions: 16_384,
  max_files: 5_000_000,
  max_rows: 20_000_000,
  max_matches: 1_000_000,
  max_nodes: 5_000_000,
  max_edges: 20_000_000,
  max_depth: 1_024,
  max_bytes: 2 ** 31,
  max_string_bytes: 2 ** 22,
  max_time_ms: 1_800_000,
};

export function clampLimits(requested: Limits, ceiling: Limits): Limits {
  return Object.fromEntries(LIMIT_NAMES.map((name) => [name, Math.min(requested[name], ceiling[name])])) as Limits;
}
