import { lineEndsOf } from './document.js';

const FENCED = /^(---|\+\+\+)[ \t]*\n(.*?\n)??(?:\1|\.\.\.)[ \t]*(?=\n|$)/s;
const FIRST_ENTRY = /^[ \t]*[^#\s].*/m;
/** A key, or a table of TOML. Anything else is prose between two rules. */
const KEY = /^[ \t]*(?:[\p{L}\p{N}_"'$][\p{L}\p{N}_"'. -]*(?::(?!\/\/)|=)|\[[\w.[\]-]+\]$|\{)/u;
const ADDRESS = /^(permalink|url|slug|id) ?[:=] *["']?([^\s"']+)/gm;

/** The text with its front matter blanked, so that lines keep their numbers, and what that says of the page's address. */
export function withoutFrontMatter(text: string): { body: string; address: Record<string, string> } {
  const [whole, , entries = ''] = FENCED.exec(text) ?? [];
  const first = FIRST_ENTRY.exec(entries)?.[0];
  if (whole === undefined || (first !== undefined && !KEY.test(first))) return { body: text, address: {} };
  return {
    body: lineEndsOf(whole) + text.slice(whole.length),
    address: Object.fromEntries(Array.from(entries.matchAll(ADDRESS), ([, key, value]) => [key, value])),
  };
}
