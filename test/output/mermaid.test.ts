import { expect, test } from 'vitest';
import { fitMermaid, mermaidLabel } from '../../src/present/formats/mermaid.js';
import { adit, folder, writeFiles } from '../support/rig.js';

// Mermaid 11.4 draws each of these labels as the name beside it.
test.each([
  ['src/my_file-2.test.ts', 'src/my_file-2.test.ts'],
  ['__init__.py', '#95;#95;init#95;#95;.py'],
  ['@scope/a', '#64;scope/a'],
  ['`*a*` <b>&', '#96;#42;a#42;#96; #60;b#62;#38;'],
  ['https://www.a.org', 'https#58;//www#46;a.org'],
  ['1. a', '1#46; a'],
  ['- a  b', '#45; a #160;b'],
  ['direction TB', 'direction#32;TB'],
  ['', '#160;'],
])('%j is no syntax to Mermaid', (name, label) => {
  expect(mermaidLabel(name)).toBe(`"${label}"`);
});

const edgesOf = (text) => text.split('\n').filter((line) => /^ +n\d+ -/.test(line));

test.each([
  ['edges', 600, '', /^500 of 601 edges and 501 of 602 nodes/],
  ['characters', 300, 'é/'.repeat(100), /^1\d\d of 301 edges/],
])('a graph with too many %s keeps the link between documents, and says what was cut', async (_, count, tail, cut) => {
  const urls = Array.from({ length: count }, (_, index) => `<https://example.com/${index}/${tail}>`);
  const repo = writeFiles(folder(), { 'README.md': urls.join('\n'), 'z.md': '[a](README.md)' });
  const draw = (format) => adit(['survey', '.', '--repo', repo, '--format', format]);
  const [{ stdout, stderr }, dot] = [await draw('mermaid'), await draw('dot')];

  const said = /Showing (.*)/.exec(stderr)[1];
  expect(said).toMatch(cut);
  expect(stdout).toContain(`cut[${mermaidLabel(`Showing ${said}`)}]`);
  expect(stdout.length).toBeLessThanOrEqual(50_000);
  expect(edgesOf(stdout)).toHaveLength(Number.parseInt(said, 10));
  expect(edgesOf(stdout)).toContain('  n1 -->|"references"| n0');
  const named = new Set(
    edgesOf(stdout)
      .join()
      .match(/\bn\d+/g),
  );
  expect(new Set(stdout.match(/\bn\d+(?=\[)/g))).toEqual(named);
  expect([edgesOf(dot.stdout).length, dot.stderr]).toEqual([count + 1, '']);
});

test('boxes count towards the size, and a cut keeps the marked node and its edge', () => {
  const node = (at) => ({
    lines: [`n${at}`],
    box: { open: 'x'.repeat(1_000), close: 'end' },
    isMarked: at === 99,
  });
  const nodes = new Map(Array.from({ length: 100 }, (_, at) => [`n${at}`, node(at)]));
  const edges = Array.from({ length: 50 }, (_, at) => ({
    ends: [`n${2 * at}`, `n${2 * at + 1}`],
    weight: 0,
    line: '',
  }));
  const fitted = fitMermaid({ nodes, edges }, []);
  expect(fitted.cut).toContain('24 of 50 edges and 48 of 100 nodes');
  expect(fitted.edges.at(-1).ends).toEqual(['n98', 'n99']);
});
