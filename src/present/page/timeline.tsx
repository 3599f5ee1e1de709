import { scaleLinear, scaleUtc } from 'd3-scale';
import { grouped } from '../../kernel/core/words.js';
import type { Sheet } from './data.js';
import { Canvas, Caption } from './parts.js';
import { columnsOf, Table } from './table.js';

const [HEIGHT, LEFT, TOP, BOTTOM] = [360, 72, 12, 28];
const DAY = 86_400_000;

function Bars({ sheet, width }: { sheet: Sheet<'timeline'>; width: number }) {
  const bars = sheet.items.map((it) => ({ ...it, time: Date.parse(it.date!) })).sort((a, b) => a.time - b.time);
  const longest = { 4: 365, 7: 30 }[bars[0]!.date!.length] ?? 7;
  const step = Math.min(longest * DAY, ...bars.slice(1).map(({ time }, at) => time - bars[at]!.time));
  const x = scaleUtc([bars[0]!.time, bars.at(-1)!.time + step], [LEFT, width - 16]);
  const most = (side: 'up' | 'down') => Math.max(1, ...bars.map((bar) => bar[side] ?? 0));
  const y = scaleLinear([-most('down'), most('up')], [HEIGHT - BOTTOM, TOP]).nice();
  const thickness = Math.max(1, 0.8 * (x(bars[0]!.time + step) - LEFT));
  const spell = (value: number | null) => (value === null ? 'unknown' : grouped(value));
  const ticks = bars.length <= 8 ? bars.map(({ time }) => new Date(time)) : x.ticks(Math.floor(width / 110));
  const digits =
    ticks.every((tick) => tick.toISOString().includes('-01-01T')) && bars.length > 8 ? 4 : bars[0]!.date!.length;
  return (
    <svg class="timeline" width={width} height={HEIGHT} aria-label="A timeline. The table below has the same data.">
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
        Above the line: {sheet.label('up')}. Below it: {sheet.label('down')}. A ? is unknown.
      </p>
      <Canvas draw={(width) => <Bars sheet={sheet} width={width} />} />
      <Caption sheet={sheet} />
      <Table rows={sheet.rows} columns={columnsOf(sheet)} />
    </>
  );
}
