// The comments by which link checkers and linters are told to pass over a link.

import type { Reference } from './document.js';

/** A linter checks only fragments within a page, unless it is given a rule for paths. */
type Scope = 'all' | 'fragments';

const SWITCH =
  /^(markdown-link-check|mlc|linkspector|markdownlint|rumdl)-(disable(?:-next-line|-line|-file)?|enable|capture|restore)(?=\s|$)(.*)/s;
const XREFCHECK = /^xrefcheck: *ignore (link|paragraph|all)$/;
const RULES: Record<Scope, RegExp> = { all: /\b(?:md057|relative-links)\b/, fragments: /\b(?:md051|link-fragments)\b/ };

function scopesOf(tool: string, rules: string): Scope[] {
  if (tool !== 'markdownlint' && tool !== 'rumdl') return ['all'];
  if (rules.trim() === '') return tool === 'rumdl' ? ['all', 'fragments'] : ['fragments'];
  return (['all', 'fragments'] as const).filter((scope) => RULES[scope].test(rules));
}

const scopesFor = (target: string): Scope[] => (target.startsWith('#') ? ['all', 'fragments'] : ['all']);

/** Hears of a document's comments and references in their order, and then marks the references that are exempt. */
export class Exemptions {
  /** The tools that are switched off here, as `scope tool`. */
  #off = new Set<string>();
  #captured: string[] = [];
  /** As `scope line`, where the line 0 means the whole file. */
  readonly #lines = new Set<string>();
  readonly #definitions = new Map<string, { line: number; off: Scope[] }>();
  readonly #seen: { reference: Reference; off: Scope[]; label: unknown }[] = [];
  #next: 'link' | 'paragraph' | undefined;

  comment(text: string, line: number, lastLine: number): void {
    const words = text.trim().toLowerCase();
    const ignored = XREFCHECK.exec(words)?.[1];
    if (ignored === 'all') this.#lines.add('all 0');
    else if (ignored) this.#next = ignored as 'link' | 'paragraph';
    const [, tool, action, rules] = SWITCH.exec(words) ?? [];
    if (tool === undefined) return;
    const isOwn = (entry: string) => entry.endsWith(` ${tool}`);
    if (action === 'capture') this.#captured = [...this.#off].filter(isOwn);
    if (action === 'restore') this.#off = new Set([...[...this.#off].filter((it) => !isOwn(it)), ...this.#captured]);
    if (action === 'enable' && rules!.trim() === '') this.#off.delete(`all ${tool}`);
    for (const scope of scopesOf(tool, rules!)) {
      if (action === 'disable') this.#off.add(`${scope} ${tool}`);
      else if (action === 'enable') this.#off.delete(`${scope} ${tool}`);
      else if (action === 'disable-line') this.#lines.add(`${scope} ${line}`);
      else if (action === 'disable-next-line') this.#lines.add(`${scope} ${lastLine + 1}`);
      else if (action === 'disable-file') this.#lines.add(`${scope} 0`);
    }
  }

  #offNow = () => Array.from(this.#off, (entry) => entry.split(' ')[0] as Scope);

  /** A link such as `[text][label]` is also exempt where its definition is. */
  definition(label: string, line: number): void {
    if (!this.#definitions.has(label)) this.#definitions.set(label, { line, off: this.#offNow() });
  }

  reference(reference: Reference, label?: unknown): void {
    const isLink = reference.kind !== 'mention';
    if (this.#next === 'paragraph' || (this.#next === 'link' && isLink)) reference.isExempt = true;
    if (this.#next === 'link' && isLink) this.#next = undefined;
    this.#seen.push({ reference, off: this.#offNow(), label });
  }

  endParagraph(): void {
    this.#next = undefined;
  }

  mark(): void {
    for (const { reference, off, label } of this.#seen) {
      const covers = (place?: { line: number; off: Scope[] }) =>
        place !== undefined &&
        scopesFor(reference.target).some(
          (scope) => place.off.includes(scope) || [place.line, 0].some((line) => this.#lines.has(`${scope} ${line}`)),
        );
      reference.isExempt ||= covers({ line: reference.line, off }) || covers(this.#definitions.get(label as string));
    }
  }
}
