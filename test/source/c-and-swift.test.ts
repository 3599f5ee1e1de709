import fc from 'fast-check';
import { expect, test } from 'vitest';
import { maskPreprocessor } from '../../operations/source/languages/c-family/mask/index.js';
import { maskNewerSyntax } from '../../operations/source/languages/swift/mask.js';
import { aditJson, folder, repository, writeFiles } from '../support/rig.js';

const squeezed = (text) => text.replace(/\s+/g, ' ').trim();

test.each([
  ['API int WINAPI f(int a UNUSED) {}', 'int f(int a ) {}'],
  ['API FILE *open(char * __user name);', 'FILE *open(char * name);'],
  ['PUBLIC(void) f(void) {}', 'PUBLIC f(void) {}'],
  ['BEGIN_NAMESPACE\ntemplate <class T> INLINE T f();\nEND_NAMESPACE', 'template <class T> T f();'],
  ['class API A : B { INLINE A() NOEXCEPT : a(1) {} };', 'class A : B { A() : a(1) {} };'],
  ['struct A { T *p GUARDED_BY(m); void f() const LOCKS(m); };', 'struct A { T *p ; void f() const ; };'],
  ['int CRC32(int a) NOEXCEPT {}', 'int CRC32(int a) {}'],
  ['DEFINE_FLAG(int, size, 0);', 'DEFINE_FLAG( );'],
  ['void f() { each(a, b) { g(); } TRY { } CATCH(...) { } }', 'void f() { each(a, b);{ g(); } { } { } }'],
  ['#if A\nvoid f(int a) {\n#else\nvoid f() {\n#endif\n}', 'void f(int a) { }'],
  ['#if A\nvoid f() {}\n#else\nvoid g() {}\n#endif', 'void f() {} void g() {}'],
  ['#if 0\nnot { code\n#else\nint a;\n#endif', 'int a;'],
  ['#define A(b) b /* c */ + \\\n 1\nint d;', '#define A(b); int d;'],
])('the C mask reads %j', (text, masked) => expect(squeezed(maskPreprocessor(text))).toBe(masked));

test.each([
  'static const DWORD MAX_SIZE = (DWORD) LIMIT * 2;',
  'struct POINT origin; unsigned long CRC32(BYTE *data) { if (a < b && c > MAX * 2) LOG(a); return ONE; }',
  'struct A { double RMS() const {} char *URL(int a) noexcept {} };',
  'TEST(Suite, Name) { std::map<KEY, VALUE> all; }',
  'constexpr A::operator unsigned long() const { return 1; }',
  'void f() { isolated(copy, 1); int x = sending; }',
])('the masks leave %j alone', (text) => {
  expect(maskPreprocessor(text)).toBe(text);
  expect(maskNewerSyntax(text)).toBe(text);
});

test('the Swift mask leaves what the grammar knows', () => {
  const text = 'class A {\n#if os(iOS) ||\n os(tvOS)\nfunc f(_ a: sending B = #isolation) throws(E) {}\n#endif\n}';
  expect(squeezed(maskNewerSyntax(text))).toBe('class A { func f(_ a: B = isolation) throws {} }');
});

test('a mask moves no offset and no line end', () => {
  const parts = [
    '#if A',
    '#else',
    '#endif',
    '#define B',
    'API',
    'int',
    'a',
    'throws',
    'case',
    '"""',
    '/*',
    '*/',
    '\r\n',
  ];
  const part = fc.constantFrom(...parts, ...'(){}<>;:*"\'\\#é😀\n\n  ');
  const shapeOf = (text) => text.replace(/[^\n]/g, ' ');
  fc.assert(
    fc.property(fc.string({ unit: part, maxLength: 40, size: 'max' }), (text) =>
      [maskPreprocessor, maskNewerSyntax].every((mask) => shapeOf(mask(text)) === shapeOf(text)),
    ),
    { numRuns: 2000 },
  );
});

test('an import is found after any nest, and in a file as Windows saves it', async () => {
  const nested = (open, inner, close) => open.repeat(12_000) + inner + close.repeat(12_000);
  const repo = writeFiles(folder(), {
    'a.c': nested('#if A\n', '#include <a.h>\n', '#endif\n'),
    'b.cc': `${nested('namespace n {', 'class B {};', '}')}\n#include <b.h>\n`,
    'c.swift': `let s = ${nested('"\\(', '1', ')"')}\nimport C\n`,
    'CMakeLists.txt': '\ufeffinclude_directories(\r\n  one # first\r\n)\r\n',
    Makefile: '\ufeffFLAGS = \\\r\n  -Itwo\r\n',
    'd.c': '\ufeff#include "one.h"\r\n#if 0\r\n#include "no.h"\r\n#endif\r\n#include <two.h>\r\n',
    'e.c': '// old\r#include <e.h>\r',
    'one/one.h': '',
    'two/two.h': '',
  });
  const { outputs, completeness } = (await aditJson(['imports', '--repo', repo])).json;
  expect(outputs.imports.map(({ line, name, target }) => [line, name, target])).toEqual([
    [12_001, 'a.h', null],
    [2, 'b.h', null],
    [2, 'C', null],
    [1, 'one.h', 'one/one.h'],
    [5, 'two.h', 'two/two.h'],
    [1, 'e.h', null],
  ]);
  expect(completeness).toBe('complete');
});

test("a library's public headers and modules link the repositories that use them", async () => {
  const layer = async (write) => (await repository({ commits: [{ write }] })).path;
  const layers = {
    lib: await layer({
      'include/shop/cart.h':
        'namespace shop { template <class T> class API Cart {}; }\ntypedef struct { int a; } item;\n',
      'include/config.h': '',
      'src/inner.h': 'struct later;\n',
      'Package.swift': 'let package = Package(name: "Shop", targets: [.target(name: "Shop")])',
      'Sources/Shop/Till.swift': 'public struct Till {}\nextension String {}\n',
    }),
    app: await layer({
      'main.c': '#include <shop/cart.h>\n#include "inner.h"\n#include "config.h"\n',
      'main.swift': 'import struct Shop.Till\nclass Till {}\nenum String {}\n',
      'twins.cc': 'struct Cart {};\nunion item {};\nstruct later {};\n',
    }),
  };
  const list = JSON.stringify(Object.entries(layers).map(([name, path]) => ({ name, path })));
  const cwd = writeFiles(folder(), { 'all.yaml': list });
  const { outputs } = (await aditJson(['estate', 'all.yaml', '--join-types', 'class'], { cwd })).json;
  expect(outputs.links.map((link) => [link.from_layer, link.import_name, link.to_layer])).toEqual([
    ['app', 'Shop', 'lib'],
    ['app', 'shop/cart.h', 'lib'],
  ]);
  // To extend a type, or to announce one, is not to define it.
  expect(outputs.joined.map(({ name }) => name).toSorted()).toEqual(['Cart', 'Till', 'item']);
});

test.each([
  ['c', 'free($A)', 'a.c', 'b.h', (name) => `void f(char *${name}) { free(${name}); }`],
  ['c', 'log(__FILE__, $A)', 'a.c', 'b.c', (name) => `void f() { int a, ${name}; log(a, a); log(__FILE__, ${name}); }`],
  ['cpp', 'std::move($A)', 'a.cc', 'b.hpp', (name) => `void f(T &${name}) { g(std::move(${name})); }`],
  ['swift', 'print($A)', 'a.swift', 'b.swift', (name) => `func f() { if let ${name} = g() { print(${name}) } }`],
])('in %s, two hits of %s that differ in a local name are copies', async (language, pattern, first, second, code) => {
  const repo = writeFiles(folder(), { [first]: code('one'), [second]: code('other') });
  const { outputs } = (await aditJson(['patterns', pattern, '--language', language, '--repo', repo])).json;
  expect(outputs.hits.map(({ why }) => why)).toEqual([null, `it is the same code as ${first}:1`]);
});
