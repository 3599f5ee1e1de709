import { useRepository } from '../data/repository.js';
import { amendRoute, currentRoute, type Route } from '../data/route.js';

const results = () => [...document.querySelectorAll<HTMLElement>('.results a')];
const box = () => document.querySelector<HTMLElement>('header input')!;

/** The arrows move between the box and the results. */
export function moveAmongResults(event: KeyboardEvent): void {
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (step === undefined) return;
  const stops = [box(), ...results()];
  stops[stops.indexOf(event.target as HTMLElement) + step]?.focus();
  event.preventDefault();
}

export function SearchBox({ route }: { route: Route }) {
  const repository = useRepository();
  function search(query: string) {
    // The first letter is a step for Back, and the rest are not.
    if (currentRoute().view !== 'search') history.pushState(null, '', repository.href({ view: 'search' }));
    amendRoute({ query, y: undefined });
  }
  return (
    <input
      type="search"
      aria-label="Find a file, a function or a person"
      placeholder="Find a file, function or person"
      value={route.view === 'search' ? (route.query ?? '') : ''}
      onInput={({ currentTarget }) => search(currentTarget.value)}
      onKeyDown={(event) => (event.key === 'Enter' ? results()[0]?.click() : moveAmongResults(event))}
    />
  );
}
