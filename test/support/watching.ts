import { folder, git, writeFiles } from './rig.js';

export function emptyRepository(...flags) {
  const path = folder();
  git(path, ['init', '-q', '-b', 'main', ...flags]);
  return path;
}

/** Commits all of the work tree but `.adit/`, and gives the id. */
export function commit(repo, files) {
  git(writeFiles(repo, files), ['add', '-A', '--', '.', ':!.adit']);
  git(repo, 'commit -qm change');
  return git(repo, 'rev-parse HEAD');
}
