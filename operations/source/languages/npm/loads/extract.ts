// Finds the calls that load a module or a file: by its name, by a URL, or by a pattern.
import { type Fact, type ParsedFile, textOf } from '../../../parsing/facts.js';
import type { SyntaxNode } from '../../../types.js';
import { IMPORT_CALL, RARER_CALLS } from './calls.js';
import { argumentsOf, calleeOf, HERE, HOLE, isOwnUrl, writtenPath } from './written-path.js';

/** What a fact of each of these forms holds as its `detail`, in JSON. */
export interface Patterns {
  /** The text between the parts that are computed. */
  readonly template: { readonly parts: readonly string[]; readonly isUrl: boolean };
  readonly glob: { readonly except: readonly string[]; readonly base?: string; readonly isExhaustive: boolean };
  readonly context: { readonly isDeep: boolean; readonly expression: string };
}

export const SCRIPT = /\.[cm]?[jt]sx?$/;
const OWN_REQUIRE = /\b(\w{1,40})\s*=[^=;]{0,40}?\bcreateRequire\(\s*(?:import\.meta\.url|__filename)\s*\)/g;

const patterned = <F extends keyof Patterns>(node: SyntaxNode, name: string, form: F, detail: Patterns[F]): Fact => ({
  node,
  kind: 'import',
  name,
  form,
  detail: JSON.stringify(detail),
});

const computed = (node: SyntaxNode, file: ParsedFile): Fact => ({
  node,
  kind: 'import',
  name: textOf(node, file),
  form: 'computed',
});

function literalOf(node: SyntaxNode | undefined, file: ParsedFile): string | undefined {
  const path = writtenPath(node, file);
  return path.includes(HOLE) || path.includes(HERE) ? undefined : path;
}

/** The fact for an argument. `how` is `url`, `import` or `require`. Undefined if nothing is known of where it starts. */
function factFor(node: SyntaxNode, how: string, file: ParsedFile): Fact | undefined {
  const written = writtenPath(node, file);
  const name = written.startsWith(`${HERE}/`) ? `./${written.slice(2)}`.replace(/^\.\/+(?=\.\.?\/)/, '') : written;
  const parts = name.replace(/\?.*/s, '').split(HOLE);
  if (parts[0] === '' || name.includes(HERE)) return undefined;
  if (parts.length > 1) return patterned(node, textOf(node, file), 'template', { parts, isUrl: how === 'url' });
  return {
    node,
    kind: 'import',
    name: name.replaceAll(HOLE, '…'),
    ...(how === 'url' ? { form: 'url' } : { detail: how }),
  };
}

function optionOf(options: SyntaxNode | undefined, name: string): SyntaxNode | undefined {
  const pair = options?.namedChildren().find((it) => it.field('key')?.text() === name);
  return pair?.field('value') ?? undefined;
}

function globsIn(given: SyntaxNode, options: SyntaxNode | undefined, file: ParsedFile): Fact[] {
  const nodes = given.is('array') ? given.namedChildren().filter((it) => !it.is('comment')) : [given];
  const globs = nodes.flatMap((node) => literalOf(node, file) ?? []);
  if (globs.length < nodes.length || globs.length > 100) return [computed(given, file)];
  const detail = {
    except: globs.filter((glob) => glob.startsWith('!')).map((glob) => glob.slice(1)),
    base: literalOf(optionOf(options, 'base'), file),
    isExhaustive: optionOf(options, 'exhaustive')?.is('true') ?? false,
  };
  return globs.flatMap((glob, at) => (glob.startsWith('!') ? [] : patterned(nodes[at]!, glob, 'glob', detail)));
}

function contextIn([folder, isDeep, filter]: readonly (SyntaxNode | undefined)[], file: ParsedFile): Fact {
  const name = literalOf(folder, file);
  if (name === undefined || (filter && !filter.is('regex'))) return computed(folder!, file);
  const ignoresCase = filter?.field('flags')?.text().includes('i');
  const expression = (ignoresCase ? '(?i)' : '') + (filter?.field('pattern')?.text() ?? '');
  return patterned(folder!, name, 'context', { isDeep: !isDeep?.is('false'), expression });
}

function factsOf(call: SyntaxNode, callee: string, file: ParsedFile): (Fact | undefined)[] {
  const given = argumentsOf(call);
  const [first, second] = given;
  if (!first) return [];
  if (/^(import|require|module\.require)$/.test(callee))
    return [factFor(first, callee === 'import' ? 'import' : 'require', file) ?? computed(first, file)];
  if (callee === 'URL') return isOwnUrl(second, file) ? [factFor(first, 'url', file)] : [];
  if (callee === 'require.context') return [contextIn(given, file)];
  if (callee === 'import.meta.webpackContext')
    return [contextIn([first, optionOf(second, 'recursive'), optionOf(second, 'regExp')], file)];
  if (callee.startsWith('import.meta.glob')) return globsIn(first, second, file);
  // A second argument makes it start somewhere else.
  if (callee === 'require.resolve') return second ? [] : [factFor(first, 'require', file)];
  // For a relative path it only makes a URL, whether or not there is such a file.
  if (callee === 'import.meta.resolve')
    return second ? [] : [factFor(first, writtenPath(first, file).startsWith('.') ? 'url' : 'import', file)];
  if (/^(jest|vi)\./.test(callee)) return [factFor(first, '', file)];
  // Other things are called `Worker` and `fork` too, so only the path of a script counts. A fork's starts at the shell's folder.
  const isFork = /(^|\.)fork$/.test(callee);
  const paths = callee.endsWith('importScripts') ? given : isFork || callee.endsWith('Worker') ? [first] : [];
  return paths.map((node) => {
    const path = writtenPath(node, file);
    const isScript = path.startsWith(HERE) || (!isFork && SCRIPT.test(path));
    return isScript && !textOf(node, file).includes('new URL(') ? factFor(node, 'url', file) : undefined;
  });
}

/** `importCalls` are the matches of `IMPORT_CALL`. A URL within an argument that has a fact adds none. */
export function* loadsIn(file: ParsedFile, importCalls: readonly SyntaxNode[]): Iterable<Fact> {
  const declared = file.text.includes('createRequire') ? file.text.matchAll(OWN_REQUIRE) : [];
  const requires = new Set([...Array.from(declared, ([, name]) => name), 'createRequire(import.meta.url)']);
  let explainedUpTo = 0;
  const rules = RARER_CALLS.flatMap(([sign, rule]) => (sign.test(file.text) ? [rule] : []));
  for (const call of rules.length > 0 ? file.root.findAll({ rule: { any: [IMPORT_CALL, ...rules] } }) : importCalls) {
    const callee = calleeOf(call, file).replace(/^.*?(?=(\.resolve)?$)/, (it) => (requires.has(it) ? 'require' : it));
    if (call.range().start.index < explainedUpTo && /^URL$|\.resolve$/.test(callee)) continue;
    for (const fact of factsOf(call, callee, file)) {
      if (!fact) continue;
      if (fact.form !== 'computed') explainedUpTo = Math.max(explainedUpTo, fact.node.range().end.index);
      yield fact;
    }
  }
}
