import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { systemCode } from '../../../src/sdk/tools.js';

/** A command's processes inherit this variable, even those that leave its process group. */
export const COMMAND_VARIABLE = 'ADIT_COMMAND_ID';

/** A server that one mutant left running would answer the tests of the next. Only Linux tells which processes those are. */
export function endStrays(commandId: string): void {
  const ids = existsSync('/proc/self/environ') ? readdirSync('/proc').filter((name) => /^\d+$/.test(name)) : [];
  for (const id of ids) {
    try {
      if (readFileSync(`/proc/${id}/environ`).includes(`${COMMAND_VARIABLE}=${commandId}\0`))
        process.kill(Number(id), 'SIGKILL');
    } catch (error) {
      // It has ended, or is another user's.
      if (!systemCode(error)) throw error;
    }
  }
}
