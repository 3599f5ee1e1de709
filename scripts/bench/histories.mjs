// Generated repositories. The same arguments always give the same commits.
import { fs } from 'zx';
import { run } from './measure.mjs';

/**
 * @param {string} folder @param {Iterable<string[]>} commits The paths that each one writes.
 * @param {(path: string, commit: number) => string} textOf In ASCII.
 */
export function importHistory(folder, commits, textOf = (_, commit) => String(commit)) {
  if (fs.existsSync(folder)) return folder;
  const draft = `${folder}.draft`;
  fs.removeSync(draft);
  const stream = Array.from(commits, (paths, index) => {
    const files = paths.map((path) => {
      const text = textOf(path, index);
      return `M 644 inline ${path}\ndata ${text.length}\n${text}\n`;
    });
    return `commit refs/heads/main\ncommitter A <a@example.com> ${1e9 + index} +0000\ndata 0\n${files.join('')}`;
  });
  run(['git', 'init', '--quiet', '--bare', '--initial-branch=main', draft]);
  run(['git', '-C', draft, 'fast-import', '--quiet'], stream.join(''));
  run(['git', '-C', draft, 'repack', '-adfq']);
  fs.renameSync(draft, folder);
  return folder;
}

/** Ten entries a folder, so the tree gets deeper as it grows. @param {number} id @param {number} paths */
const pathOf = (id, paths) => `${[...String(id).padStart(String(paths - 1).length, '0')].join('/')}.ts`;

/**
 * Paths arrive at an even rate. Each commit also changes one to four neighbours, and every 500th changes 80.
 * @param {string} folder @param {number} commits @param {number} paths
 */
export function grownHistory(folder, commits, paths, firstSeed = 1) {
  let seed = firstSeed;
  /** @param {number} below */
  const random = (below) => {
    seed = (seed * 48_271) % 2_147_483_647;
    return seed % below;
  };
  function* generate() {
    for (let commit = 1, known = 0; commit <= commits; commit++) {
      const ids = new Set();
      while (known < Math.ceil((commit * paths) / commits)) ids.add(known++);
      const near = random(known);
      const count = commit % 500 === 0 ? 80 : 1 + random(4);
      for (let step = 0; step < count; step++) ids.add((near + step) % known);
      yield [...ids].map((id) => pathOf(id, paths));
    }
  }
  return importHistory(folder, generate());
}

/** @param {string} folder */
export function bulkHistory(folder) {
  const bulk = Array.from({ length: 20_000 }, (_, id) => pathOf(id, 20_000));
  return importHistory(folder, [['a', 'b'], ['a', 'b'], bulk, ['a', 'b']]);
}
