import { lstatSync, readdirSync, readFileSync, readlinkSync } from 'node:fs';
import { join } from 'node:path';
import { aditJson, repository, writeFiles } from './rig.js';

export const MUTANT = { id: 'm', file: 'lib/a', anchor: 'good', replacement: 'bad', verdict: 'caught' };

/** One mutant of `lib/a`, which `command` is to catch. `files` are not committed. */
export async function project(command, files = {}) {
  const { path } = await repository({
    commits: [{ write: { 'lib/a': 'good\n', '.gitignore': 'node_modules\nout\n' } }],
    work_tree: {},
  });
  const manifest = { verified: { commit: 'HEAD', command }, mutants: [MUTANT] };
  return writeFiles(path, { 'm.json': JSON.stringify(manifest), ...files });
}

/** What was observed of each mutant of `m.json`. */
export async function observe(cwd, flags = [], env = {}) {
  const { json, stderr } = await aditJson(['mutants', 'm.json', '--allow-exec', ...flags], { cwd, env });
  if (!json.outputs.mutants) throw new Error(stderr + JSON.stringify(json.nodes.at(-1).refusal));
  return json.outputs.mutants.map(({ observed }) => observed);
}

/** All that these folders hold outside `.git`: each file's time and bytes, and where each link leads. */
export function contents(...folders) {
  const describe = (path) => {
    const stats = lstatSync(path);
    if (stats.isSymbolicLink()) return [[path, readlinkSync(path)]];
    if (stats.isFile()) return [[path, `${stats.mtimeMs} ${readFileSync(path, 'latin1')}`]];
    const names = readdirSync(path).filter((name) => name !== '.git');
    return [[path, 'folder'], ...names.flatMap((name) => describe(join(path, name)))];
  };
  return Object.fromEntries(folders.flatMap(describe));
}
