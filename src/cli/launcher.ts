#!/usr/bin/env node
// The entry of the command, and of a worker. Compiling the bundle takes longer than a cached run does, so its parts are
// loaded with the bytecode that the build saved. Under any other Node than the build's, they are compiled as usual.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { setFlagsFromString } from 'node:v8';
import { Script } from 'node:vm';

// Node 20 starts to optimise a function so soon that most of that work is wasted, and a short run waits for it to end.
if (process.versions.node.startsWith('20.')) {
  // A changed flag voids the bytecode of Node's own modules, so those that every run uses are loaded first.
  for (const name of ['child_process', 'crypto', 'module', 'os', 'timers/promises', 'zlib']) require(`node:${name}`);
  setFlagsFromString('--interrupt-budget=400000 --no-regexp-tier-up');
}

const parts = new Map<string, { exports: unknown; saveBytecode(): void }>();

function loadPart(name: string): unknown {
  const file = join(__dirname, 'cli', name);
  const bytecode = `${file}.${process.version}-${process.platform}-${process.arch}.v8`;
  const cachedData = existsSync(bytecode) ? readFileSync(bytecode) : undefined;
  // The build leaves only ASCII, which reads several times faster than UTF-8.
  const code = `(function(module,exports,require,moduleUrl){${readFileSync(file, 'latin1')}\n})`;
  // The bytecode keeps this name, so it must not be a path of the machine that built it.
  const script = new Script(code, { filename: `adit/dist/cli/${basename(name)}`, cachedData });
  const part = { exports: {}, saveBytecode: () => writeFileSync(bytecode, script.createCachedData()) };
  parts.set(name, part);
  const requireAny = (id: string) => (id.startsWith('./') ? (parts.get(id)?.exports ?? loadPart(id)) : require(id));
  script.runInThisContext()(part, part.exports, requireAny, pathToFileURL(file).href);
  return part.exports;
}

// Only the build sets this, and only for the folder that it is building.
if (process.env.ADIT_SAVE_BYTECODE === __dirname)
  process.on('exit', () => {
    for (const part of parts.values()) part.saveBytecode();
  });

const { STARTS } = loadPart('./main.cjs') as { STARTS: Record<string, () => void> };
STARTS[basename(__filename)]!();
