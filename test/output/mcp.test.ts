import { existsSync, mkdirSync, renameSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { ResultSchema } from '@modelcontextprotocol/sdk/types.js';
import { expect, onTestFinished, test } from 'vitest';
import { readPage } from '../support/manual.js';
import { adit, aditJson, CLI, clone, folder, git, repository, SMALL, watchGit, writeFiles } from '../support/rig.js';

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

test('all tools are the qualified workloads, give what the command gives, and see a new commit', async () => {
  const repo = await checkout();
  await adit(['workloads', 'new', 'mine', '--repo', repo]);
  const { client, tools, call } = await connect(['--repo', repo, '--tools', 'all']);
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
  expect(content[0].text).toContain(`Completeness: complete. Run: ${json.run_id}`);
  git(writeFiles(repo, { a: 'new', b: 'new' }), 'commit -qam More');
  expect((await call('impact', { paths: ['a'] })).structuredContent.outputs.suggestions[0]).toMatchObject({
    path: 'b',
    support: 6,
  });
});

const bytesOf = (value) => Buffer.byteLength(JSON.stringify(value));
const COMMAND_LINE = /(^|[ (`])--[a-z]|`adit /m;

test('the usual tools are few, and one of them lists, describes and runs all the others', async () => {
  const { tools, call } = await connect(['--repo', await checkout()]);
  expect(tools.map(({ name }) => name).join(' ')).toBe(
    'check impact hotspots tests review sql symbols why run_workload',
  );
  expect(bytesOf({ tools })).toBeLessThan(16_000);
  expect(JSON.stringify(tools)).not.toMatch(COMMAND_LINE);
  expect(tools[0].description).toContain('about one real omission in five');
  expect(readPage('docs/reference/accuracy.md')).toContain('about one real omission in five');

  const outputsOf = async (args) => (await call('run_workload', args)).structuredContent.outputs;
  expect((await outputsOf({})).workloads.map(({ name }) => name)).toEqual(
    expect.arrayContaining(['frontier', 'coupling', 'reviewers']),
  );
  expect((await outputsOf({ workload: 'search', describe: true })).arguments).toContainEqual(
    expect.objectContaining({ name: 'text', required: true, type: 'string' }),
  );
  const direct = await call('cochange', { limit: 1 });
  expect(direct.structuredContent.outputs.pairs).toMatchObject([{ file_a: 'a', file_b: 'b' }]);
  expect(await call('run_workload', { workload: 'cochange', arguments: { limit: 1 } })).toEqual(direct);
});

test('an answer is bounded in bytes, whatever its rows hold, and leads to what it cut', async () => {
  const { call, read } = await connect(['--repo', await checkout([{ write: { a: 'git push --force\n' } }])]);
  const ask = async (query) => {
    const answer = await call('sql', { query, limit: 500 });
    expect(bytesOf(answer)).toBeLessThanOrEqual(48 * 1024);
    const { outputs, caveats, rows_left_out, resources } = answer.structuredContent;
    for (const caveat of caveats) expect(answer.content[0].text).toContain(caveat);
    return { rows: outputs.rows, said: caveats.join(' '), rows_left_out, page: await read(resources.artifact) };
  };
  const long = await ask("SELECT repeat('é', 100000) AS text");
  expect([long.rows[0].text, long.page.rows[0].text.length]).toEqual([`${'é'.repeat(600)}…`, 100_000]);
  expect(long.said).toContain('Text over 600 characters is cut');

  const many = await ask("SELECT range AS n, repeat('x', 590) AS text FROM range(300) ORDER BY n");
  expect(many.rows.length).toBeGreaterThan(20);
  expect([many.rows.length + many.rows_left_out, many.page.total]).toEqual([300, 300]);
  expect(many.said).toContain("bytes at most. Read the run's 300 rows at adit://");
  expect(many.page.next).toMatch(new RegExp(`offset=${many.page.rows.length}$`));
  expect(many.page.rows.length).toBeLessThan(100);

  const wide = await ask(`SELECT ${Array.from({ length: 100 }, (_, at) => `repeat(chr(1), 500) AS c${at}`)}`);
  expect([wide.rows, wide.rows_left_out]).toEqual([[], 1]);

  const { structuredContent } = await call('search', { text: 'push --force', select: 'lines' });
  expect(structuredContent.outputs.lines[0].text).toBe('git push --force');
  expect((await call('search', { text: 'a --ignore-case' })).content[0].text).toContain('for a --ignore-case in');
});

test('an answer is short, and the rest of it is a paged resource', async () => {
  const { client, call, read } = await connect(['--repo', await checkout([{ write: { a: 'x\n'.repeat(150) } }])]);
  const { structuredContent: answer, content } = await call('search', { text: 'x', select: 'matches' });
  expect([answer.outputs.matches.length, answer.rows_left_out]).toEqual([20, 130]);
  expect(content[0].text).toContain('The first 20 of 150');
  const first = await read(answer.resources.artifact);
  const second = await read(first.next);
  expect([first.rows.length, second.rows[0].line, second.rows.length, second.next]).toEqual([100, 101, 50, null]);
  const { result_id } = (await read(`adit://runs/${answer.run_id.slice(7)}`)).nodes[0];
  const result = await read(`adit://runs/${answer.run_id.slice(7)}/results/${result_id.slice(7)}`);
  expect(result.result.result_id).toBe(result_id);
  expect((await read((await client.listResources()).resources[0].uri)).run_id).toBe(answer.run_id);
});

test("structured content alone says all that the text does, and neither has flags or digests but the run's", async () => {
  const bot = { author: 'tidy[bot] <bot@example.com>', write: ['f1'] };
  const repo = await checkout([
    { write: ['f{1..30}'] },
    { write: ['f1', 'f2', 'f3'], repeat: 3 },
    { write: { f4: 'x\nx\n' } },
    bot,
  ]);
  const { tools, call, read } = await connect(['--repo', repo, '--store', folder(), '--tools', 'all']);
  expect(JSON.stringify(tools)).not.toMatch(COMMAND_LINE);
  for (const args of [{ limit: 2 }, { limit: 2, top: 5 }, { limit: 9, top: 2 }]) {
    const { structuredContent: answer, content } = await call('hotspots', args);
    expect(answer).toMatchObject({ rows_total: 30, rows_left_out: 28, outputs: { files: { length: 2 } } });
    expect(answer.caveats[0]).toBe('Showing 2 of 30 rows; `top: all` and a higher `limit` give more.');
    expect(answer.notes.join()).toContain('Set aside 1 commit: 1 bot');
    expect(content[0].text).toContain(answer.caveats[0]);
    expect((await read(answer.resources.artifact)).caveats).toEqual([expect.stringContaining('of 30 rows')]);
  }
  expect((await call('hotspots', { limit: 2, select: 'basis' })).structuredContent.caveats).toEqual([]);

  // All but a table's rows, which are indented or hold a gap, and the lines of ids.
  const prose = (text) => text.split('\n').filter((line) => !/^$|^ | {2}|^(Run|Completeness:) /.test(line));
  const needed = {
    impact: { paths: ['f1'] },
    why: { a: 'f1', b: 'f2' },
    search: { text: 'x' },
    'scene-admission': { scene: 'WORKING' },
  };
  for (const { name, inputSchema } of tools.filter(({ name }) => name !== 'run_workload')) {
    const result = await call(name, { ...needed[name], ...(name !== 'frontier' && { limit: 1 }) });
    const { structuredContent, content, isError = false } = result;
    expect([name, isError]).toEqual([name, inputSchema.required.length > 0 && !needed[name]]);
    expect(JSON.stringify(result), name).not.toMatch(COMMAND_LINE);
    expect(new Set(JSON.stringify(result).match(/[0-9a-f]{64}/g)).size, name).toBeLessThan(2);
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
  const { client, call, read } = await connect(['--repo', await checkout(), '--store', folder()], env);
  for (const [name, args, said] of [
    ['run_workload', { workload: 'imapct' }, 'impact'],
    ['run_workload', { workload: 'hotspots', top: 1 }, 'under `arguments`'],
    ['hotspots', { since: '2020', until: '2010' }, '`since: 2020` is after `until: 2010`'],
    ['why', { b: 'b' }, 'needs "a"'],
    ['impact', { paths: ['a'], top: -1 }, 'top: expected'],
    ['impact', { paths: ['a'], store: '/' }, 'store'],
    ['frontier', { against: '../file' }, 'not the id of a frontier'],
    ['cochange', { rev: 'nowhere' }, 'Give `rev` a branch'],
  ])
    expect(await call(name, args)).toMatchObject({ isError: true, content: [{ text: expect.stringContaining(said) }] });
  const ask = (method, params) => client.request({ method, params }, ResultSchema);
  for (const [request, error] of [
    [() => call('imapct'), { code: -32602, message: expect.stringContaining('Did you mean "impact"?') }],
    [() => ask('tools/call', { name: 'check', arguments: [] }), { code: -32602 }],
    [() => ask('resources/read', {}), { code: -32602 }],
    [() => client.listResources({ cursor: 'x' }), { code: -32602 }],
    [() => ask('prompts/list', {}), { code: -32601 }],
    [() => read('adit://runs/../../x'), { code: -32002, data: { uri: 'adit://runs/../../x' } }],
  ])
    await expect(request()).rejects.toMatchObject(error);

  const stop = new AbortController();
  const hanging = call('cochange', {}, { signal: stop.signal });
  await expect.poll(() => lines('pid')[0], { timeout: 60_000 }).toBeTruthy();
  stop.abort();
  await expect(hanging).rejects.toThrow();
  await expect.poll(() => existsSync(`/proc/${lines('pid')[0]}`), { timeout: 60_000 }).toBe(false);
  expect((await call('cochange')).structuredContent.completeness).toBe('complete');
});
