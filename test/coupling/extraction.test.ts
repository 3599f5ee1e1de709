import { readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { runWorkload } from '../../lib/index.js';
import { parameters, step, toCommits } from '../support/histories.js';
import { aditJson, clone, folder, git, repository, watchGit } from '../support/rig.js';

/** The rule, as plainly as it can be written. */
function count(history, { window, min_support, cap }) {
  const events = window === 'all' ? history : history.slice(-window);
  const scored = events.filter((files) => files.length <= 50);
  const byBytes = (a, b) => Buffer.compare(Buffer.from(a), Buffer.from(b));
  const files = [...new Set(scored.flat())].sort(byBytes);
  const pairs = files
    .flatMap((file_a, index) => files.slice(index + 1).map((file_b) => ({ file_a, file_b })))
    .map(({ file_a, file_b }) => ({
      file_a,
      file_b,
      support: scored.filter((event) => event.includes(file_a) && event.includes(file_b)).length,
      occurrences: scored.filter((event) => event.includes(file_a) || event.includes(file_b)).length,
    }))
    .filter(({ support }) => support >= min_support)
    .sort((a, b) => b.support - a.support || a.occurrences - b.occurrences);
  return {
    pairs: pairs.slice(0, cap),
    before: pairs.length,
    excluded: events.length - scored.length,
    events: events.length,
  };
}

test('the workload equals a plain count, over random histories', async () => {
  const seen = { excluded: 0, capped: 0 };
  const check = async (steps, given, object_format) => {
    const { commits, events } = toCommits(steps);
    const { path } = await repository({ commits, object_format });
    const { pairs, receipt, excluded, basis } = (
      await runWorkload('cochange', { repo: path, store: false, parameters: given })
    ).run.outputs;
    expect({
      pairs,
      before: receipt.pairs_before_cap,
      excluded: excluded.length,
      events: basis.extracted_transitions,
    }).toEqual(count(events, given));
    seen.excluded += excluded.length;
    seen.capped += Number(receipt.cap_bound);
  };
  const histories = fc.array(step, { minLength: 1, maxLength: 16, size: 'max' });
  await fc.assert(fc.asyncProperty(histories, parameters, fc.constantFrom('sha1', 'sha256'), check), { numRuns: 40 });
  expect(Math.min(seen.excluded, seen.capped)).toBeGreaterThan(0);
});

test('a wider window, a new commit, another branch and another clone cost only what is new', async () => {
  const { path } = await repository([
    { write: ['a', 'b'], repeat: 700 },
    { branch: 'side', write: ['b', 'c'], repeat: 3 },
    { write: ['a', 'c'], repeat: 900 },
  ]);
  const store = folder();
  const commitsRead = async (repo, ...flags) => {
    const wrapper = watchGit(
      'case "$*" in *diff-tree*) tee "$HERE/in.$$" | "$GIT" "$@"; s=$?; cat "$HERE/in.$$" >> "$HERE/input"; exit $s;; esac',
    );
    const args = ['cochange', '--repo', repo, '--window', 'all', '--jobs', '3', ...flags];
    expect((await aditJson([...args, '--store', store], wrapper)).stdout).toBe(
      (await aditJson([...args, '--no-cache'])).stdout,
    );
    const processes = wrapper.calls().filter((call) => call.includes('diff-tree')).length;
    return [wrapper.read('input').filter((line) => /^[0-9a-f]{40}/.test(line)).length, processes];
  };
  expect(await commitsRead(path, '--window', '300')).toEqual([300, 1]);
  expect(await commitsRead(path)).toEqual([1_300, 3]);
  expect(await commitsRead(path, '--rev', 'HEAD~450')).toEqual([0, 0]);
  expect(await commitsRead(path, '--rev', 'side')).toEqual([3, 1]);
  const worktree = join(folder(), 'worktree');
  git(path, ['worktree', 'add', '--quiet', '--detach', worktree]);
  git(worktree, 'commit --allow-empty -m New');
  expect(await commitsRead(worktree)).toEqual([1, 1]);

  // Another clone starts afresh, and the next checkout in its place does not.
  const job = clone(path);
  expect(await commitsRead(job)).toEqual([1_600, 3]);
  rmSync(job, { recursive: true });
  git(path, ['clone', '--quiet', `file://${path}`, job]);
  git(job, 'commit --allow-empty -m Next');
  expect(await commitsRead(job)).toEqual([1, 1]);
});

test('the newest commits of a long history are compared while the rest are listed, and none twice', async () => {
  const { path } = await repository([
    { write: ['a', 'b'], repeat: 1_500 },
    { write: ['a', 'c'], repeat: 1_500 },
  ]);
  const wrapper = watchGit('case "$*" in *diff-tree*) tee "$HERE/in.$$" | "$GIT" "$@"; exit;; esac');
  const args = ['cochange', '--repo', path, '--window', 'all', '--store', folder(), '--jobs', '2'];
  const { json } = await aditJson(args, wrapper);
  expect(json.outputs.pairs.map(({ support }) => support)).toEqual([1_500, 1_500]);
  const inputs = readdirSync(wrapper.here).filter((name) => name.startsWith('in.'));
  const counts = inputs.map((name) => wrapper.read(name).filter((line) => /^[0-9a-f]{40}/.test(line)).length);
  expect(counts.sort((a, b) => a - b)).toEqual([500, 500, 2_000]);
});

test('a walk that is cached in part is finished by git', async () => {
  const { path } = await repository([{ write: ['a', 'b'], repeat: 1_500 }]);
  const store = folder();
  await runWorkload('cochange', { repo: path, store });
  for (const name of readdirSync(join(store, 'memo')).filter((_, index) => index % 2 === 0))
    rmSync(join(store, 'memo', name));
  const [warm, cold] = await Promise.all(
    [store, false].map((it) => runWorkload('cochange', { repo: path, store: it, parameters: { window: 'all' } })),
  );
  expect(warm.run).toEqual(cold.run);
  expect(warm.run.outputs.pairs[0].support).toBe(1_500);
});
