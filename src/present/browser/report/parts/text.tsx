import type { ComponentChildren } from 'preact';
import { grouped, visible } from '../../../../kernel/core/words.js';
import type { Finding, ReportRun } from '../../../../kernel/documents/report.js';
import { splitPort } from '../../../../kernel/documents/run.js';
import { shortId } from '../data/names.js';
import { report } from '../data/report.js';
import { useRepository } from '../data/repository.js';
import type { Sheet } from '../data/sheet.js';
import { Link, PathLink } from './links.js';

export function Sentence({ finding }: { finding: Finding }) {
  const { paths } = useRepository();
  return finding.pieces.map((piece, at) =>
    at % 2 === 1 && paths.has(piece) ? <PathLink path={piece} /> : visible(piece),
  );
}

/** Each opens the rows behind it, or the evidence if the report has none. */
export function Findings({ runs }: { runs: readonly ReportRun[] }) {
  const repository = useRepository();
  const itemOf = (run: ReportRun, finding: Finding, at: number) => {
    const { rows, only } = finding;
    const sheet = repository.sheets.find((it) => it.run === run && (rows === undefined || it.picture.from === rows));
    const to = sheet
      ? { view: 'table', n: sheet.index, finding: at, 'rows.only': only && `${only.column}=${only.is}` }
      : { view: 'evidence', run: report.runs.indexOf(run) };
    return (
      <li>
        {repository.nameOf(run) !== run.workload && <b>{visible(repository.nameOf(run))}: </b>}
        <Sentence finding={finding} />{' '}
        <a class="opens" href={repository.href(to)}>
          {sheet ? 'See the rows' : 'See the evidence'}
        </a>
      </li>
    );
  };
  return <ul class="findings">{runs.flatMap((run) => run.findings.map((finding, at) => itemOf(run, finding, at)))}</ul>;
}

/** Says how much of its source a picture holds, and leads to the evidence. */
export function Caption({
  sheet,
  children,
}: {
  sheet: Pick<Sheet, 'picture' | 'isCut'>;
  children?: ComponentChildren;
}) {
  const { projection, rows_before, from, run } = sheet.picture;
  const { completeness, workload, run_id } = report.runs[run]!;
  return (
    <p class="caption">
      {children}{' '}
      {sheet.isCut && (
        <b class="marked">
          This report holds {grouped(projection.rows_shown)} of {grouped(rows_before)} rows.{' '}
        </b>
      )}
      Evidence:{' '}
      <Link to={{ view: 'evidence', run, node: splitPort(from)[0] }}>
        {workload} run {shortId(run_id)}
      </Link>
      {completeness !== 'complete' && (
        <>
          , which is <Link to={{ view: 'left-out' }}>{completeness}</Link>
        </>
      )}
      .
    </p>
  );
}

export function Section({ title, children }: { title: ComponentChildren; children: ComponentChildren }) {
  return (
    <section>
      <h2>{title}</h2>
      {children}
    </section>
  );
}

interface Fact {
  readonly label: string;
  readonly value: ComponentChildren;
  readonly about?: string;
}

/** What headings mean. A title alone would not reach a keyboard or a finger. */
export function Glossary({ terms }: { terms: readonly Pick<Fact, 'label' | 'about'>[] }) {
  const explained = terms.filter(({ about }) => about);
  return explained.length === 0 ? null : (
    <details class="glossary">
      <summary>What the headings mean</summary>
      <dl>
        {explained.map(({ label, about }) => (
          <div>
            <dt>{visible(label)}</dt>
            <dd>{visible(about!)}</dd>
          </div>
        ))}
      </dl>
    </details>
  );
}

/** A row of large figures. */
export function Facts({ facts }: { facts: readonly Fact[] }) {
  return (
    <>
      <dl class="facts">
        {facts.map(({ label, value, about }) => (
          <div title={about}>
            <dt>{visible(label)}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      <Glossary terms={facts} />
    </>
  );
}

const DIRECTIONS = new Map([
  ['getting worse', ['worse', '↗']],
  ['growing', ['worse', '↗']],
  ['getting better', ['better', '↘']],
  ['shrinking', ['better', '↘']],
  ['steady', ['level', '→']],
]);

export function Verdict({ verdict }: { verdict: string | undefined }) {
  const [look, arrow] = DIRECTIONS.get(verdict ?? '') ?? ['level'];
  return (
    <span class={`verdict ${look}`}>
      {arrow && <span aria-hidden="true">{arrow} </span>}
      {verdict ?? 'not measured'}
    </span>
  );
}
