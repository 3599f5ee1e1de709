import { withDeadline } from '../../kernel/runtime/deadline.js';
import { Refusal } from '../../kernel/types/refusal.js';
import type { Workspace } from '../workspace.js';

const TOOL_TIME_MS = 60_000;

/** Null for a tool that is missing, or that adit does not know. */
export async function toolVersions(workspace: Workspace, ids: readonly string[], signal = workspace.options.signal) {
  const machine = workspace.machine({ keep: false });
  async function versionOf(tool: string): Promise<string | null> {
    if (!machine.toolIds().includes(tool)) return null;
    try {
      machine.load(tool);
      return await withDeadline(TOOL_TIME_MS, [signal], (stop) => machine.versionOf(tool, stop));
    } catch (error) {
      if (error instanceof Refusal) return null;
      throw error;
    }
  }
  const versions = ids.map(async (tool) => [tool, await versionOf(tool)] as const);
  return Object.fromEntries(await Promise.all(versions));
}
