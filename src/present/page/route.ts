import { useEffect, useState } from 'preact/hooks';

/** What follows the `#`, so that every view has a link. */
export type Route = Readonly<Record<string, string | undefined>>;

export function href(route: Readonly<Record<string, string | number | undefined>>): string {
  const given = Object.entries(route).filter(([, value]) => value !== undefined && value !== '');
  return `#${new URLSearchParams(given.map(([name, value]) => [name, String(value)]))}`;
}

const current = (): Route => Object.fromEntries(new URLSearchParams(location.hash.slice(1)));

export function useRoute(): Route {
  const [route, setRoute] = useState(current);
  useEffect(() => {
    const follow = () => setRoute(current());
    addEventListener('hashchange', follow);
    follow();
    return () => removeEventListener('hashchange', follow);
  }, []);
  return route;
}
