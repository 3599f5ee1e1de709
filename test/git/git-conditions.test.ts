// Whatever state the repository, its configuration or the environment is in: the right answer, or the right refusal.
import { execFileSync } from 'node:child_process';
import { appendFileSync, existsSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { mine, runWorkload } from '../../lib/index.js';
import {
  aditJson,
  aditWithReadOnly,
  clone,
  folder,
  git,
  repository,
  SMALL,
  SMALL_PAIRS,
  snapshot,
  watchGit,
  writeFiles,
} from '../support/rig.js';

const cochange = async (repo, parameters = {}, options = {}) =>
  (await runWorkload('cochange', { repo, store: false, parameters, ...options })).run;
const eventsOf = async (repo) => (await mine(repo)).events.map(({ files }) => files);
const store = (repo, type, text) => git(repo, `hash-object -w --literally -t ${type} --stdin`, text);

/** A program that leaves a mark if it is ever run. */
function tripwire() {
  const here = folder();
  writeFileSync(join(here, 'program'), `#!/bin/sh\ntouch '${here}/tripped'\nexit 1\n`, { mode: 0o755 });
  return { program: join(here, 'program'), tripped: () => existsSync(join(here, 'tripped')) };
}

describe('the same answer', () => {
  const ways = {
    'a bare repository': ({ path }) => clone(path, '--bare'),
    'a subfolder': ({ path }) => join(writeFiles(path, { 'deep/er/file': '' }), 'deep/er'),
    'the .git folder': ({ path }) => join(path, '.git'),
    'a linked worktree': ({ path, ids }) => {
      const linked = join(folder(), 'linked');
      git(path, ['worktree', 'add', '--detach', linked, ids.last]);
      git(path, `update-ref refs/heads/main ${ids.second}`);
      return linked;
    },
    'borrowed objects': ({ path }) => {
      const borrower = join(folder(), 'odd:\nname');
      git(path, ['clone', '--shared', path, borrower]);
      return borrower;
    },
    'a replace ref, with core.useReplaceRefs': ({ path, ids }) => {
      git(path, `replace ${ids.last} ${ids.second}`);
      git(path, 'config core.useReplaceRefs true');
      return path;
    },
    'a graft': ({ path, ids }) => writeFiles(path, { '.git/info/grafts': `${ids.last}\n${ids.second}\n` }),
    'a broken commit graph': ({ path }) => writeFiles(path, { '.git/objects/info/commit-graph': 'CGPH nonsense' }),
    'settings and attributes that change diffs': ({ path }) => {
      const settings = [
        'diff.renames copies',
        'diff.renameLimit 1',
        'diff.orderFile order',
        'diff.relative true',
        'diff.default.binary true',
      ];
      for (const setting of [
        ...settings,
        'core.bigFileThreshold 1',
        'core.abbrev 5',
        'log.showRoot false',
        'color.ui always',
      ])
        git(path, `config ${setting}`);
      return writeFiles(path, { order: 'c\nb\n', '.gitattributes': '* -diff\n', '.git/info/attributes': '* -diff\n' });
    },
  };
  test.each(Object.keys(ways))('for %s', async (way) => {
    const made = await repository(SMALL);
    const plain = await cochange(made.path);
    expect(plain.outputs.pairs).toEqual(SMALL_PAIRS);
    expect(await cochange(ways[way](made))).toEqual(plain);
  });

  test("with a hook's variables for another repository", async () => {
    const [{ path }, other] = [await repository(SMALL), (await repository([{ write: ['x'] }])).path];
    const env = {
      GIT_DIR: join(other, '.git'),
      GIT_WORK_TREE: other,
      GIT_OBJECT_DIRECTORY: join(other, '.git/objects'),
      GIT_TRACE: '1',
    };
    expect(await aditJson(['cochange', '--no-cache', '--repo', path], { env })).toMatchObject({
      stderr: '',
      json: { outputs: { pairs: SMALL_PAIRS } },
    });
  });

  test('for a read-only repository, and nothing is written to one that is not', async () => {
    const path = clone((await repository(SMALL)).path);
    const before = snapshot(path);
    const { stdout } = await aditWithReadOnly(path, ['cochange', '--no-cache', '--repo', path, '--format', 'json']);
    expect(JSON.parse(stdout)).toEqual(await cochange(path));
    expect(snapshot(path)).toEqual(before);
  });
});

describe('kinds of commit', () => {
  test('a merge, an octopus too, is what it brings to its first parent', async () => {
    const sides = ['x', 'y', 'z'].map((name) => ({ branch: name, write: [name] }));
    const { path } = await repository([
      { write: ['a'] },
      ...sides,
      { write: ['b'] },
      { merge: ['x'] },
      { merge: ['y', 'z'] },
    ]);
    expect(await eventsOf(path)).toEqual([['a'], ['b'], ['x'], ['y', 'z']]);
  });

  test('changes of mode and type count, and so does a file that becomes a folder', async () => {
    const { path } = await repository([
      { write: ['a', 'b', 'c'] },
      { write: { a: { mode: 'executable' }, b: { mode: 'symlink', text: 'a' } } },
      { delete: ['c'], write: ['c/d', 'c.txt'] },
    ]);
    expect((await eventsOf(path)).slice(1)).toEqual([
      ['a', 'b'],
      ['c', 'c.txt', 'c/d'],
    ]);
  });

  test('a gitlink to an absent commit counts, though the config and .gitmodules say to ignore it', async () => {
    const gitmodules = '[submodule "s"]\n\tpath = sub\n\turl = ./none\n\tignore = all\n';
    const { path } = await repository([
      { write: { '.gitmodules': gitmodules } },
      { write: { sub: { mode: 'gitlink' } }, repeat: 2 },
    ]);
    git(writeFiles(path, { '.gitmodules': gitmodules }), 'config submodule.s.ignore all');
    git(path, 'config diff.ignoreSubmodules all');
    expect(await eventsOf(path)).toEqual([['.gitmodules'], ['sub'], ['sub']]);
  });

  test('a signed commit and a broken time zone are read, and no program of the repository runs', async () => {
    const { path, ids } = await repository(SMALL);
    const [older, newer] = [ids.second, ids.last].map((id) => git(path, `rev-parse ${id}^{tree}`));
    const people = (zone) => `author A <a@example.com> 1 ${zone}\ncommitter A <a@example.com> 1 ${zone}\n`;
    const signature = 'gpgsig -----BEGIN PGP SIGNATURE-----\n \n abcd\n -----END PGP SIGNATURE-----\n';
    const signed = store(path, 'commit', `tree ${older}\nparent ${ids.last}\n${people('+0000')}${signature}\nSigned\n`);
    git(
      path,
      `update-ref HEAD ${store(path, 'commit', `tree ${newer}\nparent ${signed}\n${people('+051800')}\nZone\n`)}`,
    );
    git(path, 'read-tree HEAD');
    const { program, tripped } = tripwire();
    git(writeFiles(path, { '.git/info/attributes': '* diff=x filter=x\n' }), 'config log.showSignature true');
    for (const key of [
      'core.fsmonitor',
      'gpg.program',
      'diff.external',
      'diff.x.textconv',
      'filter.x.clean',
      'core.pager',
    ])
      git(path, ['config', key, program]);
    expect((await eventsOf(path)).slice(-2)).toEqual([
      ['a', 'b', 'c'],
      ['a', 'b', 'c'],
    ]);
    // This form of revision makes git read the index, and so ask the monitor.
    expect((await cochange(path, { rev: ':a' })).finding.reason).toBe('UNKNOWN_REVISION');
    expect(tripped()).toBe(false);
  });

  test('a rename is both paths, past any rename limit and at any similarity', async () => {
    const names = Array.from({ length: 20 }, (_, n) => `f${n + 10}`);
    const rename = Object.fromEntries(names.map((name) => [name, `moved/${name}`]));
    const { path } = await repository([
      { write: names },
      { rename, write: { 'moved/f10': 'All new.', 'moved/f11': null } },
    ]);
    git(path, 'config diff.renameLimit 1');
    expect((await eventsOf(path))[1]).toEqual([...names, ...Object.values(rename)]);
  });

  test('a commit of 20,000 files is excluded and named', async () => {
    const { path, ids } = await repository([...SMALL, { write: ['d/f{1..20000}'], label: 'bulk' }]);
    expect((await cochange(path)).outputs).toMatchObject({
      pairs: SMALL_PAIRS,
      excluded: [{ commit: ids.bulk, file_count: 20_000 }],
    });
  });
});

describe('partial and shallow clones', () => {
  test.each([
    ['blob:none', 'MINED'],
    ['tree:0', 'MISSING_OBJECTS'],
  ])('--filter=%s gives %s, and fetches nothing', async (filter, reason) => {
    const { path } = await repository(SMALL);
    const partial = clone(path, '--no-checkout', `--filter=${filter}`);
    const { program, tripped } = tripwire();
    git(partial, 'config protocol.file.allow always');
    git(partial, ['config', 'remote.origin.uploadpack', program]);
    const run = await cochange(partial);
    expect(run.finding.reason).toBe(reason);
    if (reason === 'MINED') expect(run).toEqual(await cochange(path));
    expect((await cochange(partial, { rev: '1'.repeat(40) })).finding.reason).toBe('UNKNOWN_REVISION');
    expect(tripped()).toBe(false);
  });

  test('only a boundary that the basis reaches makes a history shallow', async () => {
    const [{ path }, unrelated] = [await repository(SMALL), await repository([{ write: ['x', 'y'], repeat: 3 }])];
    const whole = clone(path);
    git(whole, ['fetch', '--quiet', '--depth=1', `file://${unrelated.path}`, 'main:unrelated']);
    expect(await cochange(whole)).toEqual(await cochange(path));
    expect((await cochange(whole, { rev: 'unrelated' })).finding.reason).toBe('SHALLOW_CLONE');
    // Git lists the root as a boundary when a fetch ends just there.
    expect(await cochange(clone(path, '--depth', '5'))).toEqual(await cochange(path));
  });

  test('a base whose own history is cut is shallow too', async () => {
    const { path } = await repository([...SMALL, { branch: 'ahead', write: ['a'], repeat: 4 }]);
    const repo = clone(path, '--no-local', '--single-branch');
    git(repo, 'fetch --quiet --depth=2 origin ahead:ahead');
    const { run } = await runWorkload('check', { repo, store: false, parameters: { base: 'ahead' } });
    expect(run.finding.reason).toBe('SHALLOW_CLONE');
  });

  test('--allow-shallow leaves the boundary out, and a deepened clone is mined afresh', async () => {
    const shallow = clone((await repository(SMALL)).path, '--depth', '4');
    const options = { store: folder() };
    const run = await cochange(shallow, { allow_shallow: true }, options);
    expect([run.completeness, run.outputs.pairs.map(({ support }) => support)]).toEqual(['partial', [3, 3, 3]]);
    git(shallow, 'fetch --unshallow');
    expect(await cochange(shallow, { allow_shallow: true }, options)).toMatchObject({
      completeness: 'complete',
      outputs: { pairs: SMALL_PAIRS },
    });
  });
});

describe('revisions', () => {
  test.each([
    '--output=made',
    '--all',
    'second..last',
    '^HEAD',
    'HEAD^{tree}',
    'HEAD:a',
    'HEAD~99',
    '',
    'a\nb',
    '@{u}',
    'f'.repeat(40),
  ])('%j names no commit, and makes no file', async (rev) => {
    const { path } = await repository(SMALL);
    expect((await cochange(path, { rev })).finding).toMatchObject({ state: 'NOT_MINED', reason: 'UNKNOWN_REVISION' });
    expect(readdirSync(path)).toEqual(['.git']);
  });

  test('a branch called "missing" is not taken for damage, and TMPDIR may be relative', async () => {
    const { path } = await repository(SMALL);
    git(path, 'branch missing');
    expect((await cochange(path, { rev: 'missing@{u}' })).finding.reason).toBe('UNKNOWN_REVISION');
    const { json } = await aditJson(['cochange', '--no-cache', '--repo', path], {
      cwd: folder(),
      env: { TMPDIR: '.' },
    });
    expect(json.outputs.pairs).toEqual(SMALL_PAIRS);
  });

  test('a message search and an annotated tag name their commit', async () => {
    const { path, ids } = await repository(SMALL);
    git(path, 'tag -a -m Note v1 second');
    for (const rev of [':/Change 2', 'v1'])
      expect((await cochange(path, { rev })).outputs.basis.basis_revision).toBe(ids.second);
  });

  test("a tag wins over a branch of its name, and git's warning is passed on", async () => {
    const { path, ids } = await repository(SMALL);
    git(path, 'branch second HEAD');
    const { json, stderr } = await aditJson(['cochange', '--repo', path, '--rev', 'second']);
    expect([json.outputs.basis.basis_revision, stderr]).toEqual([
      ids.second,
      "adit: git warning: refname 'second' is ambiguous.\n",
    ]);
  });
});

describe('refusals', () => {
  const loose = (path, id) => join(path, '.git/objects', id.slice(0, 2), id.slice(2));
  const corrupt = (revision) => (path) => {
    const file = loose(path, git(path, `rev-parse ${revision}`));
    rmSync(file);
    writeFileSync(file, 'not zlib');
  };
  const spoilPack = (path) => {
    git(path, 'repack -adq');
    for (const name of readdirSync(join(path, '.git/objects/pack')).filter((it) => it.endsWith('.pack'))) {
      execFileSync('chmod', ['u+w', join(path, '.git/objects/pack', name)]);
      appendFileSync(join(path, '.git/objects/pack', name), 'more');
    }
  };
  test.each([
    ['a corrupt tip', 'MISSING_OBJECTS', /fsck/, corrupt('HEAD')],
    ['a corrupt older commit', 'MISSING_OBJECTS', /fsck/, corrupt('HEAD~2')],
    ['a corrupt tree', 'MISSING_OBJECTS', /fsck/, corrupt('HEAD~2^{tree}')],
    ['a spoilt pack', 'MISSING_OBJECTS', /fsck/, spoilPack],
    [
      'a branch to a missing commit',
      'MISSING_OBJECTS',
      /fsck/,
      (path) => rmSync(loose(path, git(path, 'rev-parse HEAD'))),
    ],
    ['a broken ref', 'GIT_FAILED', /broken ref/, (path) => writeFiles(path, { '.git/refs/heads/main': 'nonsense\n' })],
    [
      'a format too new',
      'GIT_FAILED',
      /repo version <= 1, found 9/,
      (path) => git(path, 'config core.repositoryformatversion 9'),
    ],
  ])('%s is %s', async (_, reason, detail, spoil) => {
    const path = folder();
    git(path, 'init -b main');
    for (const text of ['1', '2', '3']) {
      git(writeFiles(path, { a: text, b: text }), 'add .');
      git(path, `commit -m ${text}`);
    }
    spoil(path);
    const run = await cochange(path);
    expect(run.finding).toEqual({ state: 'EVIDENCE_UNAVAILABLE', reason, detail: expect.stringMatching(detail) });
    expect(JSON.stringify(run)).not.toContain(path);
  });

  test("another owner's repository gives git's message, until safe.directory allows it", async () => {
    const { path } = await repository(SMALL);
    const asStranger = process.getuid() === 0 ? { env: {} } : watchGit('export GIT_TEST_ASSUME_DIFFERENT_OWNER=1');
    if (process.getuid() === 0) execFileSync('chown', ['-R', '65534', path]);
    const withConfig = (text) => {
      const GIT_CONFIG_GLOBAL = join(writeFiles(folder(), { config: text }), 'config');
      return aditJson(['cochange', '--repo', path], {
        env: { ...asStranger.env, GIT_CONFIG_NOSYSTEM: '1', GIT_CONFIG_GLOBAL },
      });
    };
    expect(await withConfig('')).toMatchObject({
      status: 3,
      stderr: expect.stringMatching(/dubious ownership.*safe\.directory/),
    });
    expect((await withConfig(`[safe]\ndirectory = ${path}\n`)).json.outputs.pairs).toEqual(SMALL_PAIRS);
  });

  test.each([
    ['GIT_MISSING', () => ({ env: { PATH: folder() } })],
    ['GIT_TOO_OLD', () => watchGit('[ "$1" = --version ] && exec echo git version 2.30.9')],
  ])('%s is not mined, and says what to install', async (reason, arrange) => {
    const { status, json } = await aditJson(['cochange', '--repo', (await repository(SMALL)).path], arrange());
    expect([status, json.finding]).toEqual([
      3,
      { state: 'NOT_MINED', reason, detail: expect.stringContaining('Install git 2.31') },
    ]);
  });
});
