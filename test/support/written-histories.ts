// Seeded histories whose files hold code, so that the text of a change matters.

const PATHS = [
  'src/a.js',
  'src/b.js',
  'src/c.js',
  'src/deep/d.py',
  'test/a.test.js',
  'test/b.test.js',
  'docs/guide.md',
  'list.txt',
];
const WORDS = [
  'loadCache',
  'saveCache',
  'openFile',
  'max_count',
  'parse',
  'render',
  'dry-run',
  'alpha',
  'beta',
  'gamma',
  'retryLimit',
];

/** Commits for `repository`. Each edits, adds, renames or deletes a few files. */
export function writtenHistory(seed, length) {
  let state = seed;
  const random = (below) => {
    state = (state * 48_271) % 2_147_483_647;
    return state % below;
  };
  const pick = (items) => items[random(items.length)];
  const word = () => pick(WORDS) + (random(3) === 0 ? random(9) : '');
  const line = () =>
    pick([
      () => `function ${word().replace('-', '')}(${word()}) {`,
      () => `  return ${word()}(${word()});`,
      () => `  say("${word()} is not ${word()}");`,
      () => `// ${word()} ${word()}`,
      () => '}',
    ])();

  const files = new Map(PATHS.map((path) => [path, Array.from({ length: 6 }, line)]));
  const textOf = (path) => `${files.get(path).join('\n')}\n`;
  const commits = [{ write: Object.fromEntries(PATHS.map((path) => [path, textOf(path)])) }];
  while (commits.length < length) {
    const commit = { write: {} };
    const [paths, kind] = [[...files.keys()], random(12)];
    const first = random(paths.length);
    const edited = paths.slice(first, first + 1 + random(3));
    const other = paths.find((path) => !edited.includes(path));
    const fresh = `src/new_file_${commits.length}.js`;
    if (kind === 0 || kind === 1) {
      files.set(fresh, Array.from({ length: 3 }, line));
      edited.push(fresh);
    } else if (kind === 2) {
      files.set(fresh, files.get(other)).delete(other);
      commit.rename = { [other]: fresh };
    } else if (kind === 3 && paths.length > 6) {
      files.delete(other);
      commit.delete = [other];
    }
    for (const path of edited) {
      files.get(path).splice(random(files.get(path).length), random(2), line(), `  count(${commits.length});`);
      commit.write[path] = textOf(path);
    }
    commits.push(commit);
  }
  return commits;
}
