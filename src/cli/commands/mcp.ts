import { statSync } from 'node:fs';
import { type Command, Option } from 'commander';
import { AditError } from '../../kernel/core/errors.js';
import type { ToolSet } from '../../mcp/listing.js';
import { serve } from '../../mcp/server.js';
import { attempt } from '../../platform/attempt.js';
import { realPath } from '../../platform/paths.js';
import { place } from '../globals.js';
import type { Session } from '../session.js';

export function addMcpFlags(command: Command, { workspace }: Session): void {
  command
    .argument('[roots...]', 'Read only under these folders. Default: the repository.')
    .addOption(
      new Option('--tools <set>', 'List the few tools that agents need most, or one for every workload.')
        .choices(['usual', 'all'])
        .default('usual'),
    )
    .action(async (given: string[], { tools }: { tools: ToolSet }) => {
      const { options } = workspace;
      const own = options.repo !== undefined || given.length === 0 ? [workspace.root] : [];
      const roots = [...own, ...given.map(place('a root')).map(realPath)];
      const missing = roots.find((folder) => !attempt(() => statSync(folder).isDirectory()));
      if (missing) throw new AditError(`there is no folder ${missing}`, 'Check the roots, and --repo.');
      await serve({ ...options, roots, onProgress: undefined }, tools);
    });
}
