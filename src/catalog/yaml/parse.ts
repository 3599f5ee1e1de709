import {
  Composer,
  type CST,
  isAlias,
  isMap,
  isNode,
  isScalar,
  isSeq,
  Lexer,
  LineCounter,
  type Node,
  Parser,
  type YAMLMap,
} from 'yaml';
import { AditError, type Pointer } from '../../kernel/core/errors.js';
import { isObject } from '../../kernel/core/json.js';
import { foldName } from '../../kernel/core/near-match.js';
import type { Source } from '../../kernel/core/source.js';
import { asDecimal } from '../../kernel/types/values.js';

const MAX_DEPTH = 32;
const MAX_ALIASES = 100;
const MAX_VALUES = 100_000;

/** What pasting from a page leaves, and YAML would misread or blame on something else. */
const PASTED = [
  {
    pattern: /^```/m,
    problem: 'this is the fence of a Markdown code block',
    hint: 'Remove it, and the one at the end.',
  },
  {
    pattern: /(?<=^ {0,80}(?:- )?(?:[\w-]{1,80}:)?)\u00a0/m,
    problem: 'this is a no-break space',
    hint: 'Type a plain space.',
  },
];

type Fail = (offset: number, problem: string, hint?: string) => never;

/** Feeds the parser by hand, so that deep nesting is refused before anything recurses into it. */
function* tokenize(text: string, lines: LineCounter, fail: Fail): Iterable<CST.Token> {
  const parser = new Parser(lines.addNewLine);
  lines.addNewLine(0);
  for (const lexeme of new Lexer().lex(text)) {
    yield* parser.next(lexeme);
    // The stack also holds the document, and the scalar being read.
    if (parser.stack.length > MAX_DEPTH + 2) fail(parser.offset, `nesting is deeper than the limit of ${MAX_DEPTH}`);
  }
  yield* parser.end();
}

const offsetOf = (node: unknown) => (isNode(node) ? node.range?.[0] : undefined);
const nameOf = (key: unknown) => (isScalar(key) ? (key.source ?? String(key.value)) : undefined);

/** Plain values for a tree, counting each one that an alias repeats. */
function toValue(root: unknown, fail: Fail, targets: Map<Node, Node>): unknown {
  const anchors = new Map<string, Node>();
  let values = 0;

  const mapping = (node: YAMLMap, depth: number) => {
    const entries = new Map<string, unknown>();
    const merged: [string, unknown][] = [];
    for (const { key, value } of node.items) {
      const name =
        nameOf(key) ?? fail(offsetOf(key) ?? 0, 'a key must be plain text', 'Quote text that starts with { or [.');
      if (entries.has(name)) fail(offsetOf(key)!, `"${name}" is given twice`, 'Remove one of them.');
      const converted = convert(value, depth + 1);
      if (name === '<<' && isObject(converted)) merged.push(...Object.entries(converted));
      else entries.set(name, converted);
    }
    return Object.fromEntries([...merged, ...entries]);
  };

  const convert = (node: unknown, depth: number): unknown => {
    if (!isNode(node)) return null;
    const at = offsetOf(node) ?? 0;
    if (++values > MAX_VALUES) fail(at, 'the file holds more than the limit of 100,000 values, with aliases expanded');
    if (depth > MAX_DEPTH) fail(at, `nesting is deeper than the limit of ${MAX_DEPTH}, with aliases expanded`);
    if (isAlias(node)) {
      const target = targets.get(node) ?? anchors.get(node.source);
      if (!target) fail(at, `alias *${node.source} has no anchor before it`, 'Quote text that starts with *.');
      targets.set(node, target);
      if (targets.size > MAX_ALIASES) fail(at, `the file has more than the limit of ${MAX_ALIASES} aliases`);
      return convert(target, depth);
    }
    if (node.anchor) anchors.set(node.anchor, node);
    if (isSeq(node)) return node.items.map((item) => convert(item, depth + 1));
    if (isMap(node)) return mapping(node, depth);
    const { value } = node;
    if (typeof value === 'number' && !Number.isSafeInteger(value)) {
      // Documents hold no floats, so a number such as 0.5 stays the text that was typed.
      if (/[.e]/i.test(node.source!) && asDecimal(node.source) !== undefined) return node.source;
      fail(at, `${node.source} is not a whole number within 2^53, or a finite decimal`, 'Quote it if it is text.');
    }
    if (typeof value === 'string' && /\p{Cs}/u.test(value)) fail(at, 'the text holds half of a surrogate pair');
    return value;
  };
  return convert(root, 0);
}

/** Follows the pointer as far as the file goes. A member's place is its key's, unless its value is a scalar. */
function find(root: unknown, pointer: Pointer, targets: ReadonlyMap<Node, Node>, atKey: boolean): number {
  let node = root;
  let offset = offsetOf(root) ?? 0;
  for (const step of pointer) {
    if (isAlias(node)) node = targets.get(node);
    if (isMap(node)) {
      const named = (same: (name: string) => boolean) =>
        (node as YAMLMap).items.find(({ key }) => same(nameOf(key) ?? ''));
      const pair = named((name) => name === String(step)) ?? named((name) => foldName(name) === foldName(String(step)));
      if (!pair) break;
      node = pair.value;
      const atValue = !atKey && isScalar(node) && node.value !== null;
      offset = offsetOf(atValue ? node : pair.key) ?? offset;
    } else if (isSeq(node)) {
      node = node.items[Number(step)];
      offset = offsetOf(node) ?? offset;
    }
  }
  return offset;
}

export interface YamlSource<T> extends Source<T> {
  /** The place of a member's name, where `locate` would give its value's. */
  locateKey(pointer: Pointer): string;
}

export function parseYaml(file: string, text: string): YamlSource<unknown> {
  const lines = new LineCounter();
  const place = (offset: number) => {
    const { line, col } = lines.linePos(offset);
    return `${file}:${line}:${col}`;
  };
  const fail: Fail = (offset, problem, hint) => {
    throw new AditError(`${place(offset)}: ${problem}`, hint);
  };

  // The library's own check for repeated keys is quadratic.
  const composer = new Composer({ uniqueKeys: false, schema: 'core', resolveKnownTags: false });
  const documents = [...composer.compose(tokenize(text, lines, fail), true, text.length)];
  const [problem] = documents.flatMap((document) => [...document.errors, ...document.warnings]);
  for (const { pattern, problem, hint } of PASTED) {
    const at = text.search(pattern);
    if (at !== -1) fail(at, problem, hint);
  }
  if (problem)
    fail(
      problem.pos[0],
      `not valid YAML: ${problem.message}`,
      'Indent with spaces, and quote text that holds a colon.',
    );
  const [first, second] = documents.filter(
    ({ contents }) => contents && !(isScalar(contents) && contents.value === null),
  );
  if (second)
    fail(second.range[0], 'a file holds one document, and a second starts here', 'Move it to a file of its own.');

  const targets = new Map<Node, Node>();
  return {
    file,
    value: toValue(first?.contents, fail, targets),
    locate: (pointer) => place(find(first?.contents, pointer, targets, false)),
    locateKey: (pointer) => place(find(first?.contents, pointer, targets, true)),
  };
}
