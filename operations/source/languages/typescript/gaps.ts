// Valid TypeScript that the grammar does not know, and how to spell it so that it does.
import { blank, capitalised, type Gap, MODULE_GAPS } from '../javascript/gaps.js';

/** Starts the name that stands for a type's `import('…')`. The extractor reads the import from the text beneath it. */
export const IMPORTED_TYPE = '$import';

export const TYPE_GAPS: readonly Gap[] = [
  ...MODULE_GAPS,
  [/\bexport (type) \*/dg, blank],
  // import('a').B<C> and f<typeof import('a')>(). Those in JSDoc are read from the comment, and so must stay.
  [
    /\/\*\*\s.*?(?:\*\/|$)|\b(import\((?:"[^"\s]*"|'[^'\s]*')\))(?=\.(?!then\b|catch\b|finally\b)\w|\s*>)/dgs,
    (written) => IMPORTED_TYPE.padEnd(written.length, '_'),
  ],
  // interface A<in T, out U>
  [/(?:[<,]|\*\/)\s*(in out|in|out) [A-Z]\w*(?=\s*[,>=]| extends)/dg, blank],
  // A member that starts like an operator, where the line before has no semicolon, or that is called `abstract`.
  [/^[ \t]*(in(?:stanceof)?(?:[\d_$]\w*)?|abstract)\??:/dgm, capitalised],
  // A generic call signature, where the line before has no semicolon.
  [
    /(?:[\w\])]|[^=]>)\r?\n(?:[ \t]*\/\*\*(?:[^*]|\*(?!\/)){0,2000}\*\/\r?\n)?[ \t]*([ \t])<\s*[A-Z]\w*(?:[,>]| extends| =)/dg,
    () => ';',
  ],
  // A default function with no body needs a name.
  [
    /\bexport (default function ?)\([^()]*\): (?=\{|[^{\n]*$)/dgm,
    (written) => 'function _default'.slice(0, written.length),
  ],
  // Within `declare module`.
  [/^[ \t]+(global) \{/dgm, blank],
];
