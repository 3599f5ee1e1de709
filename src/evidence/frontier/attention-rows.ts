// The outputs of the workload `attention`.
import type { Digest } from '../../kernel/core/digest.js';

export type Attention = Record<'subject' | 'action' | 'reason' | 'readiness' | 'about', string> & {
  priority: number;
  cost: number;
};
export type Subject = { subject: string; qualification_id: Digest | null; file: string | null };
export type Scenario = { subject: string; scenario: string; required: boolean; verdict: string; file: string | null };
export type LatestRun = {
  subject: string;
  run_id: Digest;
  /** Empty for a run that is damaged. */
  scope: Digest;
  completeness: string;
  stale: string | null;
  command: string;
  built_in?: boolean;
};

export type Unrun = { subject: string; command: string };
