import fc from 'fast-check';
import { expect, test } from 'vitest';
import { sourceText } from '../../operations/source/offsets.js';
import { aditJson, folder, git, writeFiles } from '../support/rig.js';

const latin1 = (text) => Buffer.from(text, 'latin1');
/** A Latin-1 letter, a cut three-byte character, a lone continuation byte, and a true U+FFFD. */
const STRAY = 'caf\xe9 \xe2\x82 \xa9 \xef\xbf\xbd';

function committed(files) {
  const cwd = writeFiles(folder(), Object.fromEntries(Object.entries(files).map(([path, it]) => [path, latin1(it)])));
  for (const command of ['init -q', 'add -A', 'commit -qm work']) git(cwd, command);
  const spanned = ({ path, start_byte, end_byte }) => files[path].slice(start_byte, end_byte);
  const ask = async (...args) => {
    const { json } = await aditJson(args, { cwd });
    expect(json.omissions).toEqual([]);
    return json.outputs;
  };
  return { cwd, spanned, ask };
}

test('an offset into the text is that of the same place in the bytes, whatever they are', () => {
  const byte = fc.constantFrom(
    0x41,
    0x80,
    0x9f,
    0xbb,
    0xbd,
    0xbf,
    0xc0,
    0xc3,
    0xe0,
    0xe9,
    0xed,
    0xef,
    0xf0,
    0xf4,
    0xff,
  );
  const holds = (some) => {
    const bytes = Buffer.from([0x41, ...some]);
    const { text, byteOf } = sourceText(bytes);
    expect(byteOf(text.length)).toBe(bytes.length);
    for (const { index } of [...text.matchAll(/./gsu)].reverse())
      expect([bytes.toString('utf8', 0, byteOf(index)), bytes.toString('utf8', byteOf(index))]).toEqual([
        text.slice(0, index),
        text.slice(index),
      ]);
  };
  fc.assert(fc.property(fc.array(byte, { maxLength: 30, size: 'max' }), holds), { seed: 1, numRuns: 500 });
});

test('search, excerpt and survey read past stray bytes', async () => {
  const { spanned, ask } = committed({
    a: `\xef\xbb\xbf${STRAY} needle\n${'\xa9'.repeat(16_000)}\n`,
    'README.md': `${STRAY}\n\n[x](gone.md)\n`,
  });
  for (const flags of [[], ['--regex'], ['--ignore-case']]) {
    const { matches, lines } = await ask('search', 'needle', '--context', '1', ...flags);
    expect(matches.map(spanned)).toEqual(['needle']);
    expect(lines.map(({ text }) => text)).toEqual(['caf� � � � needle', '�'.repeat(400)]);
  }
  expect((await ask('excerpt', 'a')).lines[0].text).toBe('caf� � � � needle');
  expect((await ask('survey')).missing).toMatchObject([{ target: 'gone.md', line: 3 }]);
});

test('imports resolve through sources and manifests with stray bytes, also across an estate', async () => {
  const [slashes, hash] = [`// ${STRAY}\n`, `# ${STRAY}\n`];
  const { cwd, spanned, ask } = committed({
    'tsconfig.json': `${slashes}{ "compilerOptions": { "paths": { "@/*": ["./web/*"] } } }`,
    'a.ts': `${slashes}import '@/b';`,
    'web/b.ts': '',
    'go.mod': `${slashes}module example.com/m\n`,
    'a.go': `${slashes}package a\nimport "example.com/m/b"\n`,
    'b/b.go': 'package b\n',
    'pyproject.toml': `${hash}[tool.setuptools.package-dir]\n"" = "lib"\n`,
    'a.py': `${hash}import b\n`,
    'lib/b/__init__.py': '',
  });
  const { imports } = await ask('imports');
  expect(imports.map((row) => [row.resolution, spanned(row)])).toEqual([
    ['resolved', '"example.com/m/b"'],
    ['resolved', 'b'],
    ['resolved', "'@/b'"],
  ]);
  const user = committed({ 'a.go': `${slashes}package a\nimport "example.com/m/b"\n` });
  expect((await ask('estate', cwd, user.cwd)).links).toMatchObject([{ package_name: 'example.com/m' }]);
});

test("a pattern's hits and invariants have true spans, with stray bytes before and within them", async () => {
  const code = (work) => `// ${STRAY}\nfunction f(x) {\n  /* ${STRAY} */\n  ${work};\n  audit(x);\n}`;
  const { spanned, ask } = committed({ 'a.js': code('one(x, 1)'), 'b.js': code('x.two = [2, 3]') });
  const { hits, spans } = await ask('patterns', 'function $F($$$) { $$$ }', '--language', 'js');
  expect(hits.map(spanned)).toEqual(Array(2).fill(expect.stringMatching(/^function f.*\}$/s)));
  expect(spans.map(spanned)).toEqual(['audit(x);', 'audit(x);']);
});

test('a mutant changes only its anchor, and a changed stray byte is a change', async () => {
  const mutants = [{ id: 'm', file: 'a', anchor: 'good', replacement: 'bad' }];
  const { cwd, ask } = committed({
    a: `${STRAY} good \xe9\n`,
    mutated: `${STRAY} bad \xe9\n`,
    'm.json': JSON.stringify({ verified: { commit: 'HEAD', command: '! cmp -s a mutated' }, mutants }),
  });
  const run = await ask('mutants', 'm.json', '--allow-exec');
  expect(run.mutants).toMatchObject([{ anchor: 'found', observed: 'caught' }]);
  for (const [end, changed] of [
    ['\xe9\r\n', false],
    ['\xe8\n', true],
  ]) {
    writeFiles(cwd, { a: latin1(`${STRAY} good ${end}`) });
    expect((await ask('mutants', 'm.json')).mutants[0].changed).toBe(changed);
  }
});

test('.mailmap and .gitattributes apply with a stray byte in a comment', async () => {
  const { ask } = committed({
    '.mailmap': `# ${STRAY}\nAnn Lee <test@example.com>\n`,
    '.gitattributes': `# ${STRAY}\nb.js linguist-generated\n`,
    'a.js': 'a\n',
    'b.js': 'b\n',
  });
  const text = JSON.stringify(await ask('ownership'));
  expect(['Ann Lee', 'a.js', 'b.js'].map((it) => text.includes(it))).toEqual([true, true, false]);
});
