import { scaleLinear } from 'd3-scale';
import { counted, grouped } from '../../../../kernel/core/words.js';
import { dayOf } from '../data/names.js';
import type { Item } from '../data/sheet.js';
import { Canvas } from './canvas.js';

type Points = readonly Item<'points'>[];

/** Its complexity if every version could be parsed, and else its lines. */
export function measureOf(points: Points) {
  const isParsed = points.every(({ complexity }) => complexity !== null);
  return {
    name: isParsed ? 'complexity' : 'lines',
    values: points.map((it) => (isParsed ? it.complexity! : it.lines)),
  };
}

/** The height stands for at least a quarter of the largest value, and for 10, so that a small wobble looks small. */
function placesOf(points: Points, across: [number, number], down: [number, number]) {
  const { values } = measureOf(points);
  const [least, most] = [Math.min(...values), Math.max(...values)];
  const margin = Math.max(0, Math.max(most / 4, 10) - (most - least)) / 2;
  const y = scaleLinear([least - margin, most + margin], down);
  const x = scaleLinear([0, points.length - 1], across);
  return values.map((value, at) => [x(at), y(value)] as const);
}

export function Sparkline({ points }: { points: Points }) {
  return (
    <svg class="trend" width={72} height={24} aria-hidden="true">
      {points.length > 1 && <polyline points={placesOf(points, [2, 70], [22, 2]).join(' ')} />}
    </svg>
  );
}

export function TrendChart({ points }: { points: Points }) {
  const { name, values } = measureOf(points);
  const draw = (width: number) => {
    const places = placesOf(points, [8, width - 8], [108, 24]);
    const ends = [0, points.length - 1].map((at, side) => ({ at, anchor: side ? 'end' : 'start' }) as const);
    return (
      <svg class="trend" width={width} height={136} role="img" aria-label={`Its ${name} in turn: ${values.join(', ')}`}>
        <polyline points={places.join(' ')} />
        {places.map(([x, y], at) => (
          <circle cx={x} cy={y} r={4}>
            <title>{`${dayOf(points[at]!.time)}: ${name} ${grouped(values[at]!)}`}</title>
          </circle>
        ))}
        {ends.map(({ at, anchor }) => (
          <g text-anchor={anchor}>
            <text class="value" x={places[at]![0]} y={places[at]![1] - 10}>
              {grouped(values[at]!)}
            </text>
            <text x={places[at]![0]} y={130}>
              {dayOf(points[at]!.time)}
            </text>
          </g>
        ))}
      </svg>
    );
  };
  return <Canvas draw={draw} />;
}

/** How many of these times lie in each year, or in each month if they span under three years. */
export function Activity({ times }: { times: readonly number[] }) {
  const days = times.map(dayOf).sort();
  const [first, last] = [days[0]!, days.at(-1)!].map(
    (day) => 12 * Number.parseInt(day, 10) + Number(day.slice(-5, -3)) - 1,
  ) as [number, number];
  const months = last - first < 36 ? 1 : 12;
  const nameOf = (month: number) =>
    `${Math.floor(month / 12)}${months === 1 ? `-${String((month % 12) + 1).padStart(2, '0')}` : ''}`;
  const names = [...new Set(Array.from({ length: last - first + 1 }, (_, at) => nameOf(first + at)))];
  const counts = Map.groupBy(days, (day) => day.slice(0, months === 1 ? -3 : -6));
  const most = Math.max(...Array.from(counts.values(), ({ length }) => length));
  return (
    <div class="activity" style={{ maxWidth: `${Math.max(130, 48 * names.length)}px` }}>
      <div role="img" aria-label={`Commits from ${names[0]} to ${names.at(-1)}`}>
        {names.map((name) => {
          const count = counts.get(name)?.length ?? 0;
          return <span title={`${name}: ${counted(count, 'commit')}`} style={{ height: `${(100 * count) / most}%` }} />;
        })}
      </div>
      <p class="caption">
        <span>{names[0]}</span>
        {names.length > 1 && <span>{names.at(-1)}</span>}
      </p>
    </div>
  );
}
