import { statSync } from 'node:fs';
import { join } from 'node:path';
import { attempt, type Observer } from '../../../../src/sdk/tools.js';
import { Discovery, shallowBoundary } from '../discover.js';
import { withObjects } from '../object-reader.js';
import { malformed } from '../process.js';
import { gitVersion } from '../version.js';
import { eventsBetween } from './events.js';
import { fullName, readState } from './state.js';

/** git replaces each of these files to change it. */
const STATE_FILES = ['HEAD', 'index', 'packed-refs', 'reftable/tables.list'];

function markOf(file: string): string {
  const stats = attempt(() => statSync(file, { bigint: true, throwIfNoEntry: false }));
  return stats ? `${stats.ino} ${stats.size} ${stats.ctimeNs}` : '';
}

export async function observe(folder: string, signal: AbortSignal): Promise<Observer> {
  await gitVersion(signal);
  const discovery = new Discovery(folder, signal, () => undefined);
  const { commonDir } = await discovery.locate();
  const { stdout } = await discovery.git(['rev-parse', '--is-inside-work-tree', '--absolute-git-dir']);
  const [, isInside, gitDir] = /^(true|false)\n(.+)\n$/s.exec(stdout) ?? [];
  if (!gitDir) throw malformed('no location for the repository');
  let refFiles: readonly string[] = [];
  return {
    fullName: (typed) => fullName(discovery, typed),
    async state(refs) {
      const state = await readState(discovery, refs, isInside === 'true');
      refFiles = state.branch ? [...refs, state.branch] : refs;
      return state;
    },
    async between(before, after) {
      const location = await discovery.locate();
      const objects = { object_format: location.objectFormat, shallow_boundary: shallowBoundary(location) };
      return withObjects(commonDir, objects, (read) => eventsBetween({ read, objects, signal }, before, after));
    },
    stamp: () =>
      [...new Set([gitDir, commonDir])]
        .flatMap((place) => [...STATE_FILES, ...refFiles].map((name) => markOf(join(place, name))))
        .join(),
  };
}
