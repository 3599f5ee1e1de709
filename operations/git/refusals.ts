import { FAILED, type RefusalKind, UNAVAILABLE, UNSUPPORTED } from '../../src/sdk/index.js';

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

declare module '../../src/sdk/index.js' {
  interface RefusalReasons extends Record<keyof typeof GIT_REFUSALS, RefusalKind> {}
}
