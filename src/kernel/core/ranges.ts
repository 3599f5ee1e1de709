import { type Pointer, ValueError } from './errors.js';

const MAX_RANGE = 100_000;

/** `f{1..3}` as f1, f2 and f3, so that a fixture can name many files in a few words. One range a name. */
export function expandRange(name: string, at: Pointer): string[] {
  const [, before, first, last, after] = /^(.*?)\{(\d+)\.\.(\d+)\}(.*)$/s.exec(name) ?? [];
  if (first === undefined) return [name];
  const length = Number(last) - Number(first) + 1;
  if (length < 1 || length > MAX_RANGE)
    throw new ValueError(at, 'a range must count up, through at most 100,000 numbers');
  return Array.from({ length }, (_, step) => `${before}${Number(first) + step}${after}`);
}
