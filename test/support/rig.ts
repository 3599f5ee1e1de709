import { execFileSync, spawn } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { delimiter, dirname, join, relative } from 'node:path';
import { fileURLToPath } from 'node:url';
import { buildFixture } from '../../operations/git/tool/fixtures/build.js';
import { plainSource } from '../../src/kernel/core/source.js';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));
export const CLI = join(ROOT, 'dist/cli.cjs');

export const folder = () => mkdtempSync(join(process.env.ADIT_TEST_SCRATCH, 'd'));

/** A real repository, from a fixture or just its commits. */
export async function repository(fixture) {
  const path = folder();
  const ids = await buildFixture(plainSource('fixture', Array.isArray(fixture) ? { commits: fixture } : fixture), path);
  return { path, ids };
}

/** Three pairs: a+b 5 of 5, then a+c and b+c 3 of 5. */
export const SMALL = [
  { write: ['a', 'b'], repeat: 2, label: 'second' },
  { write: ['a', 'b', 'c'], repeat: 3, label: 'last' },
];

export const SMALL_PAIRS = [
  { file_a: 'a', file_b: 'b', support: 5, occurrences: 5 },
  { file_a: 'a', file_b: 'c', support: 3, occurrences: 5 },
  { file_a: 'b', file_b: 'c', support: 3, occurrences: 5 },
];

const GIT_ENV = {
  PATH: process.env.PATH,
  GIT_CONFIG_NOSYSTEM: '1',
  GIT_CONFIG_GLOBAL: '/dev/null',
  GIT_AUTHOR_NAME: 'Test',
  GIT_AUTHOR_EMAIL: 'test@example.com',
  GIT_COMMITTER_NAME: 'Test',
  GIT_COMMITTER_EMAIL: 'test@example.com',
};

export function git(cwd, args, input = undefined) {
  const list = typeof args === 'string' ? args.split(' ') : args;
  return execFileSync('git', list, { cwd, env: GIT_ENV, input, encoding: 'utf8', stdio: 'pipe' }).trim();
}

export function clone(path, ...flags) {
  const copy = folder();
  git(path, 'config uploadpack.allowFilter true');
  git(copy, ['clone', '--quiet', ...flags, `file://${path}`, '.']);
  return copy;
}

export function start(command, args, { env = {}, cwd = process.env.ADIT_TEST_SCRATCH } = {}) {
  const child = spawn(command, args, { cwd, env: { ...process.env, ...env } });
  const output = { stdout: [], stderr: [] };
  child.stdout.on('data', (chunk) => output.stdout.push(chunk));
  child.stderr.on('data', (chunk) => output.stderr.push(chunk));
  const done = new Promise((resolve, reject) => {
    child.on('error', reject).on('close', (status, signal) => {
      const [stdout, stderr] = [output.stdout, output.stderr].map((chunks) => Buffer.concat(chunks).toString());
      resolve({ status, signal, stdout, stderr });
    });
  });
  return Object.assign(done, { child });
}

/** Runs the built command. */
export const adit = (args, options = {}) => start(process.execPath, [CLI, ...args], options);

/** An environment in which `adit` is the built command. */
export function aditOnPath() {
  const bin = folder();
  writeFileSync(join(bin, 'adit'), `#!/bin/sh\nexec '${process.execPath}' '${CLI}' "$@"\n`, { mode: 0o755 });
  return { PATH: bin + delimiter + process.env.PATH };
}

export async function aditJson(args, options = {}) {
  const result = await adit([...args, '--format', 'json'], options);
  if (result.stdout === '') throw new Error(`exit ${result.status}: ${result.stderr}`);
  return { ...result, json: JSON.parse(result.stdout) };
}

export function writeFiles(root, files) {
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(root, name)), { recursive: true });
    writeFileSync(join(root, name), content);
  }
  return root;
}

export function listFiles(root) {
  const walk = (at) =>
    readdirSync(at, { withFileTypes: true }).flatMap((entry) =>
      entry.isDirectory() ? walk(join(at, entry.name)) : [relative(root, join(at, entry.name))],
    );
  return walk(root).sort();
}

/** Every file's bytes, by name. */
export const snapshot = (root) =>
  Object.fromEntries(listFiles(root).map((name) => [name, readFileSync(join(root, name), 'latin1')]));

/**
 * Puts a wrapper in front of the real git, which logs each call. `script` is shell that runs first, with the real
 * git as `$GIT` and a folder of its own as `$HERE`.
 */
export function watchGit(script = '') {
  const here = folder();
  const real = execFileSync('sh', ['-c', 'command -v git'], { encoding: 'utf8' }).trim();
  const lines = ['#!/bin/sh', `GIT='${real}' HERE='${here}'`, 'echo "$*" >> "$HERE/calls"', script, 'exec "$GIT" "$@"'];
  writeFileSync(join(here, 'git'), `${lines.join('\n')}\n`, { mode: 0o755 });
  const read = (name) =>
    existsSync(join(here, name)) ? readFileSync(join(here, name), 'utf8').trim().split('\n') : [];
  return { env: { PATH: here + delimiter + process.env.PATH }, here, read, calls: () => read('calls') };
}

export const howNodesRan = ({ log }) => Object.fromEntries(log.nodes.map(({ id, how }) => [id, how]));

/** Runs the command with a folder made read-only. Root gives up its right to write anyway. */
export async function aditWithReadOnly(path, args) {
  const asRoot = process.getuid() === 0 ? ['setpriv', '--bounding-set=-dac_override', '--inh-caps=-dac_override'] : [];
  const [command, ...rest] = [...asRoot, process.execPath, CLI, ...args];
  execFileSync('chmod', ['-R', 'a-w', path]);
  try {
    return await start(command, rest);
  } finally {
    execFileSync('chmod', ['-R', 'u+w', path]);
  }
}

export function edit(file, from, to) {
  const text = readFileSync(file, 'utf8');
  if (text === text.replace(from, to)) throw new Error(`${file} has no ${from}`);
  writeFileSync(file, text.replace(from, to));
}
