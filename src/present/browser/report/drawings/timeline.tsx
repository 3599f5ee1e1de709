import { scaleLinear, scaleUtc } from 'd3-scale';
import { grouped } from '../../../../kernel/core/words.js';
import type { Sheet } from '../data/sheet.js';
import { Canvas } from './canvas.js';

const [HEIGHT, LEFT, TOP, BOTTOM] = [300, 72, 12, 28];
const DAY = 86_400_000;

const WIDEST_STEP = 90;

function Bars({ sheet, room }: { sheet: Sheet<'timeline'>; room: number }) {
  const bars = sheet.items.map((it) => ({ ...it, time: Date.parse(it.date!) })).sort((a, b) => a.time - b.time);
  const longest = { 4: 365, 7: 30 }[bars[0]!.date!.length] ?? 7;
  const step = Math.min(longest * DAY, ...bars.slice(1).map(({ time }, at) => time - bars[at]!.time));
  const steps = (bars.at(-1)!.time - bars[0]!.time) / step + 1;
  const width = Math.min(room, LEFT + 16 + WIDEST_STEP * steps);
  const x = scaleUtc([bars[0]!.time, bars.at(-1)!.time + step], [LEFT, width - 16]);
  const most = (side: 'up' | 'down') => Math.max(side === 'up' ? 1 : 0, ...bars.map((bar) => bar[side] ?? 0));
  const y = scaleLinear([-most('down'), most('up')], [HEIGHT - BOTTOM, TOP]).nice();
  const thickness = Math.max(1, 0.8 * (x(bars[0]!.time + step) - LEFT));
  const spell = (value: number | null) => (value === null ? 'unknown' : grouped(value));
  const ticks = width < room ? bars.map(({ time }) => new Date(time)) : x.ticks(Math.max(4, Math.floor(width / 130)));
  const digits =
    ticks.every((tick) => tick.toISOString().includes('-01-01T')) && width === room ? 4 : bars[0]!.date!.length;
  return (
    <svg
      class="timeline"
      role="img"
      width={width}
      height={HEIGHT}
      aria-label="A timeline. The table below has the same data."
    >
      {y
        .ticks(8)
        .filter(Number.isInteger)
        .map((tick) => (
          <g>
            <line x1={LEFT} x2={width} y1={y(tick)} y2={y(tick)} />
            <text x={LEFT - 8} y={y(tick) + 4} text-anchor="end">
              {grouped(Math.abs(tick))}
            </text>
          </g>
        ))}
      {ticks.map((tick) => (
        <text x={x(tick) + thickness / 2} y={HEIGHT - 8} text-anchor="middle">
          {tick.toISOString().slice(0, digits)}
        </text>
      ))}
      {bars.map(({ date, time, up, down }) => (
        <g>
          <title>{`${date}: ${spell(up)} ${sheet.label('up')}, ${spell(down)} ${sheet.label('down')}`}</title>
          <rect class="up" x={x(time)} width={thickness} y={y(up ?? 0)} height={y(0) - y(up ?? 0)} />
          <rect class="down" x={x(time)} width={thickness} y={y(0)} height={y(0) - y(down ?? 0)} />
          {up === null && (
            <text x={x(time) + thickness / 2} y={y(0) - 4} text-anchor="middle">
              ?
            </text>
          )}
        </g>
      ))}
    </svg>
  );
}

export function Timeline({ sheet }: { sheet: Sheet<'timeline'> }) {
  return (
    <>
      <p class="legend">
        Above the line: {sheet.label('up')}. Below it: {sheet.label('down')}.{' '}
        {sheet.items.some(({ up }) => up === null) && 'A ? is unknown.'}
      </p>
      <Canvas draw={(room) => <Bars sheet={sheet} room={room} />} />
    </>
  );
}
