// Loads the code in cluster/, which needs Temporal's SDK. A plain install has the code, and not the SDK.
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import type { ClientModule, WorkerModule } from '../../execute/cluster.js';
import { AditError, messageOf } from '../../kernel/core/errors.js';
import { shellWord } from '../../kernel/core/words.js';
import { packageRoot } from '../../platform/package-root.js';

export const taskQueue = () => process.env.TEMPORAL_TASK_QUEUE || 'adit';

export function checkAddress(address: string): void {
  if (!/^(?:[\w.-]+|\[[0-9a-f:]+\]):\d{1,5}$/i.test(address))
    throw new AditError('--temporal takes HOST:PORT', 'For example, --temporal 127.0.0.1:7233.');
}

export function loadSdk<Name extends 'client' | 'worker'>(
  name: Name,
): Name extends 'client' ? ClientModule : WorkerModule {
  const root = packageRoot();
  try {
    return createRequire(join(root, 'package.json'))(`./dist/cluster/${name}.cjs`);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'MODULE_NOT_FOUND') throw error;
    const command = existsSync(join(root, 'scripts'))
      ? `npm run cluster:install --prefix ${shellWord(root)}`
      : `npm ci --ignore-scripts --prefix ${shellWord(join(root, 'cluster'))}`;
    throw new AditError(
      "a cluster needs Temporal's SDK, which is not installed",
      `Add it, about 280 MB, with: ${command}`,
    );
  }
}

/** The innermost cause says most. */
export function cannotUse(address: string, error: unknown): AditError {
  let cause = error;
  while (cause instanceof Error && cause.cause instanceof Error) cause = cause.cause;
  const key = process.env.TEMPORAL_API_KEY;
  const [line] = messageOf(cause).split('\n');
  // The worker's SDK prints a Rust value, with the system's words inside.
  const why = /message: "(.*?)"/.exec(line!)?.[1] ?? line;
  return new AditError(
    `cannot use Temporal at ${address}: ${key ? why!.replaceAll(key, '[key]') : why}`,
    'Check that it runs, and TEMPORAL_NAMESPACE, TEMPORAL_API_KEY and TEMPORAL_TLS.',
  );
}
