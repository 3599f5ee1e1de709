import type { Report } from '../../../../kernel/documents/report.js';
import { inflated } from './inflate.js';

const { type, text } = document.getElementById('report') as HTMLScriptElement;

/** Undoes `pack`. */
function unpack(base64: string): Report {
  const packed: Report = JSON.parse(inflated(base64));
  for (const { cells, steps } of packed.pictures.flatMap(({ columns }) => columns)) {
    const numbers = cells as number[];
    if (steps) for (let at = 1; at < numbers.length; at++) numbers[at]! += numbers[at - 1]!;
  }
  return packed;
}

export const report: Report = type === 'application/json' ? JSON.parse(text) : unpack(text);
