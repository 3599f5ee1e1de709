import type { Standing } from '../kernel/documents/scenario.js';

/** What adit has for one repository, at one moment. Nothing in it names a time or a place outside the repository. */
export interface Portfolio {
  readonly subjects: readonly (Pick<Standing, 'state' | 'why'> & {
    readonly subject: string;
    readonly kind: 'workload' | 'operation';
    /** The test that its state rests on, if there is one. */
    readonly qualification_id: string | null;
    /** Its file, if that is in the repository. */
    readonly file: string | null;
    readonly tools: readonly string[];
    readonly owns: readonly string[];
  })[];
  /** Those of each subject's test that were not equal. */
  readonly scenarios: readonly {
    readonly subject: string;
    readonly scenario: string;
    readonly required: boolean;
    readonly verdict: string;
    readonly run_id: string | null;
    readonly file: string | null;
  }[];
  /** Of each workload that declares work or owns an area: its latest, and those of other scopes that are not stale. */
  readonly runs: readonly {
    readonly subject: string;
    readonly run_id: string;
    /** The digest of what it was asked. */
    readonly scope: string;
    readonly latest: boolean;
    readonly completeness: string;
    /** Why it is stale; null if it is not. */
    readonly stale: string | null;
    /** The command line that repeats it, from the repository's root. */
    readonly command: string;
    readonly built_in: boolean;
  }[];
  /** The runs that would look for work, and have not been made. */
  readonly unrun: readonly { readonly subject: string; readonly command: string }[];
  readonly capabilities: readonly { readonly tool: string; readonly version: string | null }[];
}
