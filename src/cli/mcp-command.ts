import { statSync } from 'node:fs';
import type { Command } from 'commander';
import { realPath } from '../app/places.js';
import { AditError } from '../core/errors.js';
import { serve } from '../mcp/server.js';
import { attempt } from '../store/files.js';
import { place, repeatable } from './globals.js';
import type { Session } from './session.js';

export function addMcpFlags(command: Command, { workspace }: Session): void {
  command
    .option(
      '--root <dir>',
      'Read only under this folder. Can be repeated. Default: the repository.',
      (dir, earlier?: string[]) => repeatable(place('--root')(dir), earlier),
    )
    .action(async ({ root = [] }: { root?: string[] }) => {
      const { options } = workspace;
      const roots = [
        ...(options.repo !== undefined || root.length === 0 ? [workspace.root] : []),
        ...root.map(realPath),
      ];
      const missing = roots.find((folder) => !attempt(() => statSync(folder).isDirectory()));
      if (missing) throw new AditError(`there is no folder ${missing}`, 'Check --root and --repo.');
      await serve({ ...options, roots, onProgress: undefined });
    });
}
