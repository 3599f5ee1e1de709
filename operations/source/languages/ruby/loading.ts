// The calls that load a file, or say where files are loaded from.
import { importOf, joined, THIS_FILE, THIS_FOLDER } from '../../parsing/built-paths.js';
import type { Fact } from '../../parsing/facts.js';
import type { SyntaxNode } from '../../types.js';
import { argumentsOf, partsOf, type Values } from './values.js';

export const LOADING_METHODS =
  'require|require_relative|require_dependency|load|autoload|unshift|push|prepend|append|gem|add_(runtime_|development_)?dependency|new';
export const LOAD_PATH = /^\$(LOAD_PATH|:)$|^\w+\.libs$/;

/** A fact for each folder that a value, or a list of them, names. */
export function* foldersIn(value: SyntaxNode | null, kind: string, values: Values): Iterable<Fact> {
  for (const node of value?.kind().endsWith('array') ? partsOf(value) : value ? [value] : []) {
    const folder = importOf(values.of(node), 'plain');
    if (folder) yield { node, kind, ...folder };
  }
}

function requireOf(node: SyntaxNode, method: string, values: Values): Fact {
  const files = importOf(values.patternOf(node), 'plain');
  if (files) return { node, kind: 'import', name: files.name, form: 'glob', detail: files.form };
  const value = values.of(node);
  const isRelative = method === 'require_relative' && !value?.startsWith(THIS_FILE) && !value?.startsWith('/');
  const known = importOf(isRelative ? joined([THIS_FOLDER, value], '/') : value, 'plain');
  const detail = method === 'load' ? 'load' : '';
  return { node, kind: 'import', detail, ...(known ?? { name: values.written(node), form: 'computed' }) };
}

/** Bundler requires each gem of a Gemfile, unless it is told not to. */
function* gemIn(call: SyntaxNode, node: SyntaxNode, isRequired: boolean, values: Values): Iterable<Fact> {
  const name = values.of(node);
  if (!name) return;
  const folder = values.option(call, 'path');
  if (folder) yield* foldersIn(folder, 'gem_folder', values);
  else yield { node, kind: 'gem', name };
  const feature = values.option(call, 'require');
  if (!isRequired || /^(false|nil)$/.test(values.written(feature))) return;
  yield { node, kind: 'import', name: values.of(feature) ?? name, form: 'gem' };
}

/** `ownMethods` are those that the file defines, since a `load` of its own loads no code. */
export function* loadingIn(call: SyntaxNode, ownMethods: ReadonlySet<string>, values: Values): Iterable<Fact> {
  const [receiver, method] = [values.written(call.field('receiver')), values.written(call.field('method'))];
  const [first, second] = argumentsOf(call);
  if (!first) return;
  if (LOAD_PATH.test(receiver)) for (const node of argumentsOf(call)) yield* foldersIn(node, 'load_path', values);
  else if (method.endsWith('dependency') && method.startsWith('add_')) yield* gemIn(call, first, false, values);
  else if (method === 'new') {
    const name = receiver === 'Gem::Specification' && values.of(first);
    if (name) yield { node: first, kind: 'gem_name', name };
  } else if (method === 'autoload') {
    if (second) yield requireOf(second, method, values);
  } else if (/^(::)?Kernel$/.test(receiver) || (receiver === '' && !ownMethods.has(method))) {
    if (method === 'gem') yield* gemIn(call, first, true, values);
    else if (/^(require|load)/.test(method)) yield requireOf(first, method, values);
  }
}
