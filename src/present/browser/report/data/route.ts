// What follows the `#` names the view, and holds all its state, so that a link or Back gives just what was seen.
import { useEffect, useState } from 'preact/hooks';

/** A name with a dot, such as `files.sort`, is the state of a table. `y` is the scroll. */
export type Route = Readonly<Record<string, string | undefined>>;
export type Target = Readonly<Record<string, string | number | undefined>>;

const AMENDED = 'routeamended';
/** Browsers limit how often a page may rewrite its address. */
const SCROLL_PAUSE_MS = 150;

export function href(target: Target): string {
  const given = Object.entries(target).filter(([, value]) => value !== undefined && value !== '');
  return `#${new URLSearchParams(given.map(([name, value]) => [name, String(value)]))}`;
}

export const currentRoute = (): Route => Object.fromEntries(new URLSearchParams(location.hash.slice(1)));

/** The route less its state: the same while the reader stays in one view. */
export const placeOf = (route: Route) =>
  href(Object.fromEntries(Object.entries(route).filter(([name]) => name !== 'y' && !name.includes('.'))));

const rewrite = (changes: Target) => history.replaceState(null, '', href({ ...currentRoute(), ...changes }));

/** Changes the view that is shown, and adds no step for Back. */
export function amendRoute(changes: Target): void {
  rewrite(changes);
  dispatchEvent(new Event(AMENDED));
}

export function useRoute(): Route {
  const [route, setRoute] = useState(currentRoute);
  useEffect(() => {
    const follow = () => setRoute(currentRoute());
    const events = ['hashchange', AMENDED];
    for (const event of events) addEventListener(event, follow);
    follow();
    return () => {
      for (const event of events) removeEventListener(event, follow);
    };
  }, []);
  return route;
}

/** Keeps the scroll in the route: when the reader pauses, and before a click leaves the view. */
export function trackScroll(): void {
  let timer: number | undefined;
  const save = () => {
    const y = String(Math.round(scrollY));
    if (y !== (currentRoute().y ?? '0')) rewrite({ y: y === '0' ? undefined : y });
  };
  history.scrollRestoration = 'manual';
  addEventListener('scroll', () => {
    clearTimeout(timer);
    timer = window.setTimeout(save, SCROLL_PAUSE_MS);
  });
  addEventListener('popstate', () => clearTimeout(timer));
  addEventListener('click', save, { capture: true });
}
