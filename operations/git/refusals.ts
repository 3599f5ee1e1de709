import { FAILED, Refusal, type RefusalKind, UNAVAILABLE, UNSUPPORTED } from '../../src/sdk/index.js';

export const GIT_REFUSALS = {
  NO_REPOSITORY: UNAVAILABLE,
  NO_COMMITS: UNAVAILABLE,
  UNKNOWN_REVISION: UNAVAILABLE,
  GIT_MISSING: UNAVAILABLE,
  SHALLOW_CLONE: UNSUPPORTED,
  GIT_TOO_OLD: UNSUPPORTED,
  GIT_FAILED: FAILED,
  MISSING_OBJECTS: FAILED,
};

/** For a `catch`: gives undefined if the repository lacks an object, and throws any other error again. */
export function noneIfMissing(error: unknown): undefined {
  if (!(error instanceof Refusal) || error.reason !== 'MISSING_OBJECTS') throw error;
}

declare module '../../src/sdk/index.js' {
  interface RefusalReasons extends Record<keyof typeof GIT_REFUSALS, RefusalKind> {}
}
