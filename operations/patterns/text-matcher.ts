// A text search as a recipe. A text is no node of the syntax, so a hit is the function that it lies in.
import { finderFor, LANGUAGES, type Language, type SyntaxNode } from '../source/index.js';
import type { Found } from './matchers.js';
import { firstAtOrAfter, type Span, spanOf } from './spans.js';

type Outliner = Awaited<ReturnType<NonNullable<Language['loadOutliner']>>>;

/** A node, the matches that start in it, and the innermost function of each sort around it. */
interface Visit {
  readonly node: SyntaxNode;
  readonly spans: readonly Span[];
  readonly named?: SyntaxNode;
  readonly closure?: SyntaxNode;
}

/** One walk down for all the matches, since to ask each for its ancestors would cost its depth. */
function functionsAround(spans: readonly Span[], root: SyntaxNode, outliner: Outliner | undefined) {
  const [functions, strays] = [new Set<SyntaxNode>(), new Set<SyntaxNode>()];
  for (const pending: Visit[] = [{ node: root, spans }]; pending.length > 0; ) {
    const { node, spans, ...around } = pending.pop()!;
    const kind = node.isNamed() ? node.kind() : '';
    const named =
      outliner?.definers[kind]?.(node, around.named !== undefined)?.kind === 'function' ? node : around.named;
    const closure = outliner?.closures.includes(kind) ? node : around.closure;
    let left = spans.length;
    for (const child of node.children()) {
      const { start, end } = spanOf(child);
      const inChild = spans.slice(firstAtOrAfter(spans, start), firstAtOrAfter(spans, end));
      if (inChild.length > 0) pending.push({ node: child, spans: inChild, named, closure });
      left -= inChild.length;
    }
    const hit = named ?? closure;
    if (left > 0) (hit ? functions : strays).add(hit ?? node);
  }
  return { functions, strays };
}

export async function textMatcher(pattern: string, isRegex: boolean) {
  const find = await finderFor({ text: pattern, regex: isRegex, ignore_case: false });
  const outliners = new Map<string, Outliner | undefined>();
  for (const { name, loadOutliner } of LANGUAGES) outliners.set(name, await loadOutliner?.());

  /** Each starts at its first character that is not white space, which lies in a token. */
  function spansIn(text: string): Span[] {
    const bytes = Buffer.from(text);
    const spans: Span[] = [];
    let [byte, unit] = [0, 0];
    for (const span of find(bytes)) {
      if (span === 'long') continue;
      unit += bytes.toString('utf8', byte, span[0]).length;
      byte = span[0];
      const matched = bytes.toString('utf8', ...span);
      spans.push({ start: unit + Math.max(0, matched.search(/\S/)), end: unit + matched.length });
    }
    return spans.sort((a, b) => a.start - b.start);
  }

  function functionsWith(spans: readonly Span[], root: SyntaxNode, language: string): Found {
    const { functions, strays } = functionsAround(spans, root, outliners.get(language));
    const placed = [...functions, ...strays].map((node) => ({ node, ...spanOf(node) }));
    return {
      nodes: placed.sort((a, b) => a.start - b.start || b.end - a.end).map(({ node }) => node),
      strays,
      // The search demands each token that a match touches.
      demandsOf: () => (leaf) => {
        const { start, end } = spanOf(leaf.node);
        return (spans[firstAtOrAfter(spans, end) - 1]?.end ?? 0) > start;
      },
    };
  }
  return { spansIn, functionsWith };
}
