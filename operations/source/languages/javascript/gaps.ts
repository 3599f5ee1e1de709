// Valid JavaScript that the grammar does not know, and how to spell it so that it does.

/** The pattern is global, and its first group is what `respell` replaces, with a text of the same length. */
export type Gap = readonly [pattern: RegExp, respell: (written: string) => string];

export const blank = (written: string) => written.replace(/[^\r\n]/g, ' ');
/** Makes a keyword an ordinary name. */
export const capitalised = (written: string) => written[0]!.toUpperCase() + written.slice(1);

/** A `mend` that closes these gaps. A match without a first group only passes over its text. */
export const mending = (gaps: readonly Gap[]) => (text: string) =>
  gaps.reduce((mended, [pattern, respell]) => {
    let [result, at] = ['', 0];
    for (const match of mended.matchAll(pattern)) {
      if (match[1] === undefined) continue;
      const [start, end] = match.indices![1]!;
      result += mended.slice(at, start) + respell(match[1]);
      at = end;
    }
    return result + mended.slice(at);
  }, text);

const RESERVED =
  'break|case|catch|class|const|continue|delete|do|else|export|extends|false|finally|for|function|if|import|in|instanceof|new|null|return|super|switch|this|throw|true|try|typeof|var|void|while|with';
const withReserved = (source: string) => new RegExp(source.replace('RESERVED', RESERVED), 'dg');

export const MODULE_GAPS: readonly Gap[] = [
  // export { a } from './a.json' with { type: 'json' }
  [/\bfrom ?(?:"[^"\n]*"|'[^'\n]*') ?((?:with|assert) ?\{[^{}]*\})/dg, blank],
  [/\bimport (defer(?= \*)|source(?= \w+ from))/dg, blank],
  [/\bimport(\.defer|\.source)\(/dg, blank],
  [/\bstatic (accessor) [\w#]/dg, blank],
];

/** The grammar takes any `&` for the start of an entity. A bar is valid wherever an ampersand is. */
export const JSX_GAPS: readonly Gap[] = [
  // href="?a&b"
  [/[^&](&)[A-Za-z_]\w*(?![\w;])/dg, () => '|'],
  // <a>Terms & conditions</a>
  [/[>}]([^<>{}=&]*&[^<>{}=]*)(?=[<{])/dg, (text) => text.replace(/(?<!&)&(?!\S)/g, '|')],
];

/** Only JavaScript's grammar refuses a reserved word in these places. */
export const NAME_GAPS: readonly Gap[] = [
  [withReserved(String.raw`\s(RESERVED|default)(?:=["'{]|:\w+=| ?/>)`), capitalised],
  [/<\/?(var|switch|\w+\.default)[\s>/]/dg, (name) => name.replace(/\w+$/, capitalised)],
  [withReserved(String.raw`\bas (RESERVED)(?=\s*[,}]| from)`), capitalised],
  [withReserved(String.raw`\b(RESERVED) as [\w$]+\s*[,}]`), capitalised],
  [/^[ \t]*(accessor) [\w#]/dgm, blank],
];
