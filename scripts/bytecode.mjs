// V8 compiles a function when it is first called, so the everyday commands are run to have bytecode to save.
import { spawnSync } from 'node:child_process';
import { fs, path, tmpdir } from 'zx';

const CONFIG = '# Warm-up.\ndefaults:\n  window: 500\nworkloads: { cochange: { cap: 9 } }\n';
const COMMITS = 4;

export function saveBytecode() {
  const [cwd, store] = [tmpdir(), tmpdir()];
  const env = { PATH: process.env.PATH, ADIT_STORE: store, ADIT_SAVE_BYTECODE: path.resolve('dist') };
  /** @param {string[]} args */
  const git = (...args) =>
    spawnSync('git', ['-c', 'user.name=A', '-c', 'user.email=a@example.com', ...args], { cwd, env });
  /** @param {string[]} args */
  const adit = (...args) => spawnSync(process.execPath, [path.resolve('dist/cli.cjs'), ...args], { cwd, env });
  /** @param {string} file @param {number} version */
  const write = (file, version) =>
    fs.outputFileSync(path.join(cwd, file), `import { first } from './a.js';\nexport function step_${version}() {}\n`);
  /** @param {number} version */
  function commit(version) {
    for (const file of ['a.js', 'b.js']) write(file, version);
    git('add', '.');
    git('commit', '-m', 'More');
  }

  git('init');
  fs.outputFileSync(path.join(cwd, '.adit/config.yaml'), CONFIG);
  for (let version = 1; version <= COMMITS; version++) commit(version);
  for (const args of [['cochange'], ['cochange'], ['impact', 'a.js'], ['hotspots'], ['coupling'], ['check']])
    adit(...args);
  commit(COMMITS + 1);
  write('a.js', 0);
  adit('check');
  for (const folder of [cwd, store]) fs.removeSync(folder);
}
