// Rails finds the class of `has_many :line_items` from the symbol, so a model may never write `LineItem`.
import type { Fact } from '../../parsing/facts.js';
import type { SyntaxNode } from '../../types.js';
import { camelCased, singular } from './inflections.js';
import { argumentsOf, type Values } from './values.js';

export const ASSOCIATIONS = 'belongs_to|has_one|has_many|has_and_belongs_to_many';

/** The constant that an association stands for, or that an `autoload` with no path loads. */
export function constantNamedBy(
  call: SyntaxNode,
  method: string,
  values: Values,
): Pick<Fact, 'node' | 'name'> | undefined {
  const [node, second] = argumentsOf(call);
  const symbol = node?.is('simple_symbol') && values.of(node);
  if (!node || !symbol) return undefined;
  if (method === 'autoload') return second ? undefined : { node, name: symbol };
  const stated = values.option(call, 'class_name');
  if (stated) return { node: stated, name: values.of(stated) ?? '' };
  if (values.option(call, 'polymorphic') || values.option(call, 'source')) return undefined;
  return { node, name: camelCased(method.endsWith('many') ? singular(symbol) : symbol) };
}
