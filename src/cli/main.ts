// The bundle's entry. A worker shares the bundle, and so its saved bytecode.
import { startCommand } from './command.js';

export const STARTS = {
  'cli.cjs': startCommand,
  'worker.cjs': async () => (await import('../app/running/worker.js')).startWorker(),
};
