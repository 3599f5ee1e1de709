import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { runWorkload } from '../../lib/index.js';
import { terminal } from '../../src/present/formats/terminal.js';
import { renderRun } from '../../src/present/render.js';
import { adit, folder, repository } from '../support/rig.js';

/** A column is its label, or `label:kind`. Cells with a slash are paths. */
function table(labels, rows, width) {
  const columns = labels.map((it, at) => {
    const [label, kind] = it.split(':');
    return { label, kind, numeric: /^\d+$/.test(rows[0][at]) };
  });
  const paths = new Set(rows.flat().flatMap((cell) => (cell.includes('/') ? cell.replace(/:\d+$/, '') : [])));
  return terminal({ width })
    .print([{ kind: 'table', columns, rows, mayShorten: { paths } }])
    .trimEnd()
    .split('\n');
}

describe('a table in a terminal', () => {
  const DEEP = 'services/billing/src/main';
  const rows = [
    ['9', '1000', `${DEEP}/Invoice.kt:12`],
    ['7', '20', `${DEEP}/pdf/Page.kt`],
  ];

  test('keeps whole paths if they fit, then lifts their folder, and then drops a minor column', () => {
    const at = (width) => table(['N', 'Lines:minor', 'File'], rows, width);
    expect(at(49)).toEqual(['N  Lines  File', `9   1000  ${DEEP}/Invoice.kt:12`, `7     20  ${DEEP}/pdf/Page.kt`]);
    expect(at(48)).toEqual([`In ${DEEP}/`, 'N  Lines  File', '9   1000  Invoice.kt:12', '7     20  pdf/Page.kt']);
    expect(at(22).slice(-3)).toEqual(['N  File', '9  Invoice.kt:12', '7  pdf/Page.kt']);
  });

  test('marks the rows in the lifted folder, if any row is outside it, and keeps their order', () => {
    expect(table(['N', 'L', 'File'], [rows[0], ['8', '5', 'pdf/Page.kt'], rows[1]], 40)).toEqual([
      `» stands for ${DEEP}`,
      'N     L  File',
      '9  1000  »/Invoice.kt:12',
      '8     5  pdf/Page.kt',
      '7    20  »/pdf/Page.kt',
    ]);
  });

  test('cuts text between words, and puts prose under its row', () => {
    const long = [['5', 'a/b', 'changed in 9 of the last 200 changes to it']];
    expect(table(['N', 'File', 'Why'], long, 37)[1]).toBe('5  a/b   changed in 9 of the last…');
    expect(table(['N', 'File', 'Why:prose'], [['6', 'c/d', 'is new'], ...long], 37)).toEqual([
      'N  File  Why',
      '6  c/d   is new',
      '5  a/b',
      '     changed in 9 of the last 200',
      '     changes to it',
    ]);
  });

  test('has one row a line, whole file names, and no two paths alike', () => {
    const name = fc.constantFrom('a.ts', 'index.ts', 'Dispatcher.kt');
    const path = fc
      .tuple(
        fc.array(fc.constantFrom('packages', 'src', 'internal', 'x', '模块'), { minLength: 1, maxLength: 9 }),
        name,
      )
      .map((parts) => parts.flat().join('/'));
    const pairs = fc.array(fc.tuple(path, path), { minLength: 1, maxLength: 8 });
    const property = fc.property(pairs, fc.integer({ min: 50, max: 120 }), (pairs, width) => {
      const lines = table(
        ['N', 'A', 'B'],
        pairs.map((pair, at) => [`${at}`, ...pair]),
        width,
      );
      const shown = lines.slice(lines.findIndex((line) => line.startsWith('N ')) + 1).map((line) => line.split(/ +/));
      expect(shown.map(([rank]) => Number(rank))).toEqual([...pairs.keys()]);
      const [cells, paths] = [shown.flatMap((row) => row.slice(1)), pairs.flat()];
      const heading = lines.slice(0, -pairs.length - 1).join('');
      const lifted = heading.replace(/^In ?|^» stands for ?/, '');
      for (const [at, cell] of cells.entries()) {
        const spelled = heading.startsWith('In') ? lifted + cell : cell.replace('»', lifted);
        expect(paths[at]).toMatch(new RegExp(`^${spelled.replace('…', '.+')}$`));
        expect(paths[cells.indexOf(cell)]).toBe(paths[at]);
      }
    });
    fc.assert(property);
  });
});

describe('a run', () => {
  const deep = 'modules/billing-service/src/main/java/com/example/billing/invoices/rendering';
  const [a, b] = [`${deep}/InvoiceRenderer.txt`, `${deep}/pdf/PdfInvoiceRenderer.txt`];
  const bot = { author: 'tidy[bot] <bot@example.com>', write: [a] };
  const history = repository([{ write: [a, b], repeat: 2 }, { write: [a], repeat: 2 }, bot]);

  test('in a pipe has whole paths, one line on what was left out, and ids only with --verbose', async () => {
    const options = { cwd: (await history).path, env: { COLUMNS: '40' } };
    const lines = (await adit(['hotspots', '--top', '1'], options)).stdout.trimEnd().split('\n');
    expect(lines.slice(3)).toEqual([
      expect.stringMatching(`^ +4 .* ${a}$`),
      '',
      'Showing 1 of 2 rows; --top all gives the rest. Left out: 1 routine commit (--verbose).',
    ]);
    const { stdout } = await adit(['hotspots', '--top', '1', '-v'], options);
    expect(stdout).toMatch(/Deleted.*Set aside 1 commit: 1 bot.*\nRun [0-9a-f]{12}\.\n$/s);
  });

  test('of why lists the shared commits first, and keeps its JSON newest first', async () => {
    const options = { cwd: (await history).path };
    const { stdout } = await adit(['why', a, b], options);
    const touched = [...stdout.matchAll(/^\w{12} {2}\d\d [A-Z][a-z]{2} \d{4} {2}(\w+)/gm)].map((match) => match[1]);
    expect(touched).toEqual(['both', 'both', 'a', 'a', 'a']);
    const { outputs } = JSON.parse((await adit(['why', a, b, '--format', 'json'], options)).stdout);
    expect(outputs.commits.map((row) => row.touched)).toEqual(['a', 'a', 'a', 'both', 'both']);
  });

  test('tells each reader its own notes, and never looks whole if it is not', async () => {
    const repo = (await history).path;
    const { run } = await runWorkload('hotspots', { repo, store: folder(), parameters: { top: 1 } });
    const notes = [
      'Plain.',
      { kind: 'detail', text: 'Detail.' },
      { kind: 'advice', text: 'Advice.' },
      { left_out: 'some bots', text: 'Bots.' },
    ];
    const view = { run, views: { notes }, output: 'files', columns: ['revisions'] };
    const told = (reader) => renderRun({ ...view, reader }, 'table', {}).match(/Plain|Detail|Advice|[Bb]ots/g);
    expect(['hurried', 'thorough', 'agent'].map(told)).toEqual([
      ['bots', 'Plain'],
      ['Plain', 'Detail', 'Advice', 'Bots'],
      ['Plain', 'Detail', 'Bots'],
    ]);

    const omissions = ['imports', 'symbols'].map((what, at) => ({
      node: run.nodes[0].id,
      kind: 'unsupported',
      reason: `Files that were skipped, so ${what} may be missed`,
      omitted_count: 3 + at,
      subject_id: null,
    }));
    const partial = { ...view, run: { ...run, completeness: 'partial', omissions }, reader: 'hurried' };
    expect([120, 80, 62].map((width) => renderRun(partial, 'table', { width }).split('\n')[1])).toEqual([
      'Partial result. 1 of 2 rows (--top all). Left out: files that were skipped (4+) and some bots (--verbose).',
      'Partial: files that were skipped (4+). 1 of 2 rows. (-v)',
      'Partial: files that were skipped (4+). 1 of 2 rows. (-v)',
    ]);
  });
});
