import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { grouped, visible } from '../../kernel/core/words.js';
import type { ReportRun } from '../../kernel/documents/report.js';
import { paths, report, type Sheet } from './data.js';
import { href } from './route.js';

export const short = (id: string) => id.replace('blake3:', '').slice(0, 12);
export const dayOf = (seconds: number) => new Date(1_000 * seconds).toISOString().split('T')[0];

export const Unknown = () => <i class="muted">unknown</i>;

/** The folder is quieter than the name. */
export function PathLink({ path, to = href({ view: 'file', path }) }: { path: string; to?: string }) {
  const cut = path.lastIndexOf('/') + 1;
  return (
    <a class="path" href={to}>
      <span class="muted">{visible(path.slice(0, cut))}</span>
      <wbr />
      {visible(path.slice(cut))}
    </a>
  );
}

export function Findings({ run }: { run: ReportRun }) {
  return run.findings.map((pieces) => (
    <li>
      {pieces.map((piece, at) => (at % 2 === 1 && paths.has(piece) ? <PathLink path={piece} /> : visible(piece)))}
    </li>
  ));
}

export function Caveats({ lines }: { lines: readonly string[] }) {
  return lines.length === 0 ? null : (
    <ul class="caveats">
      {lines.map((line) => (
        <li>{visible(line)}</li>
      ))}
    </ul>
  );
}

/** Says how much of its source a picture shows, and leads to the evidence. */
export function Caption({ sheet, part, children }: { sheet: Sheet; part?: boolean; children?: ComponentChildren }) {
  const { projection, rows_before, from, run } = sheet.picture;
  const { completeness, workload, run_id } = report.runs[run]!;
  return (
    <p class="caption">
      {children} {completeness !== 'complete' && <b class="flag">{completeness}</b>} {part ? 'Taken from' : 'Showing'}{' '}
      {grouped(projection.rows_shown)} of {grouped(rows_before)} rows of{' '}
      <a href={href({ view: 'evidence', run, node: from.slice(0, from.lastIndexOf('.')) })}>
        {workload} run {short(run_id)}
      </a>
      .
    </p>
  );
}

export function Breadcrumbs({ sheet, at }: { sheet: Sheet; at: string }) {
  const steps = at === '' ? [] : at.split('/');
  return (
    <nav class="crumbs" aria-label="Folder">
      {['all', ...steps].map((name, depth) => (
        <a href={href({ view: 'picture', n: sheet.index, at: steps.slice(0, depth).join('/') })}>{visible(name)}</a>
      ))}
    </nav>
  );
}

export const isUnder = (path: string, folder: string) => folder === '' || path.startsWith(`${folder}/`);

/** Draws its content at the width that the page gives it. */
export function Canvas({ draw }: { draw: (width: number) => ComponentChildren }) {
  const box = useRef<HTMLDivElement>(null);
  const [width, setWidth] = useState(0);
  useLayoutEffect(() => {
    const measure = () => setWidth(box.current!.clientWidth);
    measure();
    addEventListener('resize', measure);
    return () => removeEventListener('resize', measure);
  }, []);
  return (
    <div class="canvas" ref={box}>
      {width > 0 && draw(width)}
    </div>
  );
}
