import { amendRoute, type Route } from '../../report/data/route.js';
import { LEVELS, type Level } from '../model/camera.js';
import { hasOwners, type Overlay } from '../model/overlays.js';
import { hrefWith, selecting, world } from '../state.js';
import { capital } from './lists.js';
import { CAN_TILT } from './map-view.js';

const OVERLAY_NAMES = { change: 'Your change', hits: 'Search hits' };

function Choice({
  name,
  route,
  options,
}: {
  name: string;
  route: Route;
  options: readonly (readonly [string | undefined, string])[];
}) {
  if (options.length < 2) return null;
  return (
    <nav class="choice" aria-label={`Choice of ${name}`}>
      {options.map(([value, text]) => (
        <a
          href={hrefWith({ [name]: value, ...(name === 'overlay' && { q: undefined }) })}
          aria-current={route[name] === value ? 'true' : undefined}
        >
          {text}
        </a>
      ))}
    </nav>
  );
}

export function SearchBox({ route, overlay }: { route: Route; overlay: Overlay | undefined }) {
  function goToFirst(event: Event): void {
    event.preventDefault();
    const thing = route.q ? overlay?.marks[0]?.thing : undefined;
    if (thing) location.hash = hrefWith({ ...selecting(thing.region, thing), q: undefined });
  }
  return (
    <form onSubmit={goToFirst}>
      <input
        type="search"
        aria-label="Search"
        placeholder={world.regions.some(({ isGenerated }) => isGenerated) ? 'Find a file or a folder' : 'Find a place'}
        value={route.q ?? ''}
        onInput={({ currentTarget }) =>
          amendRoute({ q: currentTarget.value, path: undefined, object: undefined, evidence: undefined })
        }
      />
    </form>
  );
}

export function Header({ route, level }: { route: Route; level: Level }) {
  const linkTo = (to: Level) =>
    hrefWith(to === 'evidence' ? { evidence: 1 } : { level: to, at: undefined, evidence: undefined });
  const overlays = [
    ...(hasOwners(world) ? [['owners', 'Owners'] as const] : []),
    ...world.about.overlays.map(({ id }) => [id, OVERLAY_NAMES[id]] as const),
  ];
  return (
    <header>
      <nav class="choice" aria-label="Levels">
        {LEVELS.map((it) => (
          <a href={linkTo(it)} aria-current={it === (route.evidence ? 'evidence' : level) ? 'true' : undefined}>
            {capital(it)}
          </a>
        ))}
      </nav>
      <Choice name="overlay" route={route} options={[[undefined, 'Terrain'], ...overlays]} />
      <Choice
        name="view"
        route={route}
        options={
          CAN_TILT
            ? [
                [undefined, 'Flat'],
                ['3d', '3D'],
              ]
            : []
        }
      />
    </header>
  );
}
