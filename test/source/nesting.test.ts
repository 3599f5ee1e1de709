// Each file here nests or repeats enough to overflow the stack of code that recurses on it.
import { expect, test } from 'vitest';
import { aditJson, folder, writeFiles } from '../support/rig.js';

const TIMES = 12_000;
const many = (text) => text.repeat(TIMES);
const nested = (open, inner, close) => many(open) + inner + many(close);

test('an import is found however deep it lies, and a missing bracket is still an error', async () => {
  const repo = writeFiles(folder(), {
    'sum.js': `module.exports = require('deepest')${many(' + "s"')};\n`,
    'else.ts': `${many('if (a) {} else ')}import('last');\n`,
    'unclosed.js': `x = (1${many('+1')};\nrequire('after');\n`,
    'calls.py': `__import__('first')${many('.f()')}\n`,
    'comments.py': `def f():\n  """\n${many('  # a\n')}  # """\n${many('  # b\n')}  import below\n`,
    'a.go': `package a\nimport "fmt"\nvar x = ${nested('(', '1', ')')}\n`,
    'A.java': `import a.B;\nclass A { int x = 1${many('+1')}; }\n`,
    'a.kt': `import a.C\nval x = ${nested('(', '1', ')')}\n`,
    'blocks.scala': `val x = ${nested('{\n', 'import a.D\n', '}\n')}`,
    'line.scala': `import a.E\nval x = f(${many('1234, ')}1)\n`,
    'string.scala': `import a.F\nval x = "${many('1234, ')}"\n`,
    'lib.rs': `#[path = "b.rs"]\n${many('//\n')}mod m;\nfn f() { crate::m::g()${many('+1')}; crate${many('::m')}(); }\nm! { use serde; ${many('use ')}}\n`,
    'b.rs': '',
  });
  const { outputs } = (await aditJson(['imports', '--repo', repo])).json;
  expect(outputs.imports.map(({ path, line, name, target }) => [path, line, name.slice(0, 12), target])).toEqual([
    ['A.java', 1, 'a.B', null],
    ['a.go', 2, 'fmt', null],
    ['a.kt', 1, 'a.C', null],
    ['blocks.scala', TIMES + 1, 'a.D', null],
    ['calls.py', 1, 'first', null],
    ['comments.py', 2 * TIMES + 4, 'below', null],
    ['else.ts', 1, 'last', null],
    ['lib.rs', TIMES + 2, 'm', 'b.rs'],
    ['lib.rs', TIMES + 3, 'crate::m::g', 'b.rs'],
    ['lib.rs', TIMES + 3, 'crate::m::m:', 'b.rs'],
    ['lib.rs', TIMES + 4, 'serde', null],
    ['line.scala', 1, 'a.E', null],
    ['string.scala', 1, 'a.F', null],
    ['sum.js', 1, 'deepest', null],
    ['unclosed.js', 2, 'after', null],
  ]);
  expect(outputs.files.filter(({ state }) => state !== 'parsed')).toMatchObject([
    { path: 'line.scala', state: 'recovered' },
    { path: 'unclosed.js', state: 'recovered' },
  ]);
});

test('a pattern keeps a small hit at any depth, and says why it excludes each of a nest', async () => {
  const repo = writeFiles(folder(), {
    'a.js': `function g(${nested('[', 'v', ']')}) { return f(v)${many(' + 1')}; }\n`,
    'b.js': 'f(1 2, f(f(3)));\n',
    'c.js': `${nested('f(', '1', ')')};\n`,
  });
  const { outputs, omissions } = (await aditJson(['patterns', 'f($$$A)', '--language', 'js', '--repo', repo])).json;
  const reasonsIn = (path) => outputs.hits.filter((hit) => hit.path === path).map(({ excluded }) => excluded);
  expect(reasonsIn('a.js')).toEqual([null]);
  expect(reasonsIn('b.js')).toEqual(['it has a syntax error', null, 'it lies within another hit']);
  expect(reasonsIn('c.js')).toEqual(Array(996).fill('it has over 2000 nodes, or nests too deep'));
  expect(omissions).toContainEqual(expect.objectContaining({ kind: 'match_limit', omitted_count: TIMES - 996 }));
});
