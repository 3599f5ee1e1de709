import type { ComponentChildren } from 'preact';
import { counted, visible } from '../../../../kernel/core/words.js';
import { stepsOf } from '../data/names.js';
import { peopleOf } from '../data/people.js';
import { type Repository, useRepository } from '../data/repository.js';
import { amendRoute, type Route } from '../data/route.js';
import { functionName } from '../parts/columns.js';
import { Link, PathLink, PersonLink } from '../parts/links.js';
import { moveAmongResults } from '../parts/search-box.js';
import { hasWords } from '../parts/table.js';

const PAGE = 30;

interface Result {
  readonly kind: 'file' | 'folder' | 'person' | 'function';
  /** All that a search looks in, and the part that someone would type whole. */
  readonly text: string;
  readonly name: string;
  /** The role of a file that is in no ranking. */
  readonly setAside?: string;
  show(): ComponentChildren;
}

function everythingIn(repository: Repository): Result[] {
  const [map, aside] = [repository.last('map'), repository.last('set_aside')];
  const files = Array.from(repository.paths, (path): Result => {
    const setAside = aside?.having('path', path)[0]?.role;
    return {
      kind: 'file',
      text: path,
      name: stepsOf(path).at(-1) ?? '',
      setAside,
      show: () => <PathLink path={path} />,
    };
  });
  const ways = map?.items.flatMap(({ path }) =>
    stepsOf(path).map((_, depth, steps) => steps.slice(0, depth).join('/')),
  );
  const folders = [...new Set(ways)].filter(Boolean).map((at): Result => {
    const show = () => <PathLink path={`${at}/`} to={{ view: 'picture', n: map!.index, at }} />;
    return { kind: 'folder', text: `${at}/`, name: stepsOf(at).at(-1)!, show };
  });
  const people = peopleOf(repository).map(
    (name): Result => ({ kind: 'person', text: name, name, show: () => <PersonLink name={name} /> }),
  );
  const functions = (repository.last('functions')?.items ?? []).map((item): Result => {
    const show = () => (
      <>
        <code>{functionName(item)}</code> in{' '}
        <PathLink
          path={item.path}
          line={item.line}
          to={{ view: 'file', path: item.path, 'functions.filter': item.name }}
        />
      </>
    );
    return { kind: 'function', text: functionName(item), name: item.name, show };
  });
  return [...files, ...people, ...folders, ...functions];
}

const indexes = new Map<Repository, Result[]>();

/** Whole names come first, and then those that start with what was typed. Each ranking's order stays. */
function resultsFor(repository: Repository, query: string): Result[] {
  if (!indexes.has(repository)) indexes.set(repository, everythingIn(repository));
  const typed = query.trim().toLowerCase();
  const distance = ({ name, text }: Result) =>
    [text, name]
      .map((it) => it.toLowerCase() === typed)
      .concat(name.toLowerCase().startsWith(typed), true)
      .indexOf(true);
  const found = indexes.get(repository)!.filter(({ text }) => hasWords(text, query));
  return found
    .map((result) => [distance(result), result] as const)
    .sort(([a], [b]) => a - b)
    .map(([, result]) => result);
}

export function Search({ route }: { route: Route }) {
  const { query = '' } = route;
  const found = resultsFor(useRepository(), query);
  const aside = found.flatMap(({ setAside }) => setAside ?? []);
  const most = Number(route['results.rows']) || PAGE;
  return (
    <>
      <h1>Search</h1>
      <p role="status">
        {counted(found.length, 'result')}
        {query && ` for "${visible(query)}"`}.{' '}
        {aside.length > 0 && (
          <>
            {counted(aside.length, 'is a file that was', 'are files that were')}{' '}
            <Link to={{ view: 'left-out' }}>set aside</Link>, with the role {[...new Set(aside)].join(' or ')}.
          </>
        )}
        {found.length === 0 &&
          'This report has the files that still exist, and that a commit which counts has changed.'}
      </p>
      <ul class="results" onKeyDown={moveAmongResults}>
        {found.slice(0, most).map(({ kind, setAside, show }) => (
          <li>
            <span class="kind">{kind}</span>
            <span>
              {show()} {setAside && <span class="tag">set aside: {setAside}</span>}
            </span>
          </li>
        ))}
      </ul>
      {found.length > most && (
        <button type="button" class="more" onClick={() => amendRoute({ 'results.rows': most * 4 })}>
          Show more
        </button>
      )}
    </>
  );
}
