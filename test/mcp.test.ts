import { existsSync, mkdirSync, renameSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { expect, onTestFinished, test } from 'vitest';
import { adit, aditJson, CLI, clone, folder, git, repository, SMALL, watchGit, writeFiles } from './support/rig.js';

async function connect(args, env = {}) {
  const client = new Client({ name: 'test', version: '1' });
  await client.connect(
    new StdioClientTransport({
      command: process.execPath,
      args: [CLI, 'mcp', ...args],
      env: { ...process.env, ...env },
    }),
  );
  onTestFinished(() => client.close());
  // From then on the client holds each answer to its tool's output schema.
  const { tools } = await client.listTools();
  const call = (name, args = {}, options = undefined) => client.callTool({ name, arguments: args }, undefined, options);
  const read = async (uri) => JSON.parse((await client.readResource({ uri })).contents[0].text);
  return { client, tools, call, read };
}

const checkout = async (commits = SMALL) => clone((await repository(commits)).path);

test('tools are the qualified workloads, give what the command gives, and see a new commit', async () => {
  const repo = await checkout();
  await adit(['workloads', 'new', 'mine', '--repo', repo]);
  const { client, tools, call } = await connect(['--repo', repo]);
  expect(tools.map(({ name }) => name)).toEqual(expect.arrayContaining(['frontier', 'impact', 'check']));
  expect(
    tools.every(({ annotations, outputSchema, name }) => annotations.readOnlyHint && outputSchema && name !== 'mine'),
  ).toBe(true);
  expect(tools.find(({ name }) => name === 'impact').inputSchema).toMatchObject({
    required: [],
    properties: { paths: { type: 'array' }, top: { default: 10 } },
  });
  expect(tools.find(({ name }) => name === 'why').inputSchema.required).toEqual(['a', 'b']);
  expect((await call('mine')).content[0].text).toContain('not qualified');
  expect((await call('frontier', { next: true })).structuredContent.answer).toContain('RETEST mine');
  await adit(['workloads', 'test', 'mine', '--repo', repo]);
  expect((await client.listTools()).tools.map(({ name }) => name)).toContain('mine');

  const { structuredContent: answer, content } = await call('impact', { paths: [join(repo, 'a')] });
  const { json } = await aditJson(['impact', 'a', '--repo', repo]);
  expect(answer).toMatchObject({
    run_id: json.run_id,
    completeness: 'complete',
    outputs: { suggestions: json.outputs.suggestions },
  });
  expect(content[0].text).toContain(
    `Completeness: complete. Results: ${json.nodes.find(({ id }) => id === 'rank').result_id}`,
  );
  git(writeFiles(repo, { a: 'new', b: 'new' }), 'commit -qam More');
  expect((await call('impact', { paths: ['a'] })).structuredContent.outputs.suggestions[0]).toMatchObject({
    path: 'b',
    support: 6,
  });

  for (const { name } of tools.filter(({ inputSchema }) => inputSchema.required.length === 0))
    expect([name, (await call(name)).isError ?? false]).toEqual([name, false]);
});

test('an answer is short, and the rest of it is a paged resource', async () => {
  const { client, call, read } = await connect(['--repo', await checkout([{ write: { a: 'x\n'.repeat(150) } }])]);
  const { structuredContent: answer, content } = await call('search', { text: 'x', select: 'matches' });
  expect([answer.outputs.matches.length, answer.rows_left_out]).toEqual([20, 130]);
  expect(content[0].text).toContain('The first 20 of 150');
  const first = await read(answer.resources.artifact);
  const second = await read(first.next);
  expect([first.rows.length, second.rows[0].line, second.rows.length, second.next]).toEqual([100, 101, 50, null]);
  expect((await read(answer.resources.result)).result.result_id).toBe(answer.result_ids[0]);
  expect((await read((await client.listResources()).resources[0].uri)).run_id).toBe(answer.run_id);
});

test('structured content alone says all that the text does: cuts, what was set aside, and errors', async () => {
  const bot = { author: 'tidy[bot] <bot@example.com>', write: ['f1'] };
  const repo = await checkout([{ write: ['f{1..30}'] }, { write: ['f1', 'f2', 'f3'], repeat: 3 }, bot]);
  const { tools, call, read } = await connect(['--repo', repo, '--store', folder()]);
  for (const args of [{ limit: 2 }, { limit: 2, top: 5 }, { limit: 9, top: 2 }]) {
    const { structuredContent: answer, content } = await call('hotspots', args);
    expect(answer).toMatchObject({ rows_total: 30, rows_left_out: 28, outputs: { files: { length: 2 } } });
    expect(answer.caveats[0]).toBe('Showing 2 of 30 rows; --top all gives the rest.');
    expect(answer.notes.join()).toContain('Set aside 1 commit: 1 bot');
    expect(content[0].text).toContain(answer.caveats[0]);
    expect((await read(answer.resources.artifact)).caveats).toEqual([expect.stringContaining('of 30 rows')]);
  }
  expect((await call('hotspots', { limit: 2, select: 'basis' })).structuredContent.caveats).toEqual([]);

  // All but a table's rows, which are indented or hold a gap, and the lines of ids.
  const prose = (text) => text.split('\n').filter((line) => !/^$|^ | {2}|^(Run|Completeness:) /.test(line));
  const needed = { impact: { paths: ['f1'] }, why: { a: 'f1', b: 'f2' }, search: { text: '1' } };
  for (const { name } of tools) {
    const { structuredContent, content } = await call(name, {
      ...needed[name],
      ...(name !== 'frontier' && { limit: 1 }),
    });
    const { headline = [], caveats, notes = [], answer = '' } = structuredContent;
    for (const line of prose(content[0].text))
      expect([...headline, ...caveats, ...notes, answer].join('\n'), name).toContain(line);
  }
  expect(await call('frontier', { against: 'x' })).toMatchObject({
    isError: true,
    structuredContent: { completeness: 'failed', caveats: [expect.stringContaining('not the id of a frontier')] },
  });
});

test('it reads only under its roots, by whatever way another repository is named', async () => {
  const [root, outside] = [folder(), await checkout()];
  const store = ['--store', folder()];
  const { json: secret } = await aditJson(['cochange', '--cap', '2', '--repo', outside, ...store]);
  renameSync(await checkout(), join(root, 'inside'));
  symlinkSync(outside, join(root, 'link'));
  mkdirSync(join(root, 'pointer'));
  writeFiles(root, { 'pointer/.git': `gitdir: ${outside}/.git\n`, 'list.yaml': `- inside\n- ${outside}\n` });
  git(root, ['clone', '--quiet', '--shared', outside, 'borrower']);
  const { client, call, read } = await connect([root, ...store]);

  expect((await call('cochange', { repo: 'inside' })).structuredContent.completeness).toBe('complete');
  const attempts = [
    ...[outside, '..', 'link', 'pointer', 'borrower'].map((repo) => ['cochange', { repo }]),
    ...[outside, 'list.yaml', 'link'].map((it) => ['estate', { repos: [it] }]),
    ['excerpt', { repo: 'inside', path: join(outside, 'a') }],
  ];
  for (const [name, args] of attempts)
    expect(await call(name, args)).toMatchObject({
      isError: true,
      content: [{ text: expect.stringContaining('outside the') }],
    });
  await expect(read(`adit://runs/${secret.run_id.slice(7)}`)).rejects.toThrow('no resource');
  expect((await client.listResources()).resources).toHaveLength(1);
  expect((await adit(['mcp', '--operations', 'x.js'])).stderr).toContain('does not load your own operations');
});

test('it survives bad calls, and a cancelled one ends git', async () => {
  const { env, read: lines } = watchGit(
    'case "$*" in *diff-tree*) [ -e "$HERE/pid" ] || { echo $$ > "$HERE/pid"; exec sleep 600; };; esac',
  );
  const { call, read } = await connect(['--repo', await checkout(), '--store', folder()], env);
  for (const [name, args, said] of [
    ['imapct', {}, 'impact'],
    ['why', { b: 'b' }, 'needs "a"'],
    ['impact', { paths: ['a'], top: -1 }, 'top: expected'],
    ['impact', { paths: ['a'], store: '/' }, 'store'],
    ['frontier', { against: '../file' }, 'not the id of a frontier'],
    ['cochange', { rev: 'nowhere' }, 'UNKNOWN_REVISION'],
  ])
    expect(await call(name, args)).toMatchObject({ isError: true, content: [{ text: expect.stringContaining(said) }] });
  await expect(read('adit://runs/../../x')).rejects.toThrow('no resource');

  const stop = new AbortController();
  const hanging = call('cochange', {}, { signal: stop.signal });
  await expect.poll(() => lines('pid')[0], { timeout: 60_000 }).toBeTruthy();
  stop.abort();
  await expect(hanging).rejects.toThrow();
  await expect.poll(() => existsSync(`/proc/${lines('pid')[0]}`), { timeout: 60_000 }).toBe(false);
  expect((await call('cochange')).structuredContent.completeness).toBe('complete');
});
