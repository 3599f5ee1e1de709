import { Refusal } from '../../../src/sdk/index.js';
import { isolatedEnvironment } from './environment.js';
import { failureOf } from './failures.js';
import { malformed, runGit } from './process.js';

// The first with `rev-parse --path-format`.
const OLDEST = { major: 2, minor: 31 };

export async function gitVersion(signal: AbortSignal): Promise<string> {
  const exit = await runGit({ args: ['--version'], env: isolatedEnvironment(), signal });
  if (!exit.ok) throw failureOf(exit, []);
  const [, version, major, minor] = /^git version ((\d+)\.(\d+)[\w.-]{0,60})/.exec(exit.stdout) ?? [];
  if (!version) throw malformed('no version');
  if ((Number(major) - OLDEST.major || Number(minor) - OLDEST.minor) >= 0) return version;
  throw new Refusal('GIT_TOO_OLD', `git ${version} is too old. Install git ${OLDEST.major}.${OLDEST.minor} or later.`);
}
