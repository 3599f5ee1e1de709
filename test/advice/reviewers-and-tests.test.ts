import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { runWorkload } from '../../lib/index.js';
import { findSuite } from '../../operations/review/test-rank/suite.js';
import { checkout, pathsOf, touch } from '../support/checking.js';
import { adit, folder, git, repository, snapshot } from '../support/rig.js';

const by = (name, ...write) => ({ author: `${name} <${name.toLowerCase()}@example.com>`, write });
const outputsOf = async (id, repo, parameters = {}) =>
  (await runWorkload(id, { repo, store: false, parameters })).run.outputs;

describe('reviewers', () => {
  it("leaves out git's user for uncommitted work, under a name that no commit has, and narrows to paths", async () => {
    const root = await checkout([by('Ann', 'a.js'), by('Bob', 'a.js'), by('Cy', 'lib/b.js')]);
    const run = (...args) => git(root, args);
    const names = async (parameters) =>
      (await outputsOf('reviewers', root, parameters)).reviewers.map(({ author }) => author).sort();
    run('config', 'user.name', 'Annie at home');
    run('config', 'user.email', 'ANN@example.com');
    touch(root, 'a.js', 'lib/b.js');
    expect(await names()).toEqual(['Bob', 'Cy']);
    expect(await names({ paths: ['lib'] })).toEqual(['Cy']);

    run('commit', '-qm', 'Edit', '--author', 'Bob <bob@example.com>', 'a.js');
    run('add', 'lib/b.js');
    expect(await names({ base: 'HEAD~1' })).toEqual(['Ann']);
    expect(await names({ base: 'HEAD~1', staged: true })).toEqual(['Cy']);
  });
});

describe('tests', () => {
  const NOBODY = { byTests: () => false, bySource: () => false };

  it.each([
    [
      ['a.test.ts', 'test/b.spec.js'],
      ['test/util.js', 'test/fixtures/c.test.js', 'test/d.js', 'test/b.spec.js.snap'],
    ],
    [
      ['test/app.js', 'test/router.js'],
      ['test/support/env.js', 'test/helpers.js', 'test/page.html'],
    ],
    [
      ['tests/test_utils.py', 'app/tests.py'],
      ['tests/conftest.py', 'tests/__init__.py', 'tests/models.py'],
    ],
    [
      ['test/test_utils.rb', 'spec/a_spec.rb'],
      ['test/test_helper.rb', 'spec/spec_helper.rb'],
    ],
    [
      ['src/test/ATest.java', 'src/test/BarIT.java'],
      ['src/test/TestTypes.java', 'src/test/AbstractATest.java'],
    ],
    [['src/test/TestA.java'], ['src/test/Model.java', 'src/main/ConnectionSpec.java']],
    [['a_test.go'], ['test/server.go', 'testdata/b_test.go']],
    [
      ['tests/cli.rs', 'src/tests.rs'],
      ['tests/common/mod.rs', 'benches/a.rs'],
    ],
    [
      ['t/t0001-init.sh', 't/t0002-add.sh'],
      ['t/test-lib.sh', 't/lib-gpg.sh'],
    ],
  ])('runs %j, and not %j', (tests, others) => {
    expect([...findSuite([...tests, ...others], NOBODY, () => false)].sort()).toEqual(tests.toSorted());
  });

  it('gives a pipe bare paths, says the rest on stderr, and stores no uncommitted text', async () => {
    const uses = "import { f } from './a.js';\nf();\n";
    const root = await checkout([
      { write: { 'a.js': 'export function f() {}\n', 'a.test.js': uses, 'b.test.js': uses } },
    ]);
    writeFileSync(join(root, 'a.js'), "import './secretWord.js';\nexport function f() { secretWord(); }\n");
    const store = folder();
    const { stdout, stderr } = await adit(['tests', '--top', '1', '--repo', root, '--store', store]);
    expect(stdout).toBe('a.test.js\n');
    expect(stderr).toMatch(/not a proof.*1 of 2/s);
    expect((await adit(['tests', '--format', 'table', '--repo', root, '--store', store])).stdout).toMatch(
      /b\.test\.js +uses f, which changed/,
    );
    expect(Object.values(snapshot(store)).join()).not.toContain('secretWord');
  });

  it('knows that every file of a huge change is tested, though it follows a shared importer only so often', async () => {
    const names = Array.from({ length: 40 }, (_, at) => `part${at}.js`);
    const write = { 'all.js': names.map((it) => `import './${it}';\n`).join(''), 'x.test.js': "import './all.js';\n" };
    const files = (text) => Object.fromEntries([...names, 'lone.js'].map((it) => [it, text]));
    const { path } = await repository([{ write: files('1;\n') }, { write }, { write: files('2;\n') }]);
    const { tests, unreached } = await outputsOf('tests', path, { base: 'HEAD~1' });
    expect([pathsOf(tests), pathsOf(unreached)]).toEqual([['x.test.js'], ['lone.js']]);
  });
});

describe('ownership --without', () => {
  it('shows the orphans alone, and offers a near name', async () => {
    const { path } = await repository([by('Annabel', 'a.js'), by('Annabel', 'a.js'), by('Bob', 'a.js', 'b.js')]);
    const ask = (name) => adit(['ownership', '--without', name, '--repo', path, '--store', folder()]);
    const { stdout } = await ask('annabel');
    expect(stdout).toMatch(/^Annabel is the main author of 1 of 2 paths.*a\.js +Bob/s);
    expect(stdout).not.toContain('b.js');
    expect((await ask('Anabel')).stderr).toContain('Did you mean "Annabel"?');
  });
});
