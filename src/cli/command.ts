import { constants } from 'node:os';
import { CommanderError } from 'commander';
import { systemCode } from '../kernel/core/errors.js';
import { finishBeforeExit } from '../platform/before-exit.js';
import { reportError } from './output.js';
import { runProgram } from './program.js';

/** Runs this process's command line, and sets its exit status. */
export function startCommand(): void {
  const args = process.argv.slice(2);
  const interruption = new AbortController();

  for (const name of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) {
    const exit = () => process.exit(128 + constants.signals[name]);
    process.on(name, () => {
      // A second one does not wait for the work that the first one left due.
      if (interruption.signal.aborted) exit();
      interruption.abort(new DOMException(name, 'AbortError'));
      // By the next turn git has been ended, and the exit removes its scratch folder. Polars is not waited for.
      setTimeout(() => finishBeforeExit().then(exit));
    });
  }

  // A reader such as `head` may go away early, which Windows can call EOF. Any other failure to write must not pass for an answer.
  process.stdout.on('error', (error) => {
    if (['EPIPE', 'EOF'].includes(systemCode(error) ?? '')) return;
    reportError(error, false);
    process.exit(1);
  });
  process.stderr.on('error', () => undefined);

  runProgram(args, interruption.signal).then(
    (status) => {
      process.exitCode = status;
    },
    (error) => {
      if (interruption.signal.aborted) return;
      if (!(error instanceof CommanderError)) reportError(error, args.includes('--debug'));
      process.exitCode = error instanceof CommanderError ? error.exitCode : 1;
    },
  );
}
