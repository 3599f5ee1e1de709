import { existsSync, mkdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { whyForbidden } from '../../operations/cochange/workspace-json.js';
import { adit, aditJson, clone, folder, git, listFiles, repository, SMALL, writeFiles } from '../support/rig.js';

describe('workspace.json', () => {
  const write = (cwd, ...flags) => adit(['cochange', '--format', 'workspace-json', ...flags], { cwd });

  test('has every member that the standard requires, and says when it is cut', async () => {
    const { path, ids } = await repository(SMALL);
    const { stdout, stderr } = await write(path);
    expect(stderr).toBe('');
    const { generated, ...others } = JSON.parse(stdout);
    expect(others).toEqual({ manual: {}, agents: {}, health: {} });
    expect(generated).toEqual({
      specVersion: '0.4',
      generatedAt: expect.stringMatching(/^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\dZ$/),
      by: { name: 'adit', version: expect.any(String) },
      basisRevision: ids.last,
      coChange: [
        { files: ['a', 'b'], support: 5, occurrences: 5 },
        { files: ['a', 'c'], support: 3, occurrences: 5 },
        { files: ['b', 'c'], support: 3, occurrences: 5 },
      ],
    });
    expect(Date.parse(generated.generatedAt)).toBe(1_000 * Number(git(path, 'log -1 --format=%ct')));
    expect((await adit(['runs', 'show', 'last', '--format', 'workspace-json'], { cwd: path })).stdout).toBe(stdout);

    const cut = await write(path, '--cap', '1');
    expect(cut.stderr).toContain('Showing 1 of 3 rows');
    expect(JSON.parse(cut.stdout).generated.warnings).toContainEqual(expect.stringContaining('Showing 1 of 3 rows'));
    expect(await write(path, '--rev', 'absent')).toMatchObject({ status: 3, stdout: '' });
  });

  test('is refused whole for a forbidden path, which other formats hold', async () => {
    const { path } = await repository([{ write: ['a', 'c:d'], repeat: 3 }]);
    const stderr = expect.stringContaining('cannot hold the path "c:d": it starts with a drive letter');
    expect(await write(path)).toMatchObject({ status: 1, stdout: '', stderr });
    expect((await aditJson(['cochange'], { cwd: path })).json.outputs.pairs).toHaveLength(1);
  });

  test('forbids the paths that the standard does, and no others', () => {
    const forbidden = ['bytes://x%FF', '\ud800', 'Z:', 'x\\y', '/x', './x', 'x/./y', 'x/../y', 'x//y', 'x/', '', 'x\0'];
    expect(forbidden.filter((path) => !whyForbidden(path))).toEqual([]);
    expect(['..x', '...', 'xy:z', 'x/c:y', 'e\u0301', '\ufffd', '\ufeffc:', '😀', ' x\n'].filter(whyForbidden)).toEqual(
      [],
    );
  });
});

describe('patterns --save', () => {
  const FILES = { 'a.js': 'function a() { retry(1); }\n', 'b.js': 'function b(x) { return retry(x) + 2; }\n' };
  const checkout = async (more = {}) => clone((await repository([{ write: { ...FILES, ...more } }])).path);
  const ARGS = ['--text', '--language', 'js', '--rev', 'HEAD'];
  const patterns = (cwd, ...flags) => adit(['patterns', 'retry(', ...ARGS, '--format', 'json', ...flags], { cwd });

  test('saves the packet under its run, only when asked, and replaces nothing', async () => {
    const cwd = await checkout();
    await patterns(cwd);
    expect((await adit(['patterns', 'absent', ...ARGS, '--save'], { cwd })).stderr).toContain('nothing was saved');
    expect(existsSync(join(cwd, '.agents'))).toBe(false);

    const { stdout, stderr } = await patterns(cwd, '--save');
    const { run_id, outputs } = JSON.parse(stdout);
    const route = `scratch/pattern-mining/${run_id.split(':')[1].slice(0, 12)}/pattern-mining.json`;
    const file = join(cwd, '.agents', route);
    expect(stderr).toContain(`Saved .agents/${route}`);
    expect(listFiles(join(cwd, '.agents'))).toEqual([route]);
    expect(JSON.parse(readFileSync(file, 'utf8'))).toEqual(outputs.packet);
    expect((await adit(['packet', file], { cwd })).status).toBe(0);
    expect(await patterns(cwd, '--save')).toMatchObject({
      status: 0,
      stderr: expect.stringContaining('already saved'),
    });

    writeFileSync(file, 'mine');
    expect(await patterns(cwd, '--save')).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('other content'),
    });
    expect(readFileSync(file, 'utf8')).toBe('mine');

    const outside = folder();
    for (const [link, target] of [
      [file, join(outside, 'file')],
      [join(cwd, '.agents'), outside],
    ]) {
      rmSync(link, { recursive: true });
      mkdirSync(dirname(link), { recursive: true });
      symlinkSync(target, link);
      expect(await patterns(cwd, '--save')).toMatchObject({ status: 1, stderr: expect.stringContaining('is a link') });
    }
    expect(listFiles(outside)).toEqual([]);
  });

  test('a packet from incomplete evidence says so', async () => {
    const cwd = await checkout({ 'long.js': `// ${'x '.repeat(9_000)}\n` });
    await adit(['patterns', 'retry\\(', '--text-regex', '--language', 'js', '--save'], { cwd });
    const [route] = listFiles(join(cwd, '.agents'));
    const { caveats } = JSON.parse(readFileSync(join(cwd, '.agents', route), 'utf8'));
    expect(caveats).toEqual([expect.stringContaining('which --text-regex does not search')]);
  });

  test('no config can ask for it', async () => {
    const cwd = writeFiles(await checkout(), { '.adit/config.yaml': 'defaults: { save: true }\n' });
    expect((await patterns(cwd)).stderr).toContain('no config can set it');
    expect(existsSync(join(cwd, '.agents'))).toBe(false);
  });
});
