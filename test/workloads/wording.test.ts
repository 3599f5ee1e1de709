import { appendFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { parse, stringify } from 'yaml';
import { runWorkload, testWorkloads } from '../../lib/index.js';
import { fixtureDigest, scenarioDigest } from '../../src/catalog/qualify/digests.js';
import { adit, edit, folder, repository, SMALL, writeFiles } from '../support/rig.js';
import { checkedWorkload, template, WORDY_WORKLOAD as WORKLOAD } from '../support/wordy-workload.js';

const identityOf = async (text) => (await checkedWorkload(text)).identity.semantic_digest;

describe("a workload's identity", () => {
  test('leaves out wording, comments and layout', async () => {
    const before = await identityOf(WORKLOAD);
    const reversed = Object.fromEntries(Object.entries(parse(WORKLOAD)).reverse());
    for (const text of [
      WORKLOAD.replace(/Old|Say/g, 'New'),
      WORKLOAD.replace('headline: [Say]', 'headline: [Two, { text: "{files.count} sentences" }]'),
      WORKLOAD.replace('  window:\n', '  window: { doc: How far back. }\n'),
      WORKLOAD.replace('unless: files', 'unless: [files]'),
      `# A comment.\n${stringify(reversed, { indent: 4 })}`,
    ]) {
      expect(text).not.toBe(WORKLOAD);
      expect(await identityOf(text)).toBe(before);
    }
    const bare = template('workload');
    expect(await identityOf(bare.replace(/^views:.*/ms, ''))).toBe(await identityOf(bare));
  });

  test('covers everything else', async () => {
    const changes = [
      ['', ''],
      ['revision: 1', 'revision: 2'],
      ['descending: true', 'descending: false'],
      ['default: 10', 'default: 11'],
      ['  window:\n', '  window: { type: int, default: 500 }\n'],
      ['files: top.rows', 'files: rank.rows'],
      ['outputs:\n', 'outputs:\n  all: rank.rows\n'],
      ['finding: {', 'finding: { when: basis.window_truncated,'],
      ['when: basis.window_truncated', 'unless: basis.window_truncated'],
      ['unless: files', 'when: files'],
      ['fail_when: { output: files }', ''],
      ['owns: [docs]', 'owns: [code]'],
      ['key: [path]', 'key: [changes]'],
      ['priority: 1', 'priority: 2'],
      ['to: path', 'to: changes'],
    ];
    const identities = await Promise.all(changes.map(([from, to]) => identityOf(WORKLOAD.replace(from, to))));
    expect(new Set(identities).size).toBe(changes.length);
  });
});

describe('a qualification', () => {
  async function project(expectation) {
    const { path: repo } = await repository(SMALL);
    const catalog = writeFiles(join(repo, '.adit'), {
      'workloads/mine.yaml': WORKLOAD,
      'fixtures/mine.yaml': template('fixture'),
      'scenarios/mine/basic.yaml': template('scenario') + expectation,
    });
    const options = { repo, store: folder() };
    const verdict = async () => (await testWorkloads('mine', options))[0].verdict;
    expect(await verdict()).toBe('EQUAL');
    return { options, verdict, file: (name) => join(catalog, name) };
  }

  test('and a run outlive new wording in the workload, the scenario and the fixture', async () => {
    const { options, file } = await project(
      '  text: { format: csv, equals: "path,changes\\nsrc/app.js,4\\nsrc/util.js,2\\n" }\n',
    );
    const { run } = await runWorkload('mine', options);
    writeFiles(file(''), { 'workloads/mine.yaml': WORKLOAD.replace(/Old|Say/g, 'New') });
    for (const name of ['fixtures/mine.yaml', 'scenarios/mine/basic.yaml']) {
      edit(file(name), 'summary: ', 'summary: New. ');
      appendFileSync(file(name), '# More.\n');
    }
    expect((await adit(['runs', 'explain', run.run_id, '--store', options.store])).stdout).toContain('is current');
    expect((await runWorkload('mine', options)).run).toMatchObject({
      qualification: 'qualified',
      finding: { detail: 'New' },
    });
  });

  test.each([
    ['finding', '  finding: { detail: Say }\n', 'found: [Say', 'headline: [Say'],
    [
      'views',
      '  text: { format: table, equals: "Say\\nSay\\n\\nOld\\nSay\\nSay\\n\\nShowing 2 of 3 rows; --top all gives the rest.\\n" }\n',
      'headline: [Say',
      'message: Say',
    ],
  ])('goes stale with the wording of the %s, if a scenario pins it', async (part, expectation, pinned, other) => {
    const { options, file, verdict } = await project(expectation);
    edit(file('workloads/mine.yaml'), other, `${other} more`);
    expect((await runWorkload('mine', options)).run.qualification).toBe('qualified');
    edit(file('workloads/mine.yaml'), pinned, `${pinned} more`);
    await expect(runWorkload('mine', options)).rejects.toThrow(`the wording of the workload's ${part} changed`);
    expect(await verdict()).toBe('DIFFERENT');
  });

  test('rests on the order of columns and of renames, but on no nested summary', () => {
    const withColumns = (columns) => scenarioDigest({ inputs: { rows: { columns, rows: [[1, 2]] } }, expect: {} });
    expect(withColumns({ a: 'int', b: 'int' })).not.toBe(withColumns({ b: 'int', a: 'int' }));
    const withRenames = (rename) => fixtureDigest({ commits: [{ rename }] });
    expect(withRenames({ a: 'b', b: 'c' })).not.toBe(withRenames({ b: 'c', a: 'b' }));
    const withInner = (inner) => scenarioDigest({ fixture: { repositories: { inner } }, expect: {} });
    expect(withInner({ summary: 'One.' })).toBe(withInner({ summary: 'Two.' }));
    expect(withInner({ commits: [{ write: ['\udcff'] }] })).not.toBe(withInner({ commits: [] }));
  });
});
