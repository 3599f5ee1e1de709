import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { runWorkload } from '../../lib/index.js';
import { adit, clone, folder, repository } from '../support/rig.js';

const run = async (id, repo, parameters = {}, options = {}) =>
  (await runWorkload(id, { repo, parameters, ...options })).run;

async function revisionsIn(repo, options = {}) {
  const { outputs, completeness } = await run('functions', repo, { top: 'all', all_roles: true }, options);
  expect(completeness).toBe('complete');
  return Object.fromEntries(outputs.functions.map(({ path, name, revisions }) => [`${path} ${name}`, revisions]));
}

const STYLES = {
  js: ({ name, body }, pad) => [
    `function ${name}(x) {`,
    ...body.map((it) => `${pad}if (x) {\n${pad}  ${it}();\n${pad}}`),
    '}',
  ],
  py: ({ name, body }, pad) => [`def ${name}(x):`, ...body.map((it) => `${pad}if x:\n${pad}    ${it}()`)],
};

/** A program whose functions know how often each was revised. */
class Program {
  files = new Map();
  commits = [];
  pad = '  ';
  #count = 0;

  constructor(extension) {
    this.extension = extension;
    for (const _ of [1, 2]) this.files.set(this.#path(), [this.#function(), this.#function(), this.#function()]);
    this.commit();
  }

  #word = (stem) => `${stem}${this.#count++}`;
  #path = () => `${this.#word('file')}.${this.extension}`;
  #function = () => ({ name: this.#word('f'), body: [1, 2, 3, 4].map(() => this.#word('call')), revisions: 1 });

  commit(more = {}) {
    const textOf = (functions) =>
      functions.map((it) => `${STYLES[this.extension](it, this.pad).join('\n')}\n`).join('\n');
    this.commits.push({
      write: Object.fromEntries(Array.from(this.files, ([path, it]) => [path, `${textOf(it)}\n`])),
      ...more,
    });
  }

  #revise(it, change) {
    change(it);
    it.revisions++;
  }

  apply([action, a, b]) {
    const [path, functions] = [...this.files][a % this.files.size];
    const at = b % functions.length;
    const [chosen, last] = [functions[at], functions.at(-1)];
    const rewrite = ({ body }) => body.splice(a % body.length, 1, this.#word('call'));
    if (action === 'edit') this.#revise(chosen, rewrite);
    if (action === 'append') this.#revise(chosen, ({ body }) => body.push(this.#word('call')));
    if (action === 'cut' && chosen.body.length > 3) this.#revise(chosen, ({ body }) => body.pop());
    if (action === 'rename') this.#revise(chosen, (it) => Object.assign(it, { name: this.#word('f') }));
    if (action === 'add') functions.splice(at, 0, this.#function());
    if (action === 'replace') functions.splice(at, 1, this.#function());
    if (action === 'reorder') functions.reverse();
    if (action === 'indent') this.pad += ' ';
    if (action === 'move' && functions.length > 1) {
      functions.splice(at, 1);
      [...this.files.values()][(a + 1) % this.files.size].unshift(chosen);
      if (b % 2) this.#revise(chosen, rewrite);
    }
    if (action === 'move file') {
      this.files.delete(path);
      this.files.set(this.#path(), functions);
      return this.commit({ delete: [path] });
    }
    if (action !== 'merge' || chosen === last) return this.commit();
    // Two branches edit one file, so that the merge has a version which neither has.
    const [branch, before] = [this.#word('side'), [...chosen.body]];
    this.#revise(chosen, rewrite);
    this.commit({ branch });
    const after = chosen.body;
    chosen.body = before;
    this.#revise(last, ({ body }) => body.unshift(this.#word('call')));
    this.commit();
    chosen.body = after;
    this.commit({ merge: [branch] });
  }

  expected() {
    return Object.fromEntries(
      [...this.files].flatMap(([path, all]) => all.map((it) => [`${path} ${it.name}`, it.revisions])),
    );
  }
}

const ACTIONS = [
  'edit',
  'append',
  'cut',
  'rename',
  'add',
  'replace',
  'reorder',
  'indent',
  'move',
  'move file',
  'merge',
];

describe('a function is followed', () => {
  test.each(['js', 'py'])('through edits, moves, renames and merges, in %s', async (extension) => {
    const steps = fc.array(fc.tuple(fc.constantFrom(...ACTIONS), fc.nat(99), fc.nat(99)), {
      minLength: 30,
      maxLength: 40,
    });
    const property = fc.asyncProperty(steps, async (some) => {
      const program = new Program(extension);
      for (const step of some) program.apply(step);
      expect(await revisionsIn((await repository(program.commits)).path)).toEqual(program.expected());
    });
    await fc.assert(property, { seed: 17, numRuns: 5 });
  });

  const js = (name, ...calls) => `function ${name}() {\n${calls.map((it) => `  ${it}();\n`).join('')}}\n`;

  test('on a branch that edits it under the name that its file had before', async () => {
    const [f, g] = [js('f', 'a', 'b', 'c', 'd'), js('g', 'e', 'h', 'i', 'j')];
    const edited = js('f', 'a', 'b', 'c', 'z');
    const { path } = await repository([
      { write: { 'old "é".js': f + g } },
      { branch: 'side', write: { 'old "é".js': edited + g } },
      { rename: { 'old "é".js': 'new.js' } },
      { merge: ['side'], write: { 'new.js': edited + g }, delete: ['old "é".js'] },
    ]);
    expect(await revisionsIn(path)).toEqual({ 'new.js f': 2, 'new.js g': 1 });
  });

  test('past a helper that was cut out of it, a copy of its file, and a revert that brought it back', async () => {
    const [first, second] = [js('big', 'a', 'b', 'c', 'd'), js('big', 'a', 'b', 'c', 'e')];
    const split = js('helper', 'a', 'b', 'c') + js('big', 'helper', 'e');
    const { path } = await repository([
      { write: { 'a.js': first } },
      { write: { 'a.js': second } },
      { write: { 'copy.js': second } },
      { write: { 'a.js': '// Nothing.\n' } },
      { write: { 'a.js': second } },
      { write: { 'a.js': split } },
    ]);
    expect(await revisionsIn(path)).toEqual({ 'a.js big': 4, 'a.js helper': 1, 'copy.js big': 1 });
  });

  test('apart from the functions within it, and past a string at the margin', async () => {
    const text = (inner, last) =>
      `function outer() {\r\n  function inner() {\r\n    ${inner}();\r\n  }\r\n  s = \`\r\nmargin\r\n\`;\r\n  ${last}();\r\n}\r\n`;
    const versions = [text('a', 'x'), text('b', 'x'), text('c', 'x'), text('c', 'y')];
    const { path } = await repository(versions.map((it) => ({ write: { 'a.js': it } })));
    expect(await revisionsIn(path)).toEqual({ 'a.js outer': 2, 'a.js inner': 3 });
  });

  test('through a port to another language', async () => {
    const java = (call) => `class Totals {\n  int total(int price) {\n    ${call}(price);\n    return price;\n  }\n}\n`;
    const { path } = await repository([
      { write: { 'Totals.java': java('check') } },
      { write: { 'Totals.java': java('verify') } },
      {
        delete: ['Totals.java'],
        write: {
          'Totals.kt': 'class Totals {\n  fun total(price: Int): Int {\n    verify(price)\n    return price\n  }\n}\n',
        },
      },
    ]);
    expect(await revisionsIn(path)).toEqual({ 'Totals.kt total': 3 });
  });

  test('to the same answer warm and cold, and a clone without the blobs says what it lacks', async () => {
    const program = new Program('js');
    for (const action of ACTIONS) program.apply([action, 0, 0]);
    program.commits[4].label = 'earlier';
    const [{ path }, store] = [await repository(program.commits), folder()];
    await run('functions', path, { rev: 'earlier' }, { store });
    expect(await revisionsIn(path, { store })).toEqual(program.expected());

    const { completeness, omissions, outputs } = await run('functions', clone(path, '--filter=blob:none'));
    expect([completeness, outputs.functions.length]).toEqual(['partial', Object.keys(program.expected()).length]);
    expect(omissions.map(({ reason }) => reason).join()).toContain('Commits that functions were not followed through');
  });
});

test('a command that cannot count functions says which can', async () => {
  const { path } = await repository([{ write: ['a.js'] }]);
  const { status, stderr } = await adit(['hotspots', '--by', 'function', '--repo', path]);
  expect([status, stderr]).toEqual([1, expect.stringContaining('adit functions')]);
});
