import { existsSync, lstatSync } from 'node:fs';
import { join } from 'node:path';
import { readConfig } from '../catalog/config.js';
import { REGISTRY } from '../catalog/registry.js';
import { Machine, type MachineOptions } from '../execute/machine.js';
import { own } from '../kernel/core/json.js';
import { pathToBytes } from '../kernel/core/paths.js';
import { decodeText } from '../kernel/core/text.js';
import { attempt } from '../platform/attempt.js';
import { refuseEscapingRead } from '../platform/links.js';
import { readPlainFile } from '../platform/read-file.js';
import type { Portfolio } from '../sdk/portfolio.js';
import type { Provider } from '../sdk/registration.js';
import { rootOf } from './places.js';
import { type Locations, locateFile } from './user-files.js';

export interface LocalMachineOptions extends Omit<MachineOptions, 'folderOf'> {
  readonly repository: string;
  readonly locations: Locations;
  portfolioOf(folder: string, signal: AbortSignal): Promise<Portfolio>;
}

/** The one provider that no subject registers, since it reads adit's own files. */
function filesProvider({ locations, portfolioOf }: LocalMachineOptions): Provider<'files'> {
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
      };
    },
  };
}

/** A map's item that has no location is the folder of its name in the repository. */
function folderOf({ repository, locations }: LocalMachineOptions, item: string | null): string {
  const located = item === null ? repository : own(locations, item);
  if (located !== undefined) return located;
  refuseEscapingRead(join(repository, item!));
  return join(repository, item!);
}

export function localMachine(options: LocalMachineOptions): Machine {
  const providers = [...REGISTRY.providers, { provider: filesProvider(options), code: REGISTRY.runtime }];
  return new Machine({ ...REGISTRY, providers }, { ...options, folderOf: (item) => folderOf(options, item) });
}
