import { counted, visible } from '../../../../kernel/core/words.js';
import { amendRoute, type Route } from '../../report/data/route.js';
import type { Overlay } from '../model/overlays.js';
import type { Region } from '../model/region.js';
import { ONLY_BOUNDS, type Style, styleOf } from '../model/styles.js';
import { HATCH, PAPER, rampOf } from '../paint/colours.js';
import { scaleOf } from '../paint/shading.js';
import { hiddenIn } from '../state.js';

const MOST_MATERIALS = 8;
const MEANINGS: Readonly<Record<string, Readonly<Record<string, string>>>> = {
  map: { district: 'A folder', road: 'An import', connector: 'Changes together, with no import' },
  survey: { district: 'A folder', road: 'A link', features: 'Links missing (dark) or not checked' },
};

const swatchOf = ({ stroke, fill, isDashed, radius }: Style) =>
  radius && fill
    ? { background: `radial-gradient(circle, ${fill} 5px, transparent 6px)` }
    : {
        background: `repeating-linear-gradient(90deg, ${stroke} 0 5px, ${isDashed ? 'transparent' : stroke} 5px 8px) center / 100% 2px no-repeat, #c4cfae`,
      };

export function Legend({ region, overlay, route }: { region: Region; overlay: Overlay | undefined; route: Route }) {
  const hidden = hiddenIn(route);
  const meanings = MEANINGS[region.about.kind];
  const styleIn = (layer: string) =>
    styleOf(region.layer(layer).find(({ isWhole }) => isWhole) ?? region.layer(layer)[0]!);
  const layers = region.layers.filter((layer) => styleIn(layer) && (!meanings || layer in meanings));
  const toggle = (layer: string) =>
    amendRoute({ hide: (hidden.includes(layer) ? hidden.filter((it) => it !== layer) : [...hidden, layer]).join(' ') });
  const palette = overlay && region.isGenerated ? [] : (region.ground?.palette ?? []);
  const unnamed = palette.length - MOST_MATERIALS;
  const colours = [
    ...palette.slice(0, MOST_MATERIALS).map((material, at) => ({
      colour: `linear-gradient(90deg, ${rampOf(material, at).join()})`,
      text: region.isGenerated ? `${material}, low to high` : visible(material),
    })),
    ...(unnamed > 0 ? [{ colour: 'none', text: `and ${counted(unnamed, 'more material')}` }] : []),
    ...(overlay?.key ?? []),
    ...(region.things.some(({ isWhole }) => !isWhole)
      ? [{ colour: swatchOf(ONLY_BOUNDS).background, text: 'Only the bounds of a shape' }]
      : []),
    ...(region.ground
      ? [
          {
            colour: `repeating-linear-gradient(135deg, ${HATCH} 0 1px, ${PAPER} 1px 5px)`,
            text: region.about.kind === 'map' ? 'No data: not mined' : 'No data',
          },
        ]
      : []),
  ];
  return (
    <section class="legend" aria-label="Legend">
      <h2>{overlay && !overlay.isList ? overlay.title : 'Legend'}</h2>
      <ul>
        {colours.map(({ colour, text }) => (
          <li>
            <i style={{ background: colour }} />
            {text}
          </li>
        ))}
        {layers.map((layer) => (
          <li>
            <label>
              <i style={swatchOf(styleIn(layer)!)} />
              {meanings?.[layer] ?? layer.replace('_', ' ')}
              <input type="checkbox" checked={!hidden.includes(layer)} onChange={() => toggle(layer)} />
            </label>
          </li>
        ))}
      </ul>
      <p>{region.ground && scaleOf(region)} A view draws only the weightiest objects; zoom in for more.</p>
    </section>
  );
}
