import type { ComponentChildren } from 'preact';
import { counted, grouped, visible } from '../../../../kernel/core/words.js';
import { longDayOf, shortId, spelledPath } from '../data/names.js';
import { RepositoryContext, repositories, useRepository } from '../data/repository.js';
import type { Item, Sheet } from '../data/sheet.js';
import { Treemap } from '../drawings/treemap.js';
import { measureOf, Sparkline } from '../drawings/trend.js';
import { functionName, functionTrend } from '../parts/columns.js';
import { ForgeLink, Link } from '../parts/links.js';
import { Findings, Section, Verdict } from '../parts/text.js';
import { LeftOutLine } from './left-out.js';

const FEW = 5;
const SHORT_HISTORY = 20;

/** When, and with what, the runs were made. */
function Basis() {
  const repository = useRepository();
  const { about, runs } = repository;
  const asked = Map.groupBy(
    runs.filter((run) => run.asked),
    (run) => run.asked,
  );
  const isOneBasis = new Set(runs.flatMap(({ revisions }) => revisions)).size === 1;
  return (
    <p class="basis">
      {about.commit && (
        <>
          {isOneBasis ? 'As of' : 'The last run is as of'} {about.time !== null && `${longDayOf(about.time)}, `}commit{' '}
          <code>
            <ForgeLink>{shortId(about.commit)}</ForgeLink>
          </code>
          .
        </>
      )}
      {Array.from(asked, ([flags, some]) => (
        <>
          {' '}
          With <code>{visible(flags)}</code> for {[...new Set(some.map((run) => repository.nameOf(run)))].join(', ')}.
        </>
      ))}
    </p>
  );
}

function Concern(props: { path: string; name: string; where?: string; why: string; children: ComponentChildren }) {
  return (
    <li>
      <div>
        <Link to={{ view: 'file', path: props.path }}>
          <b>{props.name}</b> <span class="muted">{props.where}</span>
        </Link>
        <p>{props.why}</p>
      </div>
      <div class="direction">{props.children}</div>
    </li>
  );
}

function FileConcern({ file, sheet }: { file: Item<'map'>; sheet: Sheet<'map'> }) {
  const repository = useRepository();
  const { path, size, heat, row } = file;
  const points = repository.last('points')?.having('path', path) ?? [];
  const { name, values } = measureOf(points);
  const steps = spelledPath(path).split('/');
  const where = [...(steps.length > 4 ? ['…'] : []), ...steps.slice(-4, -1), ''].join('/');
  const why =
    typeof row.revisions === 'number' && typeof row.matching === 'number'
      ? `${counted(size ?? 0, 'line')}; ${counted(row.revisions, 'commit')}${row.matching > 0 ? `, with ${counted(row.matching, 'fix', 'fixes')}` : ''}`
      : `${sheet.label('heat')} ${grouped(heat ?? 0)}`;
  return (
    <Concern path={path} name={steps.at(-1)!} where={where} why={why}>
      {repository.last('trends') && (
        <>
          <Sparkline points={points} />
          <div>
            <Verdict verdict={repository.last('trends')!.having('path', path)[0]?.verdict} />
            {values.length > 1 && <p>{`${name} ${grouped(values[0]!)} to ${grouped(values.at(-1)!)}`}</p>}
          </div>
        </>
      )}
    </Concern>
  );
}

function FunctionConcern({ item }: { item: Item<'functions'> }) {
  const repository = useRepository();
  const { path, line, complexity, revisions } = item;
  const trend = functionTrend(repository, item);
  const where = `${spelledPath(path).split('/').at(-1)}:${line}`;
  const why = `Complexity ${grouped(complexity)}; ${counted(revisions, 'commit')}; in ${where}`;
  return (
    <Concern path={path} name={functionName(item)} why={why}>
      {repository.last('function_trends') && (
        <div>
          <Verdict verdict={trend?.verdict} />
          {typeof trend?.before === 'number' && <p>{`complexity ${trend.before} to ${complexity}`}</p>}
        </div>
      )}
    </Concern>
  );
}

/** The top of both rankings, of source code alone. */
function Concerns() {
  const repository = useRepository();
  const [map, ranked] = [repository.last('map'), repository.last('functions')];
  const isOfFiles = (map?.run.parameters.by ?? 'file') === 'file';
  const files = map?.items.filter(({ source, size }) => isOfFiles && source && size).slice(0, FEW) ?? [];
  const until = map?.run.parameters.until;
  const isSource = ({ path }: Item<'functions'>) => map?.having('path', path)[0]?.source !== false;
  const functions = ranked?.items.slice(0, FEW).filter(isSource) ?? [];
  const since = repository.last('trends')?.run.parameters.since;
  return (
    <>
      <div class="columns">
        {files.length > 0 && (
          <Section title="Files that need attention">
            <ol class="concerns">
              {files.map((file) => (
                <FileConcern file={file} sheet={map!} />
              ))}
            </ol>
          </Section>
        )}
        {functions.length > 0 && (
          <Section title="Functions that need attention">
            <ol class="concerns">
              {functions.map((item) => (
                <FunctionConcern item={item} />
              ))}
            </ol>
          </Section>
        )}
      </div>
      {files.length + functions.length > 0 && (
        <p class="caption">
          Code that is large or complex, and changes often, comes first. Complexity counts branches.
          {typeof until === 'string' &&
            ` Commits are counted up to ${visible(until)}, but sizes, complexity and trends run up to the commit above.`}
          {typeof since === 'string' &&
            (since === '1y' ? ' Trends are over the last year.' : ` Trends are since ${visible(since)}.`)}
        </p>
      )}
    </>
  );
}

export function Overview() {
  const repository = useRepository();
  const map = repository.last('map');
  const commits = map && repository.all('commits', map.run)[0]?.picture.rows_before;
  return (
    <>
      <div class="title">
        <h1>{spelledPath(repository.about.name)}</h1>
        <Basis />
      </div>
      <LeftOutLine />
      {commits !== undefined && commits > 0 && commits < SHORT_HISTORY && (
        <p class="notice">With only {counted(commits, 'commit')} to go by, these rankings say little.</p>
      )}
      <Concerns />
      <div class="columns">
        <Section title="Findings">
          <Findings runs={repository.runs} />
        </Section>
        {map?.items.some(({ size }) => size) && (
          <Section title="Map">
            <Treemap sheet={map} onlySource />
          </Section>
        )}
      </div>
    </>
  );
}

/** The first page of a report on several repositories. */
export function Repositories() {
  return (
    <>
      <h1>{counted(repositories.length, 'repository', 'repositories')}</h1>
      {repositories.map((repository) => (
        <RepositoryContext.Provider value={repository}>
          <Section title={<Link to={{}}>{spelledPath(repository.about.name)}</Link>}>
            <Basis />
            <Findings runs={repository.runs} />
            <LeftOutLine />
          </Section>
        </RepositoryContext.Provider>
      ))}
    </>
  );
}
