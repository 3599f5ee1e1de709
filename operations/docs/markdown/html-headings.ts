const PART = /<(\/?)([a-z][a-z0-9-]*)(?:[\s/][^<>]*)?>|<?[^<]+|</gi;

/** Finds `<h1>` to `<h6>` in a document that comes in pieces, since one may span several of Markdown's tokens. */
export class HtmlHeadings {
  #open: { level: number; title: string } | undefined;
  readonly #decode: (text: string) => string;
  readonly #found: (title: string, level: number) => void;

  constructor(decode: (text: string) => string, found: (title: string, level: number) => void) {
    this.#decode = decode;
    this.#found = found;
  }

  text(text: string): void {
    if (this.#open) this.#open.title += text;
  }

  html(html: string): void {
    for (const [part, slash, tag] of html.matchAll(PART)) {
      if (tag === undefined) this.text(this.#open ? this.#decode(part) : '');
      else if (/^h[1-6]$/i.test(tag)) {
        if (this.#open) this.#found(this.#open.title, this.#open.level);
        this.#open = slash ? undefined : { level: Number(tag[1]), title: '' };
      }
    }
  }
}
