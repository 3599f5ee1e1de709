import { baseName } from '../../../src/sdk/index.js';

// Each pattern has an optional end, so none ever fails and starts again: an open quote costs only the text after it.
const DOUBLE = String.raw`"(?:[^"\\\n]|\\[^])*"?`;
const SINGLE = String.raw`'(?:[^'\\\n]|\\[^])*'?`;
const BACKTICK = String.raw`\x60(?:[^\x60\\]|\\[^])*\x60?`;
const TRIPLE = `"{3}[^]*?(?:"{3}|$)|'{3}[^]*?(?:'{3}|$)`;
const ESCAPE = String.raw`\\.`;

const SLASHES = String.raw`//[^\n]*`;
const STARS = String.raw`/\*[^]*?(?:\*/|$)`;
const HASH = String.raw`(?<!\S)#[^\n]*`;
const MARKUP = '<!--[^]*?(?:-->|$)';
/** A Python string that opens the file, a class or a function. */
const DOCSTRING = String.raw`(?=["'])(?<=(?:^|^(?:#[^\n]{0,200}\n\s{0,9}){1,20}|:[ \t\r]{0,9}\n\s{0,80})r?)(?:${TRIPLE})`;

/** The first group holds a comment. Any other match is a string, which may hold what looks like one. */
const syntax = (comments: readonly string[], strings: readonly string[]) =>
  new RegExp([`(${comments.join('|')})`, ...strings].join('|'), 'g');

const BY_NAMES: readonly (readonly [string, RegExp])[] = [
  ['js jsx mjs cjs ts tsx mts cts go', syntax([SLASHES, STARS], [ESCAPE, DOUBLE, SINGLE, BACKTICK])],
  [
    'c h cc cpp cxx hh hpp m mm cs java kt kts scala swift dart groovy gradle proto zig jsonc json5 scss less sol',
    syntax([SLASHES, STARS], [TRIPLE, DOUBLE, SINGLE]),
  ],
  ['rs', syntax([SLASHES, STARS], [String.raw`"(?:[^"\\]|\\[^])*"?`, String.raw`'\\?.'`])],
  ['php tf hcl nix', syntax([SLASHES, STARS, String.raw`(?<!\S)#(?!\[)[^\n]*`], [DOUBLE, SINGLE])],
  ['vue svelte astro', syntax([String.raw`(?<!:)//[^\n]*`, STARS, MARKUP], [DOUBLE, SINGLE, BACKTICK])],
  ['css', syntax([STARS], [DOUBLE, SINGLE])],
  ['py pyi pyx bzl bazel', syntax([String.raw`#[^\n]*`, DOCSTRING], [TRIPLE, DOUBLE, SINGLE])],
  [
    `rb rake gemspec gemfile rakefile sh bash zsh fish pl pm r jl ex exs ps1 yml yaml toml cmake cmakelists.txt mk am ac
     makefile gnumakefile dockerfile meson.build requirements.txt gitignore gitattributes dockerignore env conf graphql`,
    syntax([HASH], [DOUBLE, SINGLE]),
  ],
  ['ini cfg properties editorconfig', syntax([String.raw`(?<![^\n])[ \t]{0,40}[#;][^\n]*`], [])],
  ['sql lua hs elm', syntax([String.raw`--[^\n]*`, STARS], [DOUBLE, SINGLE])],
  ['clj cljs el lisp scm', syntax([String.raw`;[^\n]*`], [ESCAPE, DOUBLE])],
  ['erl hrl tex', syntax([String.raw`%[^\n]*`], [ESCAPE, DOUBLE])],
  ['html htm xml svg xaml csproj props md markdown', syntax([MARKUP], [])],
];
const SYNTAXES = new Map(BY_NAMES.flatMap(([names, pattern]) => names.split(/\s+/).map((name) => [name, pattern])));
const SCRIPT = SYNTAXES.get('sh')!;

function syntaxOf(path: string, text: string): RegExp | undefined {
  const name = baseName(path).toLowerCase();
  const known = SYNTAXES.get(name) ?? SYNTAXES.get(name.slice(name.lastIndexOf('.') + 1));
  return known ?? (text.startsWith('#!') ? SCRIPT : undefined);
}

/** The text without its comments, with every line still in its place. */
export function withoutComments(path: string, text: string): string {
  const pattern = syntaxOf(path, text);
  if (!pattern) return text;
  return text.replace(pattern, (whole, comment?: string) =>
    comment === undefined ? whole : comment.replace(/[^\n]+/g, ''),
  );
}
