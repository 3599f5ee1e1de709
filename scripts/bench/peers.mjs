// The rows that set adit beside other tools. ADIT_BENCH_PEERS names a folder in which those are installed from npm.
import { fs, glob, path } from 'zx';
import { run } from './measure.mjs';
import { cloneOf, cold, scratch, viteClone } from './sides.mjs';

const modules = path.resolve(process.env.ADIT_BENCH_PEERS ?? '.', 'node_modules');
const OFFLINE = [
  'DO_NOT_TRACK=1',
  'FALLOW_TELEMETRY=off',
  'FALLOW_UPDATE_CHECK=off',
  'CODEGRAPH_TELEMETRY=0',
  'CODEGRAPH_NO_DOWNLOAD=1',
];
const MAAT = `git log --all --numstat --date=short --pretty=format:'--%h--%ad--%aN' --no-renames > "$1" && java -jar "$0" -l "$1" -c git2 -a coupling`;

/** A peer writes its cache into the repository, so it gets a clone, which is cleaned before each run. @param {string[]} command */
function inOwnClone(command) {
  const clone = cloneOf(viteClone);
  return {
    command: ['env', ...OFFLINE, 'sh', '-c', 'cd "$0" && exec "$@" 2>/dev/null', clone, ...command],
    before: () => void run(['git', '-C', clone, 'clean', '-qfdx']),
  };
}

/** Each is a program's own binary where it has one, so that npm's launcher is not counted against it. */
const PEERS = [
  {
    name: 'code-maat, with its log',
    work: ['coupling'],
    target: 0.07,
    rounds: 3,
    file: 'code-forensics/**/code-maat-*.jar',
    command: (/** @type {string} */ jar) => ['sh', '-c', MAAT, jar, path.join(scratch, 'maat.log')],
  },
  {
    name: 'fallow health --hotspots',
    work: ['hotspots', '--since', '6m'],
    target: 0.6,
    rounds: 7,
    file: '@fallow-cli/!(*-musl)/fallow',
    command: (/** @type {string} */ fallow) => [fallow, 'health', '--hotspots', '--format', 'json'],
  },
  {
    name: 'codegraph init',
    work: ['imports'],
    target: 0.35,
    rounds: 5,
    file: '.bin/codegraph',
    command: (/** @type {string} */ codegraph) => [codegraph, 'init'],
  },
];

/** @returns {import('./rows.mjs').Row[]} */
export function peerRows() {
  return PEERS.flatMap(({ name, work, target, rounds, file, command }) => {
    const [found] = fs.existsSync(modules) ? glob.globbySync(file, { cwd: modules, absolute: true }) : [];
    if (found === undefined) {
      console.error(`Skipping the peer "${name}": install it in the folder that ADIT_BENCH_PEERS names.`);
      return [];
    }
    /** @type {import('./rows.mjs').Row} */
    const row = [
      `clone of vite, ${work.join(' ')}, empty store, and a peer`,
      name,
      target,
      rounds,
      () => [cold(viteClone, work), inOwnClone(command(found))],
    ];
    return [row];
  });
}
