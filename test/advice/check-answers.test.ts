import { describe, expect, test } from 'vitest';
import { checkLast, checkout, PAIRS, pathsOf, touch } from '../support/checking.js';
import { adit, aditJson, git, repository, writeFiles } from '../support/rig.js';

describe('an addition', () => {
  const listed = (count) => Array.from({ length: count }, (_, at) => `case_${at}.sh\n`).join('');
  const HISTORY = [
    { write: { 'main.c': null, 't/list.build': '' } },
    ...Array.from({ length: 6 }, (_, at) => ({
      write: { [`t/case_${at}.sh`]: null, 't/list.build': listed(at + 1) },
      message: `Test ${at}`,
    })),
  ];

  test('asks for the file that earlier ones in its folder changed, with the last of them', async () => {
    const { warnings } = await checkLast([...HISTORY, { write: ['t/case_new.sh'] }]);
    expect(warnings).toMatchObject([
      {
        path: 't/list.build',
        line: 6,
        reason: 'changed in 6 of the last 6 changes that added t/*.sh',
        example_subject: 'Test 5',
      },
    ]);
  });

  test.each([
    ['the file that it follows', 't/case_2b.sh', 3],
    ['the newest file, if it follows none', 't/a_case.sh', 6],
  ])('points at the line of %s', async (_, path, line) => {
    expect((await checkLast([...HISTORY, { write: [path] }])).warnings).toMatchObject([{ path: 't/list.build', line }]);
  });

  test('asks for nothing in another folder, or of another kind', async () => {
    expect((await checkLast([...HISTORY, { write: ['lib/case_new.sh', 't/notes.md'] }])).warnings).toEqual([]);
  });

  test('in a new folder asks for what the folders beside it did', async () => {
    const history = ['a', 'b', 'c', 'd'].map((name) => ({ write: [`cmd/${name}/run.go`, 'root.go'] }));
    const { warnings } = await checkLast([...history, { write: ['cmd/e/run.go'] }]);
    expect(warnings).toMatchObject([{ path: 'root.go', reason: expect.stringContaining('that added cmd/*/run.go') }]);
  });
});

test('unrelated edits do not cancel a warning, or weaken it', async () => {
  const others = Array.from({ length: 13 }, (_, at) => `part${at}/file${at}.js`);
  const history = [{ write: ['a.js', 'b.js'], repeat: 8 }, { write: ['a.js'] }, { write: ['a.js', 'b.js'], repeat: 8 }];
  const apart = others.map((path, at) => ({ write: { [path]: `word${at}\n` } }));
  const edits = Object.fromEntries(others.map((path, at) => [path, `other${at}\n`]));
  const [alone, among] = await Promise.all(
    [{}, edits].map((write) => checkLast([...apart, ...history, { write: { 'a.js': null, ...write } }])),
  );
  expect([pathsOf(alone.warnings), pathsOf(among.warnings)]).toEqual([['b.js'], ['b.js']]);
  expect(among.warnings[0].likelihood_permille).toBeGreaterThanOrEqual(alone.warnings[0].likelihood_permille);
});

test('a change too large for the model still gets its habits, and says so', async () => {
  const { warnings, receipt } = await checkLast([...PAIRS, { write: ['api.js', 'new/f{1..200}'] }]);
  expect([pathsOf(warnings), receipt.rules_only]).toEqual([['schema.js'], true]);
});

describe('comments and white space', () => {
  const warnedAfter = async (path, before, after) => {
    const history = [{ write: [path, 'CHANGES.md'], repeat: 7 }, { write: { [path]: before, 'CHANGES.md': null } }];
    return pathsOf((await checkLast([...history, { write: { [path]: after } }])).warnings);
  };

  test.each([
    ['app.py', 'x = 1\n', 'x = 1\n# typo\n'],
    ['app.py', 'def f():\n    """Old.\n    """\n', 'def f():\n    """New.\n\n    More.\n    """\n'],
    ['app.c', '/*\n Old\n*/\nint x; // a\n', '/*\n New\n*/\nint x; // b\n'],
    ['app.js', 'f(a, b);\n', 'f(\n\ta,\r\n\tb\n);\n\n'],
    ['app.py', 'if x:\n  f(a, b)\ng()\n', 'if x:\n    f(\n        a, b)\ng()\n'],
    ['ci.yml', 'a:\n- b\nc: 1\n', 'a:\n  - b\nc: 1\n'],
    ['guide.md', 'One two\nthree.\n', 'One\ntwo three.\n<!-- todo -->\n'],
  ])('alone raise no warning in %s', async (...edit) => {
    expect(await warnedAfter(...edit)).toEqual([]);
  });

  test.each([
    ['app.js', 'get("http://a");\n', 'get("http://b");\n'],
    ['app.js', 'glob("a/*");\nx = 1;\n', 'glob("a/*");\nx = 2;\n'],
    ['app.js', 'say("a b");\n', 'say("ab");\n'],
    ['app.js', 'a();\nb();\n', 'b();\na();\n'],
    ['app.js', 'a();\n', '// a();\n'],
    ['app.py', 'if x:\n  a()\n  b()\n', 'if x:\n  a()\nb()\n'],
    ['ci.yml', 'a:\n  b: 1\n  c: 2\n', 'a:\n  b: 1\nc: 2\n'],
    ['app.go', '//go:build linux\npackage a\n', '//go:build windows\npackage a\n'],
    ['run.sh', '#!/bin/sh\nls\n', '#!/bin/bash\nls\n'],
    ['app.c', '#define A 1\n', '#define A 2\n'],
    ['app.py', 'x = "#a"\n', 'x = "#b"\n'],
  ])('do not hide the edit of %s from %j to %j', async (...edit) => {
    expect(await warnedAfter(...edit)).toEqual(['CHANGES.md']);
  });
});

test('with nothing to go on it says that it cannot judge, and otherwise that silence is no all-clear', async () => {
  const repo = await checkout();
  writeFiles(repo, { 'fresh.js': 'x\n' });
  expect((await adit(['check', '--repo', repo])).stdout).toMatch(/^adit cannot judge this change/);
  touch(repo, 'api.js', 'schema.js');
  expect((await adit(['check', '--repo', repo])).stdout).toMatch(/no all-clear.*It cannot judge 1 file/s);
});

test.each([
  [2, [], true],
  [3, ['b.js'], false],
])('after %i shared changes, the warnings are %j', async (repeat, paths, cannot_judge) => {
  const { warnings, receipt } = await checkLast([{ write: ['a.js', 'b.js'], repeat }, { write: ['a.js'] }]);
  expect([pathsOf(warnings), receipt.cannot_judge]).toEqual([paths, cannot_judge]);
});

describe('hints', () => {
  const HISTORY = ['c', 'd', 'e', 'b', 'b', 'b', 'b'].map((name) => ({
    write: ['a.js', `${name}/${name}.js`],
    message: `With ${name}`,
  }));

  test('are the best three other candidates, each with a reason and an example, and fail no run', async () => {
    const { path } = await repository([...HISTORY, { write: ['a.js'], repeat: 4 }]);
    const { status, json } = await aditJson(['check', '--repo', path, '--base', 'HEAD~1', '--fail']);
    const { warnings, hints } = json.outputs;
    expect([status, warnings, hints.length]).toEqual([0, [], 3]);
    expect(hints[0]).toMatchObject({
      path: 'b/b.js',
      example_commit: git(path, 'rev-parse HEAD~4'),
      example_subject: 'With b',
    });
    const likelihoods = hints.map((it) => it.likelihood_permille);
    expect(likelihoods).toEqual(likelihoods.toSorted((a, b) => b - a));
  });

  test('point at the line and the heading that share words with the change', async () => {
    const files = {
      'src/run.js': 'run({ quick: 1 });\n',
      'docs/use.md': '# Use\n\n## Limits\n\nSet `--max-count`.\n',
      'docs/other.md': '# Other\n',
    };
    const { hints } = await checkLast([
      { write: files },
      { write: { 'src/run.js': 'run({ quick: 1, maxCount: 2 });\n' } },
    ]);
    expect(hints[0]).toMatchObject({
      path: 'docs/use.md',
      line: 5,
      heading: 'Limits',
      reason: expect.stringContaining('"max-count"'),
    });
  });

  test('and warnings are what `impact` ranks first, when it is given no path', async () => {
    const repo = await checkout([{ write: ['a.js', 'b/b.js', 'c/c.js'] }, { write: ['a.js', 'b/b.js'], repeat: 6 }]);
    touch(repo, 'a.js');
    const { warnings, hints } = (await aditJson(['check', '--repo', repo])).json.outputs;
    const { suggestions, query } = (await aditJson(['impact', '--repo', repo])).json.outputs;
    const unranked = (rows) => rows.map(({ rank: _, ...row }) => row);
    expect([pathsOf(warnings), pathsOf(query)]).toEqual([['b/b.js'], ['a.js']]);
    expect(unranked(suggestions)).toEqual(unranked([...warnings, ...hints]));
    expect((await adit(['impact', 'a.js', '--staged'], { cwd: repo })).stderr).toContain('Give paths, or a change.');
  });
});

test("for paths, `impact`'s weights and reasons agree with its order, though the older partner has more changes", async () => {
  const { path } = await repository([
    { write: ['q', 'x/old'], repeat: 28 },
    { write: ['q', 'y/new'], repeat: 9 },
  ]);
  const { suggestions } = (await aditJson(['impact', 'q', '--repo', path])).json.outputs;
  expect(suggestions).toMatchObject([
    { path: 'y/new', support: 9, reason: 'changed in 9 of the last 20 changes to q' },
    { path: 'x/old', support: 28 },
  ]);
  expect(suggestions[0].weight_permille).toBeGreaterThan(suggestions[1].weight_permille);
});
