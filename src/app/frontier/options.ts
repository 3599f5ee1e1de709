import type { Parameters } from '../../kernel/types/operation.js';
import type { ValuesOf } from '../../kernel/types/values.js';

export const FRONTIER_OPTIONS = {
  refresh: { type: 'bool', optional: true, doc: 'First run the workloads whose findings are missing or stale.' },
  next: { type: 'bool', optional: true, doc: 'Select the most urgent work, and show its evidence and source.' },
  max_units: { type: 'int', min: 1, max: 50, optional: true, default: 3, doc: 'Select at most this many rows.' },
  max_cost: { type: 'int', min: 0, optional: true, doc: 'Select rows that cost at most this in all.' },
  max_bytes: {
    type: 'int',
    min: 1_024,
    max: 2 ** 20,
    optional: true,
    default: 16_384,
    doc: 'The most bytes that --next prints.',
  },
  from: { type: 'text', optional: true, doc: 'Select from this frontier, and refuse if it is stale.' },
  against: { type: 'text', optional: true, doc: 'Show what changed since this frontier, or `last`.' },
} as const satisfies Parameters;

export type FrontierOptions = ValuesOf<typeof FRONTIER_OPTIONS>;
