// The rules of each system, which any system can test by naming it.
import { posix } from 'node:path';
import { expect, test } from 'vitest';
import { gitSaid } from '../../operations/git/tool/failures.js';
import { isWithin } from '../../operations/mutants/sandbox/names.js';
import { inside, isRepositoryFile } from '../../src/platform/paths.js';
import { portableNames } from '../../src/platform/portable-names.js';
import { placesOf } from '../../src/platform/processes/find-program.js';
import { fromRooted, toRooted, windowsPathMover } from '../../src/platform/rooted-paths.js';

const { raw } = String;

test.each([
  [raw`C:\repo\src\a.ts`, 'src/a.ts'],
  ['c:/REPO/src/a.ts', 'src/a.ts'],
  [raw`C:\repo\..x`, '..x'],
  [raw`C:\repo`, ''],
  [raw`C:\other\x`, undefined],
  [raw`C:\repository\x`, undefined],
  [raw`D:\repo\x`, undefined],
  [raw`\\server\share\repo\x`, undefined],
])('on Windows, the route from C:\\repo to %s is %s', (path, route) => {
  expect(inside(raw`C:\repo`, path, 'win32')).toBe(route);
});

test('a backslash separates only on Windows', () => {
  expect(inside('/repo', raw`/repo/a\b`, 'linux')).toBe(raw`a\b`);
  expect(isRepositoryFile(raw`C:\repo`, raw`C:\repo\sub\.GIT\config`, 'win32')).toBe(false);
  expect(isRepositoryFile('/repo', raw`/repo/sub\.git\config`, 'linux')).toBe(true);
});

test('a rooted path of Windows can be compared, looked up among slash paths, and put under another', () => {
  const rooted = (path: string) => toRooted(path, 'win32');
  const paths = [raw`C:\repo\x`, raw`c:/repo`, raw`\\?\C:\repo\x`, raw`C:\other\x`, raw`C:\repo2`, raw`D:\repo\x`];
  expect(paths.map((it) => isWithin(rooted(raw`C:\repo`), rooted(it)))).toEqual([
    true,
    true,
    true,
    false,
    false,
    false,
  ]);
  expect(posix.join(rooted(raw`C:\repo`), 'src/a.ts')).toBe(rooted(raw`C:\repo\src\a.ts`));
  expect(fromRooted(rooted(raw`C:\tmp\copy`) + rooted(raw`D:\repo`), 'win32')).toBe(raw`C:\tmp\copy\D\repo`);
  for (const path of ['C:\\', raw`C:\a b\c`, raw`\\server\share\x`, raw`..\x`])
    expect(fromRooted(rooted(path), 'win32')).toBe(path);
  expect(rooted(raw`\\?\UNC\server\share`)).toBe(rooted(raw`\\server\share`));
  expect([toRooted(raw`C:\a`, 'linux'), fromRooted('/C/a', 'darwin')]).toEqual([raw`C:\a`, '/C/a']);
});

test.each([
  [raw`home = C:\My Repo\lib`, raw`home = T:\copy\C\My Repo\lib`],
  [raw`{"at": "C:\\My Repo\\lib"}`, raw`{"at": "T:\\copy\\C\\My Repo\\lib"}`],
  ['-I c:/My Repo/inc;C:/other', '-I T:/copy/C/My Repo/inc;C:/other'],
  [raw`C:\My Repository https://example.com/a`, raw`C:\My Repository https://example.com/a`],
])('the paths of Windows in %s are moved', (text, moved) => {
  const move = (path: string) => (isWithin('/C/My Repo', path) ? `/T/copy${path}` : path);
  expect(windowsPathMover(['/C/My Repo'], move)(text)).toBe(moved);
});

test('a program is looked for only in the absolute folders of a search path', () => {
  expect(placesOf('git', raw`.;;bin;"C:\Program Files\Git\cmd";D:\tools`, 'win32')).toEqual([
    raw`C:\Program Files\Git\cmd\git.exe`,
    raw`D:\tools\git.exe`,
  ]);
  expect(placesOf('git', '.::bin:/usr/bin', 'darwin')).toEqual(['/usr/bin/git']);
});

test("git's words keep no folder of Windows, with either slash", () => {
  const stderr = raw`fatal: 'C:/My Repo/.git' and C:\My Repo, D:/tmp/x and \\server\x`;
  expect(gitSaid({ ok: false, status: 128, stdout: '', stderr }, [raw`C:\My Repo`])).toBe(
    "git said: fatal: '<repository>/.git' and <repository>, <path> and <path>",
  );
});

test('a name is kept, unless some system would refuse it or take it for another', () => {
  const safe = ['api', 'Web', 'a.b', 'console', 'über', 'a b'];
  const unsafe = ['core', 'Core', '\u00e9', 'e\u0301', 'a:b', 'a?b', 'end.', 'NUL', 'aux.js', 'Result.json'];
  const names = portableNames([...safe, ...unsafe], ['result.json']);
  expect(safe.map((name) => names.get(name))).toEqual(safe);
  for (const name of unsafe) expect(names.get(name)).toMatch(/^[\w-]+_[0-9a-f]{16}$/);
  expect(new Set([...names.values()].map((name) => name.toLowerCase())).size).toBe(names.size);
  const standIn = names.get('a:b')!;
  expect(new Set(portableNames(['a:b', standIn]).values()).size).toBe(2);
});
