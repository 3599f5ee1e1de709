import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Workspace } from '../../src/app/workspace.js';
import { folder, ROOT, writeFiles } from './rig.js';

export const template = (kind) =>
  readFileSync(join(ROOT, `templates/${kind}.yaml`), 'utf8').replaceAll('NEW_ID', 'mine');

/** Each `Old` marks a piece of wording, and each `Say` one that is a template. */
export const WORDY_WORKLOAD = `${template('workload')
  .replace(/^views:.*/ms, '')
  .replace('How many', 'Old many')
  .replace('List the', 'Old the')}
group: Old
examples: [adit mine Old]
finding: { found: [Say, { text: Say, when: basis.window_truncated }], empty: [Say] }
fail_when: { output: files }
owns: [docs]
work:
  - { output: files, key: [path], summary: Say, actions: [Say], priority: 1, cost: 1 }
views:
  headline: [Say]
  notes: [{ text: Say, unless: files }]
  tables:
    files: { title: Old, columns: [{ label: Old, cell: Say }] }
  annotations: { rule: busy, path: path, message: Say }
  graph: { from: path, to: path, label: Say, nodes: { output: files, id: path, label: [Say] } }
  report:
    findings: [Say]
    pictures: [{ kind: table, title: Old, from: top.rows, most: 5 }]
`;

export async function checkedWorkload(text) {
  const catalog = writeFiles(folder(), { 'workloads/mine.yaml': text });
  return (await Workspace.open({ catalog, store: false })).catalog.workload('mine');
}
