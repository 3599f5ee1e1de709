import { mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path/posix';
import { removePath } from '../../../src/sdk/tools.js';
import { drift } from '../../git/index.js';
import type { Sandbox } from '../types.js';
import type { Twins } from './copy.js';
import { environmentFor } from './environment.js';
import { asBytes, asText, exists, isWithin, onDisk, statsOf, systemPath } from './names.js';
import { isCacheName } from './packages.js';
import type { Layout } from './plan.js';
import { mayNamePlaces, type Relocator } from './relocate.js';
import { MAX_REPORT_BYTES, runShell } from './shell.js';
import { MirrorState } from './state.js';

const TAIL_LINES = 20;

export interface Copy extends Layout {
  readonly relocator: Relocator;
  readonly twins: Twins;
}

export function sandboxIn(
  { root, scratch, mirror, relocator, twins }: Copy,
  corpus: readonly string[],
  notice: (text: string) => void,
  signal: AbortSignal,
): Sandbox {
  const cwd = systemPath(mirror, root);
  const temporary = systemPath(scratch, 'tmp');
  const env = environmentFor(cwd, temporary, corpus, relocator);
  const sources = new Set(corpus.map((path) => join(root, asBytes(path))));
  const state = new MirrorState(mirror, join(scratch, 'saved'), twins, sources);
  const relocated = (text: string) => asText(relocator.text(asBytes(text)));
  const isInCache = (path: string) =>
    isWithin(root, path) &&
    !sources.has(path) &&
    !twins.has(path) &&
    path.slice(root.length).split('/').some(isCacheName);
  function emptyTemporary(): void {
    removePath(temporary);
    mkdirSync(temporary);
  }
  emptyTemporary();
  return {
    replace(name, before, after) {
      const path = join(root, asBytes(name));
      const asCopied = (content: string | Uint8Array) => {
        const bytes = Buffer.from(content).toString('latin1');
        return Buffer.from(mayNamePlaces(path, false) ? relocator.text(bytes) : bytes, 'latin1');
      };
      const plain = (text: string) => text.replaceAll('\r\n', '\n');
      const found = exists(mirror, path) && plain(readFileSync(onDisk(mirror, path), 'utf8'));
      if (found !== plain(asCopied(before).toString())) throw drift(name);
      state.write(path, asCopied(after));
    },
    spoil(text) {
      for (const path of state.differing()) state.write(path, text);
    },
    async run(label, command, timeoutMs) {
      notice(`${label}: ${command}`);
      const { stdout, tail, ...outcome } = await runShell(relocated(command), { cwd, env }, timeoutMs, signal);
      const written = state
        .look()
        .filter((path) => /\.xml$/i.test(path) && statsOf(mirror, path)!.size <= MAX_REPORT_BYTES);
      return {
        ...outcome,
        reports: [stdout, ...written.map((path) => readFileSync(onDisk(mirror, path), 'utf8'))],
        show: () =>
          tail
            .trimEnd()
            .split('\n')
            .slice(-TAIL_LINES)
            .map((line) => notice(`| ${line}`)),
      };
    },
    mark: () => state.mark(),
    reset({ keepCaches = false } = {}) {
      state.reset(keepCaches ? isInCache : undefined);
      if (keepCaches) state.mark();
      emptyTemporary();
    },
  };
}
