import { counted, visible } from '../../../../kernel/core/words.js';
import type { ReportRun } from '../../../../kernel/documents/report.js';
import { History } from '../data/history.js';
import { type Repository, useRepository } from '../data/repository.js';
import type { Item } from '../data/sheet.js';
import { columnsOf, SET_ASIDE_COLUMNS } from '../parts/columns.js';
import { Link } from '../parts/links.js';
import { Table } from '../parts/table.js';
import { Caption, Section } from '../parts/text.js';

const PAGE = 8;

/** Each distinct line, with the workloads whose runs have it. */
function saidBy(runs: readonly ReportRun[], linesOf: (run: ReportRun) => readonly string[]) {
  const said = Map.groupBy(
    runs.flatMap((run) => linesOf(run).map((line) => ({ line, run }))),
    ({ line }) => line,
  );
  return Array.from(said, ([line, all]) => ({
    line,
    workloads: [...new Set(all.map(({ run }) => run.workload))].join(', '),
  }));
}

/** Two runs may skip one file for one reason. */
function skippedFiles(repository: Repository): Item<'skipped'>[] {
  const all = repository.all('skipped').flatMap(({ items }) => items);
  return [...new Map(all.map((item) => [`${item.path}\0${item.reason}`, item])).values()];
}

const commitsAside = (repository: Repository) =>
  repository.all('commits').findLast(({ picture }) => picture.roles.set_aside);

/** The one line on all that the report lacks. */
export function LeftOutLine() {
  const repository = useRepository();
  const { runs } = repository;
  const counts = [
    [commitsAside(repository)?.picture.rows_before, 'routine commit', 'routine commits'],
    [
      repository.last('set_aside')?.picture.rows_before,
      'manifest or other tooling file',
      'manifests and other tooling files',
    ],
    [
      new Set(skippedFiles(repository).map(({ path }) => path)).size,
      'file that could not be read in full',
      'files that could not be read in full',
    ],
  ] as const;
  const parts = counts.flatMap(([count, one, many]) => (count ? counted(count, one, many) : []));
  const lines = saidBy(runs, (run) => [...run.caveats, ...run.cuts, ...run.left_out]);
  const isIncomplete = runs.some(({ completeness }) => completeness !== 'complete');
  if (parts.length + lines.length === 0) return <p class="left-out">Nothing was left out.</p>;
  return (
    <p class="left-out">
      {isIncomplete && <b class="marked">Incomplete. </b>}
      <Link to={{ view: 'left-out' }}>
        Left out:{' '}
        {parts.length > 0
          ? `${parts.join(', ')}, and more`
          : `${visible(lines[0]!.line).replace(/\.$/, '')}${lines.length > 1 ? ', and more' : ''}`}
      </Link>
    </p>
  );
}

function Lines({ title, lines }: { title: string; lines: ReturnType<typeof saidBy> }) {
  return lines.length === 0 ? null : (
    <Section title={title}>
      {Array.from(
        Map.groupBy(lines, ({ workloads }) => workloads),
        ([workloads, some]) => (
          <>
            <h3>From {workloads}</h3>
            <ul class="lines">
              {some.map(({ line }) => (
                <li>{visible(line)}</li>
              ))}
            </ul>
          </>
        ),
      )}
    </Section>
  );
}

/** A sweep is work on each file, but ties none of them together. */
function AsideFromCoupling() {
  const repository = useRepository();
  const pairs = repository.last('pairs');
  const known = new Set(commitsAside(repository)?.items.map(({ commit }) => commit));
  const commits = pairs ? new History(repository, pairs.run).setAside.filter(({ commit }) => !known.has(commit)) : [];
  return commits.length === 0 ? null : (
    <Section title="Changes to coupled files that only coupling sets aside">
      <Table id="uncoupled" rows={commits} columns={SET_ASIDE_COLUMNS} page={PAGE} />
      <Caption sheet={pairs!} />
    </Section>
  );
}

export function LeftOut() {
  const repository = useRepository();
  const [commits, files, skipped] = [commitsAside(repository), repository.last('set_aside'), skippedFiles(repository)];
  return (
    <>
      <h1>What was left out</h1>
      {repository.runs.some(({ asked, parameters }) => asked && String(parameters.paths ?? '')) && (
        <p>Commits are counted here in the whole repository, and not only in the paths that were asked for.</p>
      )}
      <div class="columns">
        <Lines title="On purpose" lines={saidBy(repository.runs, (run) => [...run.left_out, ...run.cuts])} />
        <Lines title="Where a run is incomplete" lines={saidBy(repository.runs, (run) => run.caveats)} />
      </div>
      {skipped.length > 0 && (
        <Section title="Files that could not be read in full">
          <p>Their commits count. Their functions and imports may be missing.</p>
          <Table id="skipped" rows={skipped} columns={columnsOf(repository.last('skipped')!)} page={PAGE} />
        </Section>
      )}
      {commits && (
        <Section title="Commits set aside">
          <p>They say little about the code. The files that a bulk commit adds still count for its author.</p>
          <Table id="commits" rows={commits.items} columns={SET_ASIDE_COLUMNS} page={PAGE} none="None." />
          <Caption sheet={commits} />
        </Section>
      )}
      <AsideFromCoupling />
      {files && (
        <Section title="Files set aside">
          <p>They change because a tool or a process says so, or the config excludes them.</p>
          <Table id="files" rows={files.items} columns={columnsOf(files)} page={PAGE} none="None." />
          <Caption sheet={files} />
        </Section>
      )}
    </>
  );
}
