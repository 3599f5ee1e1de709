// A catalog's files, as something that is staged.
import { statSync } from 'node:fs';
import { join } from 'node:path';
import { entriesOf, frozenAt } from '../../catalog/yaml/files.js';
import { digestJson } from '../../kernel/core/digest.js';
import { AditError } from '../../kernel/core/errors.js';
import { mapValues } from '../../kernel/core/json.js';
import { attempt } from '../../platform/attempt.js';
import { refuseEscapingRead } from '../../platform/links.js';
import { realPath } from '../../platform/paths.js';
import { readPlainFile } from '../../platform/read-file.js';
import { type Area, type Copy, copyOf, differences } from '../staging/area.js';
import { Stage } from '../staging/stage.js';
import type { Workspace } from '../workspace.js';

/** Each folder, with how deep its files lie and how they end. */
const FOLDERS = {
  workloads: [1, /\.ya?ml$/i],
  scenarios: [4, /\.ya?ml$/i],
  fixtures: [1, /\.ya?ml$/i],
  requests: [1, /\.json$/],
} as const;
const [MOST_FILES, MAX_FILE_BYTES] = [4_096, 256 * 1024];

/** A workload's scenarios are part of it. Fixtures and requests stand for themselves. */
function itemOf(path: string): [kind: string, id: string] {
  const steps = path.toLowerCase().split('/');
  const id = steps[0] === 'scenarios' && steps.length > 2 ? steps.at(-2)! : steps.at(-1)!.replace(/\.\w+$/, '');
  return [steps[0] === 'fixtures' ? 'fixture' : steps[0] === 'requests' ? 'request' : 'workload', id];
}

function digestsOf({ files }: Copy, kind: string): Record<string, string> {
  const grouped: Record<string, string[][]> = Object.create(null);
  for (const path of Object.keys(files).sort()) {
    const [own, id] = itemOf(path);
    if (own === kind) grouped[id] = [...(grouped[id] ?? []), [path, files[path]!]];
  }
  return mapValues(grouped, (some) => digestJson(some));
}

export const WORKLOADS: Area = {
  name: 'workloads',
  label: 'WORKLOAD',
  command: 'adit workloads',
  changes: async (before, after) =>
    ['workload', 'fixture', 'request'].flatMap((kind) =>
      differences(digestsOf(before, kind), digestsOf(after, kind)).map((change) => ({ kind, ...change })),
    ),
};

/** What a test of a staged workload leaves in INDEX, and then in the commit. */
export type Ground = { readonly verdict: string; readonly binding_id: string; readonly qualification_id: string };

export const stageOf = (workspace: Workspace) => new Stage(workspace, WORKLOADS, realPath(workspace.catalog.folder));

export function workingCopy({ catalog: { folder: root } }: Workspace): Copy {
  const bytes = new Map<string, Uint8Array>();
  function read(folder: string, depth: number, ending: RegExp): void {
    for (const path of entriesOf(join(root, folder)).map((name) => `${folder}/${name}`)) {
      const place = join(root, path);
      if (depth > 1 && attempt(() => statSync(place).isDirectory())) read(path, depth - 1, ending);
      else if (ending.test(path)) {
        if (bytes.size === MOST_FILES)
          throw new AditError(`${root} holds more than the limit of 4,096 files`, 'Split it up.');
        refuseEscapingRead(place);
        bytes.set(path, readPlainFile(place, place, MAX_FILE_BYTES));
      }
    }
  }
  for (const [folder, [depth, ending]] of Object.entries(FOLDERS)) read(folder, depth, ending);
  return copyOf(bytes);
}

export const filesOf = ({ catalog }: Workspace, copy: Copy) =>
  frozenAt(catalog.folder, Object.keys(copy.files), copy.read);

/** The workspace whose catalog is this copy, and nothing else. */
export const seenAs = (workspace: Workspace, copy: Copy) =>
  workspace.with({ copies: { files: filesOf(workspace, copy) } });
