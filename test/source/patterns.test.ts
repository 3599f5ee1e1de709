import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { runWorkload } from '../../lib/index.js';
import { adit, aditJson, folder, repository } from '../support/rig.js';

/** By language: a file's extension, the kind of a function, and one with a NAME, an ARG, a LOCAL and some WORK. */
const LANGUAGES = {
  typescript: [
    'ts',
    'function_declaration',
    'function NAME(ARG: number) {\n  const LOCAL = WORK(ARG);\n  audit("é", LOCAL);\n}\n',
  ],
  python: ['py', 'function_definition', 'def NAME(ARG):\n    LOCAL = WORK(ARG)\n    audit("é", LOCAL)\n'],
  go: ['go', 'function_declaration', 'package p\nfunc NAME(ARG int) {\n\tLOCAL := WORK(ARG)\n\taudit("é", LOCAL)\n}\n'],
  rust: ['rs', 'function_item', 'fn NAME(ARG: u8) {\n    let LOCAL = WORK(ARG);\n    audit("é", LOCAL);\n}\n'],
  java: [
    'java',
    'method_declaration',
    'class A {\n  void NAME(int ARG) {\n    var LOCAL = WORK(ARG);\n    audit("é", LOCAL);\n  }\n}\n',
  ],
  csharp: [
    'cs',
    'method_declaration',
    'class A {\n  void NAME(int ARG) {\n    var LOCAL = WORK(ARG);\n    audit("é", LOCAL);\n  }\n}\n',
  ],
  kotlin: ['kt', 'function_declaration', 'fun NAME(ARG: Int) {\n    val LOCAL = WORK(ARG)\n    audit("é", LOCAL)\n}\n'],
  scala: [
    'scala',
    'function_definition',
    'object A {\n  def NAME(ARG: Int) = {\n    val LOCAL = WORK(ARG)\n    audit("é", LOCAL)\n  }\n}\n',
  ],
};

test.each(Object.entries(LANGUAGES))(
  'in %s, local names make no new lineage, and each span holds its invariant',
  async (language, [extension, kind, template]) => {
    const write = Object.fromEntries(
      ['one', 'two', 'three', 'four', 'one'].map((work, n) => [
        `f${n}.${extension}`,
        template.replace('WORK', work).replace(/NAME|ARG|LOCAL/g, (word) => word.toLowerCase() + n),
      ]),
    );
    const { path: repo } = await repository([{ write }]);
    const { run } = await runWorkload('patterns', {
      repo,
      parameters: { pattern: `kind: ${kind}`, rule: true, language, rev: 'HEAD' },
    });
    const { packet, spans } = run.outputs;
    expect(packet).toMatchObject({
      outcome: 'promote',
      lineages: 4,
      copies: 1,
      variations: [expect.stringContaining('one | two | three')],
    });
    const invariant = packet.invariants.findIndex((text) => text.startsWith('audit("é", _)'));
    const texts = spans
      .filter((span) => span.invariant === invariant)
      .map(({ path, start_byte, end_byte }) => Buffer.from(write[path]).toString('utf8', start_byte, end_byte));
    expect(texts).toEqual([0, 1, 2].map((n) => expect.stringMatching(`^audit\\("é", local${n}\\);?$`)));
  },
);

test('a copy is known through a rename, its run can be recounted, and its packet is valid', async () => {
  const body = (call) => `function f(x) {\n  lock.take(x);\n  ${call}(x);\n}\n`;
  const { path: cwd } = await repository([
    { write: { 'a.js': body('one'), 'b.js': body('one') } },
    { rename: { 'b.js': 'c.js' } },
    { write: { 'c.js': body('two') } },
  ]);
  const ask = (pattern) => aditJson(['patterns', pattern, '--language', 'JavaScript', '--rev', 'HEAD'], { cwd });
  const { json, stdout } = await ask('function $F($$$) { $$$ }');
  expect(json.outputs.hits[1]).toMatchObject({
    hit: 'c.js:1',
    lineage: 'a.js:1',
    why: expect.stringContaining('once had'),
  });
  expect((await adit(['runs', 'verify', 'last', '--replay'])).status).toBe(0);
  const file = join(folder(), 'packet.json');
  for (const [text, status] of [
    [stdout, 0],
    [JSON.stringify({ ...json.outputs.packet, outcome: 'promote' }), 2],
  ]) {
    writeFileSync(file, text);
    expect((await adit(['packet', file])).status).toBe(status);
  }
  expect((await ask('nothing($X)')).json.outputs).not.toHaveProperty('packet');
  expect((await adit(['runs', 'verify', 'last'])).status).toBe(0);
});
