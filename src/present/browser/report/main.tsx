import { render } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { visible } from '../../../kernel/core/words.js';
import { EXPLORER_FILE, spelledPath } from './data/names.js';
import { report } from './data/report.js';
import { RepositoryContext, repositories, useRepository } from './data/repository.js';
import { currentRoute, href, placeOf, type Route, trackScroll, useRoute } from './data/route.js';
import type { Sheet } from './data/sheet.js';
import { Link } from './parts/links.js';
import { SearchBox } from './parts/search-box.js';
import { Commit, Pair } from './views/commits.js';
import { LinkedPairs } from './views/coupling.js';
import { Evidence } from './views/evidence.js';
import { File } from './views/file.js';
import { LeftOut } from './views/left-out.js';
import { Overview, Repositories } from './views/overview.js';
import { Person } from './views/person.js';
import { Drawing, Tables, tablesOf, tabsOf } from './views/pictures.js';
import { Search } from './views/search.js';

const PLAIN_VIEWS = new Map(
  Object.entries({
    search: Search,
    file: File,
    person: Person,
    commit: Commit,
    evidence: Evidence,
    'left-out': LeftOut,
  }),
);

const isListOfRepositories = ({ repo, view }: Route) => repositories.length > 1 && (repo ?? view) === undefined;

function View({ route }: { route: Route }) {
  const repository = useRepository();
  const among = <T extends Pick<Sheet, 'index'>>(some: readonly T[]) =>
    some.find(({ index }) => String(index) === route.n);
  const [drawing, pairs] = [among(tabsOf(repository)), among(repository.all('pairs'))];
  const table = among(repository.sheets) ?? tablesOf(repository)[0];
  if (isListOfRepositories(route)) return <Repositories />;
  if (route.view === 'picture' && drawing) return <Drawing sheet={drawing} route={route} />;
  if (route.view === 'table' && table) return <Tables sheet={table} route={route} />;
  if (route.view === 'pair' && pairs) return <Pair sheet={pairs} route={route} />;
  if (route.view === 'link' && pairs) return <LinkedPairs sheet={pairs} route={route} />;
  const Plain = PLAIN_VIEWS.get(route.view!) ?? Overview;
  return <Plain route={route} />;
}

function Tabs({ route }: { route: Route }) {
  const repository = useRepository();
  const tab = (label: string, view?: string, n?: number) => (
    <Link to={{ view, n }} current={route.view === view && (n === undefined || route.n === String(n))}>
      {visible(label)}
    </Link>
  );
  return (
    <nav class="tabs" aria-label="Views">
      {tab('Findings')}
      {tabsOf(repository).map((sheet) => tab(repository.titleOf(sheet), 'picture', sheet.index))}
      {tablesOf(repository).length > 0 && tab('Tables', 'table')}
      {tab('Evidence', 'evidence')}
      {report.explorer && <a href={report.explorer}>Map</a>}
    </nav>
  );
}

function Header({ route }: { route: Route }) {
  const repository = useRepository();
  const current = isListOfRepositories(route) ? undefined : repository;
  return (
    <header>
      {repositories.length > 1 ? (
        <nav class="choice" aria-label="Repositories">
          <a href={href({})} aria-current={current ? undefined : 'page'}>
            All
          </a>
          {repositories.map((it) => (
            <a href={it.href({})} aria-current={it === current ? 'page' : undefined}>
              {spelledPath(it.about.name)}
            </a>
          ))}
        </nav>
      ) : (
        <b>{spelledPath(current!.about.name)}</b>
      )}
      {current && <Tabs route={route} />}
      {current && <SearchBox route={route} />}
    </header>
  );
}

function App() {
  const route = useRoute();
  const main = useRef<HTMLElement>(null);
  const place = placeOf(route);
  // An effect runs after the drawings have their size, so the page is long enough to scroll.
  useEffect(() => {
    const isTyping = route.view === 'search' && document.activeElement?.matches('header input');
    if (location.hash !== '' && !isTyping) main.current!.focus({ preventScroll: true });
    scrollTo(0, Number(currentRoute().y) || 0);
  }, [place]);
  return (
    <RepositoryContext.Provider value={repositories[Number(route.repo)] ?? repositories[0]!}>
      <Header route={route} />
      <main ref={main} tabIndex={-1}>
        <View key={place} route={route} />
      </main>
      <footer>
        Made by adit, from git history and source code.{' '}
        {!report.explorer && (
          <>
            Run <code>adit explore</code> in this page's folder for <a href={EXPLORER_FILE}>a map of the code</a>.
          </>
        )}
      </footer>
    </RepositoryContext.Provider>
  );
}

trackScroll();
render(<App />, document.body.appendChild(document.createElement('div')));
