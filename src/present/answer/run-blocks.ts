import { shortId } from '../../kernel/core/digest.js';
import { own } from '../../kernel/core/json.js';
import { counted } from '../../kernel/core/words.js';
import type { Quoting } from '../../kernel/documents/sentences.js';
import { isAnswer } from '../../kernel/types/completeness.js';
import type { Block, Table } from '../layout/blocks.js';
import { leftOutForms } from './left-out.js';
import {
  furtherRows,
  furtherTitle,
  isTold,
  mainRows,
  type RunView,
  rowsOf,
  type ShownRows,
  scopeOf,
} from './run-view.js';
import { plainTable, viewedTable } from './tables.js';
import { wordingOf } from './wording.js';

function tableOf(view: RunView, { output, rows }: ShownRows, quoting: Quoting): Table {
  const described = own(view.views?.tables, output);
  const table = described
    ? viewedTable(described, rows, scopeOf(view), view.reader, quoting)
    : plainTable(view.columns ?? ['field', 'value'], rows, quoting);
  if (view.reader !== 'hurried') return table;
  const values = (own(view.pathColumns, output) ?? []).flatMap((column) => rows.map((row) => row[column]));
  const paths = values.filter((it): it is string => typeof it === 'string' && !it.startsWith('bytes://'));
  return { ...table, mayShorten: { paths: new Set(paths) } };
}

function footerOf({ run, reader }: RunView): string[] {
  // A scenario's run id covers the text that the scenario expects, so that text cannot hold the id.
  if (run.qualification === 'under_test') return [];
  const isQualified = run.qualification === 'qualified';
  if (reader !== 'thorough') return isQualified ? [] : ['This workload is not qualified.'];
  return [`Run ${shortId(run.run_id)}${isQualified ? '.' : ', of a workload that is not qualified.'}`];
}

export function runBlocks(view: RunView, quoting: Quoting, said = wordingOf(view, quoting)): Block[] {
  const { run, output, columns } = view;
  const warnings: Block = { kind: 'prose', tone: 'warning', lines: said.caveats };
  if (!isAnswer(run.completeness)) return [warnings];

  const tables = [
    ...(view.views?.sections && isTold(view) ? [] : [tableOf(view, { output, rows: mainRows(view) }, quoting)]),
    ...furtherRows(view).map((it) => ({ ...tableOf(view, it, quoting), title: quoting.words(furtherTitle(view, it)) })),
  ];
  const untold = columns ? `${output}: ${counted(rowsOf(view, output).length, 'row')}.` : `${output}:`;
  const [lead = quoting.words(untold), ...more] = said.headline;
  const isHurried = view.reader === 'hurried';
  const lacking: Block = isHurried
    ? { kind: 'line', tone: said.caveats.length > 0 ? 'warning' : 'aside', forms: leftOutForms(view, said, quoting) }
    : warnings;
  return [
    { kind: 'prose', tone: 'lead', lines: [lead] },
    { kind: 'prose', tone: 'plain', lines: more },
    ...(run.completeness === 'partial' ? [lacking, ...tables] : [...tables, lacking]),
    { kind: 'prose', tone: 'aside', lines: [...(isHurried ? [] : said.cuts), ...said.notes, ...footerOf(view)] },
  ];
}
