import type { RefusalKind } from '../../src/sdk/index.js';
import type { Corpus } from '../source/index.js';

export interface CommandOutcome {
  readonly ended: 'passed' | 'failed' | 'timed_out';
  readonly ms: number;
  /** What it printed on stdout, and each XML file that it wrote. Each is at most 16 MiB. */
  readonly reports: readonly string[];
  /** Shows the user the end of what it printed. */
  show(): void;
}

/** A throwaway copy of the repository. */
export interface Sandbox {
  /** Replaces a file that has this text. A file that has another is a `SOURCE_DRIFT` refusal. */
  replace(path: string, before: string, after: string | Uint8Array): void;
  /** Writes this text over each file that is new since `mark`, or holds other bytes. */
  spoil(text: string): void;
  /** Runs a shell command, after printing it with the label. When it ends, so does all that it started. */
  run(label: string, command: string, timeoutMs: number): Promise<CommandOutcome>;
  /** Notes what the copy holds. */
  mark(): void;
  /** Puts the copy back as it was at `mark`. With `keepCaches`, tool caches stay, and become part of the mark. */
  reset(options?: { keepCaches?: boolean }): void;
}

export interface SandboxProvider {
  /** `paths` are the corpus's. The copy is removed however `use` ends. */
  with<T>(corpus: Corpus, paths: readonly string[], use: (sandbox: Sandbox) => Promise<T>): Promise<T>;
}

declare module '../../src/sdk/index.js' {
  interface Providers {
    /** Needs a `consent` parameter that the caller has turned on. */
    readonly sandbox: SandboxProvider;
  }
  interface RefusalReasons {
    COMMAND_FAILED: RefusalKind;
  }
}
