import { readable } from '../../../src/sdk/index.js';
import { type BlobEnds, HEAD_BYTES, isLfsPointer, TAIL_BYTES } from '../../git/index.js';
import { claimsToBeGenerated } from './generator-marks.js';
import { isMinified } from './minified.js';
import { openingComment } from './opening-comment.js';

/** What content can show of a file, each with the reason that `adit roles` gives. */
export const MARKS = {
  comment: 'its opening comment says that it is generated',
  minified: 'it is minified',
  compiled: 'it ends with a link to its source map',
  map: 'it is a source map',
  pointer: 'it is a Git LFS pointer',
} as const;

export type Mark = keyof typeof MARKS;

/** How a file is read. One that is `other` can only be a pointer. */
type Syntax = 'web' | 'code' | 'markup' | 'map' | 'other';

const extensions = (list: string) => new RegExp(`\\.(${list.trim().split(/\s+/).join('|')})$`, 'i');

const SYNTAXES: readonly (readonly [Syntax, RegExp])[] = [
  // A template holds the comment that its output will have.
  ['other', /(^|\/)_?templates?\/|[._](tmpl|tpl|template)\.\w+$/i],
  ['web', extensions('js mjs cjs css')],
  ['map', extensions('map')],
  ['markup', extensions('md markdown mdx html? xml xsd xaml svg vue svelte')],
  [
    'code',
    extensions(`
      c h cc hh cpp hpp cxx hxx inc inl def m mm cu s asm go rs zig nim d v sv vhdl? swift dart java kts? scala groovy
      clj[sc]? cs fsi? vb [cm]?tsx? jsx flow scss less py[ix]? rbi? rbs php p[lm] lua rd? jl exs? [eh]rl hs elm mli? el
      sh bash zsh fish ps[dm]?1 sql proto thrift graphql gql sol tf hcl nix bzl cmake mk ya?ml toml jsonc json5 ini
      properties pas f90 tex`),
  ],
  // Such as `configure` and `Dockerfile`.
  ['code', /(^|\/)[^./]+$/],
];

export function syntaxOf(path: string): Syntax {
  const name = readable(path);
  return SYNTAXES.find(([, pattern]) => pattern.test(name))?.[0] ?? 'other';
}

const SOURCE_MAP = /^(\)\]\}'.*\s)?\s*\{\s*"version"\s*:\s*3\s*,[\s\S]*"(sources|mappings|sections)"\s*:/;
const MAP_LINK = /\n\/[/*]# sourceMappingURL=\S+\.map( ?\*\/)?\s*$/;

export function markOf(syntax: Syntax, { head, tail }: BlobEnds): Mark | undefined {
  if (isLfsPointer(head)) return 'pointer';
  if (syntax === 'other') return undefined;
  const text = head.toString();
  if (syntax === 'map') return SOURCE_MAP.test(text) ? 'map' : undefined;
  const { lines, end } = openingComment(text, syntax === 'markup');
  if (claimsToBeGenerated(lines)) return 'comment';
  if (syntax !== 'web') return undefined;
  if (isMinified(text.slice(end))) return 'minified';
  return MAP_LINK.test(tail.toString()) ? 'compiled' : undefined;
}

/** The same for a file that is at hand. */
export const markOfFile = (path: string, bytes: Buffer) =>
  markOf(syntaxOf(path), { head: bytes.subarray(0, HEAD_BYTES), tail: bytes.subarray(-TAIL_BYTES) });
