import { formsOfPaths, OMITTED } from './paths.js';
import { widthOf } from './wrap.js';

/** Text is never cut to less. It holds a commit's id or a date. */
export const LEAST_TEXT = 12;
/** A longer word is cut, so as not to waste the room. */
const LONG_WORD = 12;

/** A path, if it is one, and what follows it, such as `:12`. */
export interface Cell {
  readonly path?: string;
  readonly rest: string;
}

export const textOf = ({ path = '', rest }: Cell) => path + rest;

export function readCell(text: string, paths: ReadonlySet<string>): Cell {
  const path = [text, text.replace(/[:-]\d{1,9}$/, '')].find((it) => paths.has(it));
  return path === undefined ? { rest: text } : { path, rest: text.slice(path.length) };
}

function taken(chars: readonly string[], room: number): string[] {
  let used = 0;
  const end = chars.findIndex((char) => {
    used += widthOf(char);
    return used > room;
  });
  return chars.slice(0, end === -1 ? undefined : end);
}

/** Words lose their end. A name loses its middle, since its end says the most, as in `Class.method`. */
function cutText(text: string, room: number): string {
  if (widthOf(text) <= room) return text;
  const chars = [...text];
  if (!text.includes(' ')) {
    const lastName = widthOf(text.slice(text.lastIndexOf('.') + 1));
    const kept = lastName < room && lastName > room / 3 ? lastName : Math.ceil((room * 2) / 3);
    const tail = taken(chars.toReversed(), kept).reverse();
    return [...taken(chars, room - widthOf(tail.join('')) - 1), OMITTED, ...tail].join('');
  }
  const head = taken(chars, room - 1).join('');
  // Part of a word can be another word, and "the last 2…" is not "the last 20".
  const space = text.lastIndexOf(' ', head.length);
  return (space > 0 && head.length - space <= LONG_WORD ? head.slice(0, space) : head).trimEnd() + OMITTED;
}

export interface Shortener {
  /** The least room that a cell needs. */
  least(cell: Cell): number;
  within(cell: Cell, room: number): string;
}

export function shortenerOf(cells: readonly Cell[]): Shortener {
  const forms = formsOfPaths(cells.flatMap(({ path }) => path ?? []));
  const formsOf = ({ path, rest }: Cell) => forms.get(path!)!.map((form) => form + rest);
  const least = (cell: Cell) =>
    cell.path === undefined ? Math.min(LEAST_TEXT, widthOf(cell.rest)) : Math.min(...formsOf(cell).map(widthOf));
  return {
    least,
    within(cell, room) {
      const granted = Math.max(room, least(cell));
      if (cell.path === undefined) return cutText(cell.rest, granted);
      return formsOf(cell).find((form) => widthOf(form) <= granted)!;
    },
  };
}
