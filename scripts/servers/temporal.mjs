import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { LOOPBACK, launch, onFreePorts, onPath } from './process.mjs';

export const TEMPORAL = onPath('temporal');

/**
 * Temporal's development server on loopback, with the namespace `default`.
 * @param {string[]} settings More of its dynamic configuration, each as `KEY=VALUE`.
 */
export function startTemporal(settings = []) {
  return onFreePorts(3, async ([port, httpPort, metricsPort]) => {
    if (!TEMPORAL) throw new Error('temporal is not on PATH');
    const folder = mkdtempSync(join(tmpdir(), 'adit-temporal-'));
    const args = [
      ...['server', 'start-dev', '--headless', `--ip=${LOOPBACK}`, '--db-filename=temporal.db'],
      ...[`--port=${port}`, `--http-port=${httpPort}`, `--metrics-port=${metricsPort}`],
      ...['frontend.enableServerVersionCheck=false', ...settings].map((it) => `--dynamic-config-value=${it}`),
    ];
    const address = `${LOOPBACK}:${port}`;
    // It prints its addresses once it serves.
    const start = () => launch(TEMPORAL, args, folder, async (output) => output.includes(`:${metricsPort}/metrics`));
    let kill = await start();
    return {
      address,
      /** Kills it with SIGKILL, and starts it again on the same port and database. */
      async restart() {
        await kill();
        kill = await start();
      },
      async stop() {
        await kill();
        rmSync(folder, { recursive: true, force: true });
      },
    };
  });
}
