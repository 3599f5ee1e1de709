import { existsSync, lstatSync } from 'node:fs';
import { join } from 'node:path';
import { readConfig } from '../../catalog/config.js';
import { REGISTRY } from '../../catalog/registry.js';
import { Machine, type MachineOptions } from '../../execute/machine.js';
import { own } from '../../kernel/core/json.js';
import { pathToBytes } from '../../kernel/core/paths.js';
import { decodeText } from '../../kernel/core/text.js';
import { Refusal } from '../../kernel/types/refusal.js';
import { attempt } from '../../platform/attempt.js';
import { refuseEscapingRead } from '../../platform/links.js';
import { readPlainFile } from '../../platform/read-file.js';
import type { Portfolio } from '../../sdk/portfolio.js';
import type { Place, Provider, Tool } from '../../sdk/registration.js';
import type { RetainedRuns } from '../../sdk/retained.js';
import type { FoundScene } from '../../sdk/scenes.js';
import { rootOf } from '../places/repository-root.js';
import { type Locations, locateFile } from '../places/user-files.js';

interface LocalMachineOptions extends Omit<MachineOptions, 'folderOf'> {
  readonly repository: string;
  readonly locations: Locations;
  portfolioOf(folder: string, signal: AbortSignal): Promise<Portfolio>;
  runsOf(folder: string): Promise<RetainedRuns>;
  sceneOf(folder: string, name: string | undefined): Promise<FoundScene>;
}

/** No subject registers this provider, since it reads adit's own files. */
function filesProvider({ locations, portfolioOf, runsOf, sceneOf }: LocalMachineOptions): Provider<'files'> {
  return {
    name: 'files',
    needs: 'probe',
    open({ folder, signal }) {
      const root = rootOf(folder);
      return {
        config: async () => (await readConfig(root))?.value ?? {},
        read: (name, most) => decodeText(readPlainFile(locateFile(root, name, locations), name, most), name),
        lacks(path) {
          const name = Buffer.concat([Buffer.from(`${root}/`), pathToBytes(path)]);
          return existsSync(join(root, '.git')) && attempt(() => lstatSync(name)) === undefined;
        },
        portfolio: () => portfolioOf(folder, signal),
        runs: () => runsOf(folder),
        scene: (name) => sceneOf(folder, name),
      };
    },
  };
}

async function discover(tool: Tool, place: Place) {
  const described = { name: tool.id, enables: tool.enables };
  try {
    tool.load?.();
    await tool.check?.();
    return { ...described, version: await tool.version(place), problem: null };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { ...described, version: null, problem: error.message };
  }
}

const environmentProvider: Provider<'environment'> = {
  name: 'environment',
  needs: 'probe',
  open: (place) => ({
    async tools() {
      const found = [];
      // In turn, so that loading a library does not use up the time that a program has to answer.
      for (const { tool } of REGISTRY.tools) found.push(await discover(tool, place));
      return found;
    },
  }),
};

/** A map's item that has no location is the folder of its name in the repository. */
function folderOf({ repository, locations }: LocalMachineOptions, item: string | null): string {
  const located = item === null ? repository : own(locations, item);
  if (located !== undefined) return located;
  refuseEscapingRead(join(repository, item!));
  return join(repository, item!);
}

export function localMachine(options: LocalMachineOptions): Machine {
  const builtIn = [filesProvider(options), environmentProvider].map((provider) => ({
    provider,
    code: REGISTRY.runtime,
  }));
  const providers = [...REGISTRY.providers, ...builtIn];
  return new Machine({ ...REGISTRY, providers }, { ...options, folderOf: (item) => folderOf(options, item) });
}
