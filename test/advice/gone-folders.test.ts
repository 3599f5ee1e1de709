import { expect, test } from 'vitest';
import { habitsOfChange } from '../../operations/advice/rules/habits.js';
import { readEdit } from '../../operations/advice/text/edit.js';
import { checkLast, pathsOf } from '../support/checking.js';

const PARTNER = { path: 'b/version.txt' };

const warnedAfter = async (files, change) => pathsOf((await checkLast([{ write: files }, change])).warnings).sort();

test('a folder that has gone is left over where a path leads to it, and its namesake is not', async () => {
  const files = {
    'crates/glob/src/a.rs': 'a\n',
    'crates/cli/Cargo.toml': 'glob = { path = "../glob" }\n',
    'Cargo.toml': 'members = ["crates/glob"]\n',
    'lint.yaml': 'include: crates/glob/src/**\n',
    'tools/glob/b.rs': 'b\n',
    'tools/run.sh': 'cd ./glob\n',
    'README.md': 'A glob, or tools/glob, or crates/globe.\n',
  };
  expect(await warnedAfter(files, { rename: { 'crates/glob/src/a.rs': 'crates/match/src/a.rs' } })).toEqual([
    'Cargo.toml',
    'crates/cli/Cargo.toml',
    'lint.yaml',
  ]);
  const stillThere = { ...files, 'crates/glob/src/b.rs': 'b\n' };
  expect(await warnedAfter(stillThere, { delete: ['crates/glob/src/a.rs'] })).toEqual([]);
});

test.each([
  ['', 'errors'],
  ['', 'internal/errors'],
  ['server/', 'errors'],
])('a Go package is known by its module: in "%s", %s', async (root, folder) => {
  const files = {
    [`${root}go.mod`]: 'module example.com/shop/v2\n',
    [`${root}${folder}/a.go`]: 'package errors\n',
    [`${root}ours.go`]: `package main\nimport "example.com/shop/v2/${folder}"\n`,
    [`${root}theirs.go`]: `package main\nimport "example.com/bank/${folder}"\n`,
  };
  const moved = { rename: { [`${root}${folder}/a.go`]: `${root}faults/a.go` } };
  expect(await warnedAfter(files, moved)).toEqual([`${root}ours.go`]);
});

test('code is surer than a config to mean the index file of a folder that stays', async () => {
  const files = {
    'lib/menu/index.js': 'a\n',
    'lib/menu/item.js': 'b\n',
    'app.js': "import './lib/menu';\n",
    'a.json': '{ "include": ["lib/menu"] }\n',
  };
  const { warnings } = await checkLast([{ write: files }, { rename: { 'lib/menu/index.js': 'lib/menu/main.js' } }]);
  expect(pathsOf(warnings)).toEqual(['app.js', 'a.json']);
});

test('a file that is only moved has no habits, as one that is deleted has', async () => {
  const path = 'a/version.txt';
  const scene = { fileAt: () => ({ changes: Array(5).fill([PARTNER]) }), additionsLike: () => undefined };
  const edit = (status, path, before, after) => readEdit({ status, path, before, after }, '', '');
  const habitsAfter = (...edits) => habitsOfChange(scene, edits).map(({ path }) => path);
  expect(habitsAfter(edit('D', path, 'old', null), edit('A', 'c.txt', null, 'new'))).toEqual([PARTNER.path]);
  expect(habitsAfter(edit('D', path, 'old', null), edit('A', 'c.txt', null, 'old'))).toEqual([]);
});
