import { joined, MOST_STEPS, THIS_FILE, THIS_FOLDER } from '../../parsing/built-paths.js';
import { clipped, MAX_NAME, type ParsedFile, textOf } from '../../parsing/facts.js';
import type { SyntaxNode } from '../../types.js';

export const partsOf = (node: SyntaxNode | null | undefined) =>
  node?.namedChildren().filter((child) => !child.is('comment')) ?? [];
export const argumentsOf = (call: SyntaxNode) => partsOf(call.field('arguments'));

/** A relative path starts at the working folder, unless `base` is given. */
const expanded = (path: string | undefined, base: string | undefined) =>
  path?.startsWith(THIS_FILE) || path?.startsWith('/') ? path : joined([base, path], '/');

/** Works out the texts and paths that a file builds from literals and its own location. */
export class Values {
  readonly #file: ParsedFile;
  /** Null for a name that is assigned twice. */
  readonly #assigned = new Map<string, SyntaxNode | null>();
  #loop: { variable: string; pattern: string; end: number } | undefined;
  #steps = 0;

  constructor(file: ParsedFile) {
    this.#file = file;
  }

  /** Enough of a node's text to compare it with a name. */
  written(node: SyntaxNode | null | undefined): string {
    return node ? clipped(textOf(node, this.#file)) : '';
  }

  assign(name: string, value: SyntaxNode | null): void {
    this.#assigned.set(name, this.#assigned.has(name) ? null : value);
  }

  of(node: SyntaxNode | null | undefined): string | undefined {
    this.#steps = 0;
    return this.#evaluate(node);
  }

  /** Notes a loop such as `Dir[pattern].sort.each { |file| … }`. */
  enterLoop(call: SyntaxNode): void {
    const receiver = call.field('receiver');
    const list =
      receiver?.is('call') && /^sort!?$/.test(this.written(receiver.field('method')))
        ? receiver.field('receiver')
        : receiver;
    const start = /^(?:::)?(Dir\[|Dir\.glob\b|Rails\.root\.glob\b)/.exec(this.written(list))?.[1];
    if (!list || !start) return;
    const [first, ...more] = list.is('call') ? argumentsOf(list) : partsOf(list).slice(1);
    const pattern = more.length === 0 && this.of(first);
    const variable = this.written(partsOf(call.field('block')?.field('parameters'))[0]);
    if (pattern) this.#loop = { variable, pattern, end: call.range().end.index };
  }

  /** If a node is the variable of such a loop: the pattern of the files that it stands for. */
  patternOf(node: SyntaxNode): string | undefined {
    const loop = this.#loop;
    return loop?.variable === this.written(node) && node.range().end.index <= loop.end ? loop.pattern : undefined;
  }

  /** The value of a call's keyword argument. */
  option(call: SyntaxNode, key: string): SyntaxNode | null | undefined {
    const isIt = (pair: SyntaxNode) => pair.is('pair') && this.written(pair.field('key')).replace(/^:/, '') === key;
    return argumentsOf(call).find(isIt)?.field('value');
  }

  readonly #evaluate = (node: SyntaxNode | null | undefined): string | undefined => {
    if (!node || ++this.#steps > MOST_STEPS || this.written(node).length > MAX_NAME) return undefined;
    switch (node.kind()) {
      case 'string_content':
      case 'simple_symbol':
        return this.written(node).slice(node.is('simple_symbol') ? 1 : 0);
      case 'string':
      case 'bare_string':
      case 'chained_string':
        return joined(partsOf(node).map(this.#evaluate));
      case 'interpolation':
      case 'parenthesized_statements':
        return this.#evaluate(partsOf(node).at(-1));
      case 'binary':
        return this.written(node.field('operator')) === '+' ? this.#sum(node) : undefined;
      case 'call':
        return this.#call(node);
      default:
        return this.#name(this.written(node));
    }
  };

  /** A Pathname adds a slash between the two, and a string does not. */
  #sum(node: SyntaxNode): string | undefined {
    const [left, right] = [this.#evaluate(node.field('left')), this.#evaluate(node.field('right'))];
    return joined([left, right], /^(Pathname|Rails\.root)/.test(this.written(node)) ? '/' : '');
  }

  /** Scopes are not told apart, so a variable is followed only to what no parameter of that name is likely to be. */
  #name(name: string): string | undefined {
    if (name === '__FILE__') return THIS_FILE;
    if (name === '__dir__') return THIS_FOLDER;
    const value = this.#evaluate(this.#assigned.get(name));
    return /^[A-Z]/.test(name) || value?.startsWith(THIS_FILE) ? value : undefined;
  }

  #call(call: SyntaxNode): string | undefined {
    const [receiver, method] = [call.field('receiver'), this.written(call.field('method'))];
    const owner = this.written(receiver).replace(/^::/, '');
    if (/^(Rails\.root|Dir\.pwd)$/.test(`${owner}.${method}`)) return '.';
    // `File.join(a, b)` and `a.join(b)` are read alike.
    const operands = /^(File|Pathname|)$/.test(owner) ? argumentsOf(call) : [receiver, ...argumentsOf(call)];
    if (owner === '') return method === 'Pathname' ? this.#evaluate(operands[0]) : undefined;
    const values = operands.map(this.#evaluate);
    if (method === 'join') return joined(values, '/');
    if (/^(expand_path|absolute_path|realpath)$/.test(method))
      return expanded(values[0], values.length > 1 ? values[1] : '.');
    if (values.length !== 1) return undefined;
    if (method === 'dirname' || method === 'parent') return joined([values[0], '/..']);
    return /^(new|to_s|to_path|freeze|cleanpath)$/.test(method) ? values[0] : undefined;
  }
}
