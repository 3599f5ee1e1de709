import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ALL_ITEMS, ALL_PEOPLE, PAIRS } from '../../operations/coupling/coupling-join/contract.js';
import { run } from '../../operations/coupling/coupling-join/run.js';
import { sharedTicketFinder } from '../../operations/history/tickets.js';
import { Frame } from '../../src/sdk/index.js';
import { adit, aditJson, repository, writeFiles } from '../support/rig.js';

test.each([
  ['[AB-1] see AB-1, feature/CD-2-login and EF-3_x.', ['AB-1', 'CD-2', 'EF-3']],
  ['Fix #12, GH-12 and PR-12 (#13)', []],
  [
    'UTF-8 SHA-256 CVE-2024-1 ISO-8859-1 RUSTSEC-2024-0001 APACHE-2.0 [A-Z0-9] a#L10-20 FAFA34CB-1234-4F1A ab-1 AB-1x',
    [],
  ],
  ['Acme/Plan#7 is https://github.com/acme/plan/issues/7', ['acme/plan#7']],
  ['bug 7 and Bug 8', ['7', '8'], String.raw`bug (\d+)`],
  ['ab-1 for #12', ['AB-1'], String.raw`ab-\d+|#\d+`],
])('the tickets of %j that hold in every repository are %j', async (message, tickets, pattern = undefined) => {
  expect((await sharedTicketFinder(pattern))(message)).toEqual(tickets);
});

/** Takes each ticket as its `REPOSITORY/FILE`s. */
function join(tickets, parameters) {
  const rows = tickets.flatMap((files, at) =>
    files.map((file) => {
      const [repository, path] = file.split('/');
      return { repository, item: `T-${at}`, person: null, path, source: true, files: 1, commit: `${repository} ${at}` };
    }),
  );
  const none = Frame.fromRows(ALL_PEOPLE, []);
  const inputs = { items: Frame.fromRows(ALL_ITEMS, rows).sorted(), people: none, receipts: none };
  const given = { by: 'file', min_support: 3, top: 'all', ...parameters };
  return run({ inputs, parameters: given, limits: { max_rows: 1_000 } }).outputs;
}

const named = ({ pairs }) =>
  pairs.map((it) => `${it.repository_a}/${it.file_a} ${it.repository_b}/${it.file_b} ${it.support}`);

test('the pairs are those of a plain recount', () => {
  const files = ['a/x', 'a/y', 'b/x', 'b/z', 'c/x'];
  fc.assert(
    fc.property(fc.array(fc.subarray(files), { maxLength: 19 }), (tickets) => {
      const expected = files.flatMap((a) =>
        files.flatMap((b) => {
          const support = tickets.filter((it) => it.includes(a) && it.includes(b)).length;
          return a[0] < b[0] && support >= 3 ? `${a} ${b} ${support}` : [];
        }),
      );
      expect(named(join(tickets)).sort()).toEqual(expected);
      expect(join(tickets, { top: 2 }).pairs).toEqual(
        Frame.fromRows(PAIRS, join(tickets).pairs).sorted().head(2).rows(),
      );
    }),
  );
});

const times = (count, files) => Array(count).fill(files);

test('busy files that meet no more than by chance are left out, and two repositories are not', () => {
  const tickets = [
    ...times(10, ['a/x']),
    ...times(10, ['b/x']),
    ...times(4, ['a/x', 'b/x']),
    ...times(3, ['a/y', 'b/y']),
  ];
  expect([named(join(tickets)), join(tickets).receipt.chance_pairs]).toEqual([['a/y b/y 3'], 1]);
  expect(named(join(tickets, { by: 'repository' }))).toEqual(['a/null b/null 7']);
});

test('among many repositories, two busy ones must share more than their size explains', () => {
  const small = Array.from({ length: 10 }, (_, at) => times(3, [`s${at}/x`, `t${at}/x`])).flat();
  const found = join([...small, ...times(200, ['a/x']), ...times(200, ['b/x']), ...times(5, ['a/x', 'b/x'])], {
    by: 'repository',
  });
  expect(found.receipt).toMatchObject({ pairs_found: 10, chance_pairs: 1, chance_tested: true });
});

test('coupling --each gives derived pairs, dashes them between boxes, and tells no address', async () => {
  const commits = (file) =>
    [1, 2, 3].map((n) => ({
      author: 'ann@work.example <ann@work.example>',
      date: `2020-01-0${n}`,
      message: `AB-${n}`,
      write: [file],
    }));
  const repositories = { api: { commits: commits('a') }, web: { commits: commits('w') } };
  const cwd = writeFiles((await repository({ repository: false, repositories })).path, { 'all.yaml': '[api, web]' });
  const each = ['coupling', '--each', 'all.yaml'];

  const { json, stdout } = await aditJson([...each, '--group-by', 'author-day'], { cwd });
  expect(json.outputs.pairs).toMatchObject([{ file_a: 'a', file_b: 'w', support: 3, derived: true }]);
  expect(stdout).not.toContain('work.example');
  expect((await adit([...each, '--group-by', 'ticket', '--format', 'mermaid'], { cwd })).stdout).toMatch(
    /derived from the tickets.*subgraph b0\["api"\]\s+n0\["a"\]\s+end\s+subgraph b1\["web"\]\s+n1\["w"\]\s+end\s+n0 -\.-\|/s,
  );
  expect((await adit([...each, '--by', 'repository', '--format', 'dot'], { cwd })).stdout).toMatch(
    /n0 \[shape=box, label="api"\];\s+n1 \[shape=box, label="web"\];\s+n0 -- n1 \[label="3 \(derived\)", style=dashed\]/,
  );
});
