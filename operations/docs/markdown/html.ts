import type { Tokenizer } from 'htmlparser2';

export interface Tag {
  readonly name: string;
  readonly attributes: { readonly name: string; readonly offset: number; value: string }[];
}

interface HtmlListener {
  tag(tag: Tag): void;
  comment(text: string, start: number, end: number): void;
}

/** Tells of each opening tag and comment. Only the tokenizer is used, since a piece of HTML here need not balance. */
export function scanHtml(Scanner: typeof Tokenizer, html: string, listener: HtmlListener): void {
  let tag: Tag;
  const ignore = () => {};
  const extend = (text: string) => {
    tag.attributes.at(-1)!.value += text;
  };
  const scanner = new Scanner(
    {},
    {
      onopentagname(start, end) {
        tag = { name: html.slice(start, end), attributes: [] };
      },
      onattribname: (offset, end) =>
        tag.attributes.push({ name: html.slice(offset, end).toLowerCase(), offset, value: '' }),
      onattribdata: (start, end) => extend(html.slice(start, end)),
      onattribentity: (code) => extend(String.fromCodePoint(code)),
      onopentagend: () => listener.tag(tag),
      onselfclosingtag: () => listener.tag(tag),
      oncomment: (start, end, closing) => listener.comment(html.slice(start, end - closing), start, end),
      onattribend: ignore,
      oncdata: ignore,
      onclosetag: ignore,
      ondeclaration: ignore,
      onend: ignore,
      onprocessinginstruction: ignore,
      ontext: ignore,
      ontextentity: ignore,
    },
  );
  scanner.write(html);
  scanner.end();
}

const LINKS = /^(?:\S+ (?:href|xlink:href)|(?:blockquote|q|ins|del) cite|img longdesc|(?:router-?|nuxt)?link to)$/;
const IMAGES = /^(?:\S+ (?:src|poster)|object data|(?:body|table|td|th) background)$/;
/** A URL may hold commas, as one of `data:` does. Only those at its end, or after its size, divide the list. */
const CANDIDATE = /([^\s,]\S*)(?:(?<=,)|[^,]*)/g;

/** What an attribute points at, each with its offset in the value. */
export function targetsOf(tag: string, name: string, value: string) {
  const pair = `${tag.toLowerCase()} ${name}`;
  const isList = name === 'srcset' || name === 'imagesrcset';
  if (isList && !/\{[{%]/.test(value)) {
    return Array.from(value.matchAll(CANDIDATE), ({ 1: url, index }) => ({
      kind: 'image' as const,
      target: url!.replace(/(?<!,),+$/, ''),
      offset: index,
    }));
  }
  const kind = LINKS.test(pair) ? ('link' as const) : isList || IMAGES.test(pair) ? ('image' as const) : undefined;
  return kind ? [{ kind, target: value.trim(), offset: 0 }] : [];
}
