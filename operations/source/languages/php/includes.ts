import { importOf, joined, MOST_STEPS, THIS_FILE, THIS_FOLDER } from '../../parsing/built-paths.js';
import { clipped, type Fact, type ParsedFile, textOf } from '../../parsing/facts.js';
import type { SyntaxNode } from '../../types.js';

export const INCLUDES = ['require', 'require_once', 'include', 'include_once'].map((kind) => `${kind}_expression`);

const CONSTANTS = new Map([
  ['__FILE__', THIS_FILE],
  ['__DIR__', THIS_FOLDER],
  ['DIRECTORY_SEPARATOR', '/'],
]);

const partsOf = (node: SyntaxNode | null) => node?.namedChildren().filter((child) => !child.is('comment')) ?? [];

/** The text that an expression gives, if it is made only of literals and the file's own location. */
export function textValueOf(expression: SyntaxNode | undefined, file: ParsedFile): string | undefined {
  let steps = 0;
  function evaluate(node: SyntaxNode | null | undefined): string | undefined {
    if (!node || ++steps > MOST_STEPS) return undefined;
    switch (node.kind()) {
      case 'string_content':
        return node.text();
      case 'name':
      case 'qualified_name':
        return CONSTANTS.get(node.text().replace(/^\\/, '').toUpperCase());
      case 'string':
      case 'encapsed_string':
        return joined(partsOf(node).map(evaluate));
      case 'argument':
      case 'parenthesized_expression':
        return evaluate(partsOf(node).at(-1));
      case 'binary_expression': {
        const [left, operator] = [node.field('left'), node.field('operator')?.text().toLowerCase()];
        return operator === '.' ? joined([evaluate(left), evaluate(node.field('right'))]) : undefined;
      }
      case 'function_call_expression': {
        const called = clipped(textOf(node.field('function') ?? node, file))
          .replace(/^\\/, '')
          .toLowerCase();
        const [first, second] = partsOf(node.field('arguments'));
        const levels = second ? textOf(second, file) : '1';
        if (called === 'realpath') return evaluate(first);
        return called === 'dirname' && /^\d$/.test(levels)
          ? joined([evaluate(first), '/..'.repeat(+levels)])
          : undefined;
      }
      default:
        return undefined;
    }
  }
  return evaluate(expression);
}

export function includeIn(expression: SyntaxNode, file: ParsedFile): Fact {
  const node = partsOf(expression)[0] ?? expression;
  const known = importOf(textValueOf(node, file), 'include');
  return { node, kind: 'import', ...(known ?? { name: clipped(textOf(node, file)), form: 'computed' }) };
}
