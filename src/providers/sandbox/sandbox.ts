import {
  copyFileSync,
  existsSync,
  lstatSync,
  mkdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { pathFromLatin1 } from '../../core/paths.js';
import type { Sandbox } from '../../sdk/sandbox.js';
import { drift } from '../source/stable-files.js';
import { asBytes, entriesIn, onDisk } from './names.js';
import { environmentFor, MAX_REPORT_BYTES, runShell } from './shell.js';

const TAIL_LINES = 20;
const WHOLLY = { force: true, recursive: true };

/** Everything in a folder, each file with what any write would change. No link is followed. */
function marksOf(root: string, folder = '', marks = new Map<string, string>()): Map<string, string> {
  for (const entry of entriesIn(root, folder)) {
    const path = join(folder, entry.name);
    const stats = entry.isFile() ? lstatSync(onDisk(root, path), { bigint: true, throwIfNoEntry: false }) : undefined;
    marks.set(path, stats ? `${stats.size} ${stats.ctimeNs} ${stats.ino}` : '');
    if (entry.isDirectory()) marksOf(root, path, marks);
  }
  return marks;
}

/** `spare` is a folder for the corpus's files as they were at the mark. */
export function sandboxIn(
  folder: string,
  spare: string,
  corpus: readonly string[],
  notice: (text: string) => void,
  signal: AbortSignal,
): Sandbox {
  const [copy, saved, paths] = [asBytes(folder), asBytes(spare), corpus.map(asBytes)];
  const env = environmentFor(folder, corpus);
  let marked = new Map<string, string>();
  /** By a new file, and only in a real folder, so that no link can carry a write out of the copy. */
  function renew(path: string, write: (file: Buffer) => void): void {
    const parent = onDisk(copy, dirname(path));
    mkdirSync(parent, { recursive: true });
    if (!realpathSync.native(parent, 'buffer').equals(parent)) throw drift(pathFromLatin1(path));
    rmSync(onDisk(copy, path), WHOLLY);
    write(onDisk(copy, path));
  }
  return {
    replace(path, before, after) {
      const file = onDisk(copy, asBytes(path));
      const plain = (text: string) => text.replaceAll('\r\n', '\n');
      if (!existsSync(file) || plain(readFileSync(file, 'utf8')) !== plain(before)) throw drift(path);
      const { mode } = statSync(file);
      renew(asBytes(path), () => writeFileSync(file, after, { mode }));
    },
    async run(label, command, timeoutMs) {
      notice(`${label}: ${command}`);
      const before = marksOf(copy);
      const { stdout, tail, ...outcome } = await runShell(command, { cwd: folder, env }, timeoutMs, signal);
      const written = [...marksOf(copy)].filter(
        ([path, mark]) =>
          /\.xml$/i.test(path) && mark !== before.get(path) && Number.parseInt(mark, 10) <= MAX_REPORT_BYTES,
      );
      return {
        ...outcome,
        reports: [stdout, ...written.map(([path]) => readFileSync(onDisk(copy, path), 'utf8'))],
        show: () =>
          tail
            .trimEnd()
            .split('\n')
            .slice(-TAIL_LINES)
            .map((line) => notice(`| ${line}`)),
      };
    },
    mark() {
      marked = marksOf(copy);
      for (const path of paths.filter((it) => marked.get(it))) {
        mkdirSync(onDisk(saved, dirname(path)), { recursive: true });
        copyFileSync(onDisk(copy, path), onDisk(saved, path));
      }
    },
    reset() {
      const now = marksOf(copy);
      for (const path of now.keys()) if (!marked.has(path)) rmSync(onDisk(copy, path), WHOLLY);
      for (const path of paths.filter((it) => marked.get(it) && marked.get(it) !== now.get(it)))
        renew(path, (file) => copyFileSync(onDisk(saved, path), file));
      marked = marksOf(copy);
    },
  };
}
