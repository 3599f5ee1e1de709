// Rails finds the controller of a route from its text: `get 'a', to: 'stories#show'` loads `StoriesController`.
import { clipped, type Fact } from '../../parsing/facts.js';
import type { SyntaxNode } from '../../types.js';
import { camelCased, plural } from './inflections.js';
import { argumentsOf, type Values } from './values.js';

export const ROUTES = 'root|get|post|put|patch|delete|match|resources?|namespace|scope';

const ACTION = /^([\w/]+)#\w+$/;

/** The controllers that one call names, as paths within the module that is open. */
function controllersOf(call: SyntaxNode, method: string, values: Values): Pick<Fact, 'node' | 'name'>[] {
  const stated = values.option(call, 'controller');
  if (stated) return [{ node: stated, name: values.of(stated) ?? '' }];
  return argumentsOf(call).flatMap((argument) => {
    const node = argument.is('pair') ? argument.field('value') : argument;
    const text = node?.is('string') || node?.is('simple_symbol') ? values.of(node) : undefined;
    if (!node || !text) return [];
    if (!method.startsWith('resource')) return [{ node, name: ACTION.exec(text)?.[1] ?? '' }];
    return argument.is('pair') ? [] : [{ node, name: method === 'resource' ? plural(text) : text }];
  });
}

/** A `path` fact for each controller that these calls route to. Other files have calls of the same names. */
export function* routesIn(calls: readonly SyntaxNode[], values: Values): Iterable<Fact> {
  const open = [{ prefix: '', end: Infinity }];
  const seen = new Set<string>();
  for (const call of calls) {
    const [method, { start, end }] = [values.written(call.field('method')), call.range()];
    while (open.at(-1)!.end <= start.index) open.pop();
    const module = values.of(
      values.option(call, 'module') ?? (method === 'namespace' ? argumentsOf(call)[0] : undefined),
    );
    if (module) open.push({ prefix: clipped(`${open.at(-1)!.prefix}${module}/`), end: end.index });
    for (const { node, name: written } of controllersOf(call, method, values)) {
      const path = written.startsWith('/') ? written.slice(1) : open.at(-1)!.prefix + written;
      const name = `${camelCased(path)}Controller`;
      if (written !== '' && !seen.has(name)) yield { node, kind: 'path', name, form: 'route' };
      seen.add(name);
    }
  }
}
