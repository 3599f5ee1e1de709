// The platform layer on real files and processes.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync, readlinkSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, expect, test, vi } from 'vitest';
import { withObjects } from '../../operations/git/tool/object-reader.js';
import { typedPath } from '../../src/app/places/typed-paths.js';
import { onceReleased, removePath } from '../../src/platform/held-files.js';
import { makeLink } from '../../src/platform/make-link.js';
import { endGroup, OWN_GROUP } from '../../src/platform/processes/process-group.js';
import { makeScratchFolder } from '../../src/platform/scratch-folder.js';
import { folder, writeFiles } from '../support/rig.js';

const withShell = test.skipIf(process.platform === 'win32');
const WAIT = 'setTimeout(() => {}, 60_000)';

afterEach(() => void vi.unstubAllEnvs());

test('a scratch folder goes only after the process in it has ended, with what that started', async () => {
  const scratch = makeScratchFolder('adit-test-');
  const script = `require('child_process').spawn(process.execPath, ['-e', 'console.log(1); ${WAIT}'], { stdio: 'inherit' })`;
  const child = spawn(process.execPath, ['-e', script], { cwd: scratch.path, ...OWN_GROUP });
  scratch.usedBy(child);
  const wasThereAtExit = new Promise((resolve) => child.once('exit', () => resolve(existsSync(scratch.path))));
  // The grandchild holds the pipes, so they close only when it has ended too.
  const closed = once(child, 'close');
  await once(child.stdout, 'data');
  await scratch.remove();
  await closed;
  expect([await wasThereAtExit, existsSync(scratch.path)]).toEqual([true, false]);
});

withShell.each(['its own reader fails', 'another step fails'])(
  'when %s, git has ended before its folder goes',
  async (how) => {
    const args = ['-c', 'alias.hang=!echo $PPID "$GIT_DIR"; exec sleep 60', 'hang'];
    let printed = '';
    const reading = withObjects(undefined, { object_format: 'sha1', shallow_boundary: [] }, (read) => {
      return new Promise((resolve, reject) => {
        const onOutput = (chunk: Buffer) => {
          printed = chunk.toString().trim();
          if (how === 'its own reader fails') throw new Error('stop');
          reject(new Error('stop'));
        };
        read({ args, onOutput }).then(resolve, reject);
      });
    });
    await expect(reading).rejects.toThrow('stop');
    const [, id, scratch] = /^(\d+) (.*adit-git-.*)/.exec(printed)!;
    expect(() => process.kill(Number(id), 0)).toThrow('ESRCH');
    expect(existsSync(scratch!)).toBe(false);
  },
);

withShell('on Windows, taskkill is asked for the whole tree, and never for an id that has been given up', async () => {
  // Elsewhere a name with backslashes is a bare one, so a stand-in is found on PATH. It fails, as taskkill can.
  const bin = folder();
  writeFileSync(join(bin, 'C:\\Win\\System32\\taskkill.exe'), `#!/bin/sh\necho "$*" >> '${bin}/calls'; exit 1\n`, {
    mode: 0o755,
  });
  vi.stubEnv('PATH', bin).stubEnv('SYSTEMROOT', 'C:\\Win');
  const child = spawn(process.execPath, ['-e', WAIT]);
  endGroup(child, 'win32');
  await once(child, 'exit');
  endGroup(child, 'win32');
  expect(readFileSync(join(bin, 'calls'), 'utf8')).toBe(`/pid ${child.pid} /t /f\n`);
});

test('a rename that Windows refuses for a moment is tried again, and no other failure is', () => {
  const root = writeFiles(folder(), { a: 'text' });
  const renameAfter = (...codes: string[]) => {
    return () => {
      const code = codes.shift();
      if (code) throw Object.assign(new Error(code), { code, syscall: 'rename', errno: -1 });
      renameSync(join(root, 'a'), join(root, 'b'));
    };
  };
  expect(() => onceReleased(renameAfter('EPERM'), 'linux')).toThrow('EPERM');
  expect(() => onceReleased(renameAfter('ENOSPC'), 'win32')).toThrow('ENOSPC');
  onceReleased(renameAfter('EPERM', 'EBUSY', 'EACCES'), 'win32');
  expect(readFileSync(join(root, 'b'), 'utf8')).toBe('text');
});

test('on Windows, a link to a folder names its whole path, as a junction must, and is removed alone', () => {
  const root = writeFiles(folder(), { 'lib/a': 'text' });
  const link = join(root, 'link');
  makeLink(Buffer.from('lib'), Buffer.from(link), () => false, 'win32');
  expect(join(readlinkSync(link), 'a')).toBe(join(root, 'lib/a'));
  removePath(link);
  expect([existsSync(link), existsSync(join(root, 'lib/a'))]).toEqual([false, true]);
});

test('a typed path is spelled as git on that system records it', () => {
  const [decomposed, precomposed] = ['docs/cafe\u0301.md', 'docs/caf\u00e9.md'];
  const root = folder();
  expect(typedPath(root, 'docs\\sub\\..\\a.md', root, 'win32')).toBe('docs/a.md');
  expect(() => typedPath(root, 'Q:\\other\\x', root, 'win32')).toThrow('outside the repository');
  if (process.platform === 'win32') return;
  expect(typedPath(root, decomposed, root, 'darwin')).toBe(precomposed);
  expect(typedPath(root, decomposed, root, 'linux')).toBe(decomposed);
  expect(typedPath(root, 'bytes://docs/cafe%CC%81.md', root, 'darwin')).toBe(decomposed);
});
