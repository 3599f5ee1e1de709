// A frame's cells as documents hold them. Whatever is hashed as JSON holds no float, so a float is its decimal text.
import type { Scalar } from '../core/json.js';
import type { RelationType } from '../types/data-types.js';
import type { Frame } from './frame.js';

export function floatNames({ columns }: RelationType): string[] {
  return Object.keys(columns).filter((name) => columns[name]!.type === 'float');
}

export function documentCell(frame: Frame, name: string, row: number): Scalar {
  const cell = frame.cell(name, row);
  return cell !== null && frame.columns[name]!.float ? String(cell) : cell;
}

export function documentRow(frame: Frame, row: number): Record<string, Scalar> {
  return Object.fromEntries(Object.keys(frame.columns).map((name) => [name, documentCell(frame, name, row)]));
}

export function documentRows(frame: Frame): Record<string, Scalar>[] {
  if (floatNames(frame.type).length === 0) return frame.rows();
  return Array.from({ length: frame.length }, (_, row) => documentRow(frame, row));
}
