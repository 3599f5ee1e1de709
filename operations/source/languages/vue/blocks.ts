// Finds the top-level blocks of a Vue or Svelte file. An HTML parser would trip on the expressions in their markup.

export interface Span {
  readonly start: number;
  readonly end: number;
}

export interface Tag extends Span {
  readonly name: string;
  /** Each value's span is without its quotes. */
  readonly attributes: ReadonlyMap<string, Span & { readonly value: string }>;
  readonly isSelfClosing: boolean;
}

/** An element whose content is no markup. The content starts where the tag ends. */
export interface Block {
  readonly tag: Tag;
  readonly end: number;
}

/** Where the two kinds of file differ. */
interface Markup {
  /** For a `{`: the offset after the expression that it starts. */
  endOfExpression(start: number): number;
  readonly hasExpressionsInTags: boolean;
  isBlock(tag: Tag, isInTemplate: boolean): boolean;
}

/** The first match at or after an offset. The pattern must be global. */
export function matchFrom(text: string, pattern: RegExp, offset: number): RegExpExecArray | null {
  pattern.lastIndex = offset;
  return pattern.exec(text);
}

const MARK = /<!--|<(\/?)([a-z][\w:.-]*)|\{(?:([#/])(if|each|await|key|snippet)\b)?/gi;
const IN_TAG = /\/?>|\{|([^\s=>/{]+)(\s*=\s*["']?)?/g;
const VALUE_ENDS: Readonly<Record<string, RegExp>> = { '"': /["{]/g, "'": /['{]/g };
const BARE_VALUE_END = /[\s{]|\/?>/g;

function readTag(text: string, start: number, name: string, markup: Markup): Tag {
  const attributes = new Map<string, Span & { value: string }>();
  const afterBrace = (at: number) => (markup.hasExpressionsInTags ? markup.endOfExpression(at) : at + 1);
  let at = start + 1 + name.length;
  for (let found = matchFrom(text, IN_TAG, at); found; found = matchFrom(text, IN_TAG, at)) {
    const [written, attribute, equals] = found;
    at = written === '{' ? afterBrace(found.index) : found.index + written.length;
    if (written.endsWith('>')) return { name, start, end: at, attributes, isSelfClosing: written === '/>' };
    if (!attribute || !equals) continue;
    const quoteEnd = VALUE_ENDS[equals.at(-1)!];
    let stop = matchFrom(text, quoteEnd ?? BARE_VALUE_END, at);
    while (stop?.[0] === '{') stop = matchFrom(text, quoteEnd ?? BARE_VALUE_END, afterBrace(stop.index));
    const end = stop?.index ?? text.length;
    attributes.set(attribute, { start: at, end, value: text.slice(at, end) });
    at = quoteEnd ? end + 1 : end;
  }
  return { name, start, end: text.length, attributes, isSelfClosing: true };
}

function endOfContent(text: string, { name, end, isSelfClosing }: Tag): number {
  if (isSelfClosing) return end;
  return matchFrom(text, new RegExp(`</${name.replaceAll('.', '\\.')}[\\s>]`, 'gi'), end)?.index ?? text.length;
}

/** An end tag takes back the blocks found since its start tag. So `<br>`, which has none, holds nothing. */
export function topLevelBlocks(text: string, markup: Markup): Block[] {
  const blocks: Block[] = [];
  /** For each name, how many blocks came before each of its open elements. */
  const open = new Map<string, number[]>();
  const opened = (name: string) => open.get(name) ?? open.set(name, []).get(name)!;
  const enter = (name: string) => opened(name).push(blocks.length);
  const leave = (name: string) => blocks.splice(opened(name).pop() ?? blocks.length);

  let at = 0;
  for (let found = matchFrom(text, MARK, at); found; found = matchFrom(text, MARK, at)) {
    const [written, slash, name, sign, keyword] = found;
    at = found.index + written.length;
    if (written === '<!--') at = matchFrom(text, /-->/g, at)?.index ?? text.length;
    else if (name === undefined) {
      if (keyword) (sign === '#' ? enter : leave)(`#${keyword}`);
      at = markup.endOfExpression(found.index);
    } else if (slash) leave(name);
    else {
      const tag = readTag(text, found.index, name, markup);
      at = tag.end;
      if (markup.isBlock(tag, opened('template').length > 0)) {
        const end = endOfContent(text, tag);
        blocks.push({ tag, end });
        at = tag.isSelfClosing ? end : end + 1;
      } else if (!tag.isSelfClosing) enter(name);
    }
  }
  return blocks;
}
