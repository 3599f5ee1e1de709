import { render } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { spelledPath } from '../report/data/names.js';
import { type Route, useRoute } from '../report/data/route.js';
import type { Level } from './model/camera.js';
import type { Overlay } from './model/overlays.js';
import { Evidence } from './parts/evidence.js';
import { Header, SearchBox } from './parts/header.js';
import { Legend } from './parts/legend.js';
import { Caveats, ThingList } from './parts/lists.js';
import { MapView } from './parts/map-view.js';
import { AtlasCard, RegionCard } from './parts/region-card.js';
import { ThingCard } from './parts/thing-card.js';
import { overlayIn, regionIn, selectedIn, world } from './state.js';

function Card({ route, overlay, level }: { route: Route; overlay: Overlay | undefined; level: Level }) {
  const [region, selected] = [regionIn(route), selectedIn(route)];
  const isLost = route.region !== undefined && route.region !== region.about.name;
  const asked = isLost ? route.region : (route.path ?? route.object);
  if (route.evidence) return <Evidence region={region} thing={selected} />;
  if (selected) return <ThingCard key={selected.id} thing={selected} overlay={overlay} />;
  if (overlay?.isList)
    return (
      <>
        <h1 class="list">{overlay.title}</h1>
        <Caveats caveats={overlay.caveats} />
        <ThingList key={overlay.title} rows={overlay.marks} most={12} />
      </>
    );
  return (
    <>
      {asked !== undefined && <p role="alert">{spelledPath(asked)} is not on this map.</p>}
      {world.regions.length > 1 && level === 'world' ? (
        <AtlasCard />
      ) : (
        <RegionCard key={region.about.name} region={region} />
      )}
    </>
  );
}

function App() {
  const route = useRoute();
  const [level, setLevel] = useState<Level>('landscape');
  const region = regionIn(route);
  const overlay = useMemo(
    () => overlayIn(route, region),
    [route.q, route.overlay, route.overlay === 'owners' && region],
  );
  const panel = useRef<HTMLElement>(null);
  // A link far down one card must not open the next with its heading out of sight.
  useLayoutEffect(() => panel.current!.scrollTo(0, 0), [route.path, route.object, route.evidence, route.overlay]);
  return (
    <>
      <Header route={route} level={level} />
      <aside aria-label="About the map" ref={panel}>
        <SearchBox route={route} overlay={overlay} />
        <section class="card">
          <Card route={route} overlay={overlay} level={level} />
        </section>
        <Legend region={region} overlay={overlay} route={route} />
      </aside>
      <MapView route={route} overlay={overlay} onLevel={setLevel} />
    </>
  );
}

render(<App />, document.body.appendChild(Object.assign(document.createElement('div'), { id: 'app' })));
