import { anyKind, clipped, type Extractor, type Fact } from '../../parsing/facts.js';
import type { SyntaxNode } from '../../types.js';
import { ASSOCIATIONS, constantNamedBy } from './associations.js';
import { foldersIn, LOAD_PATH, LOADING_METHODS, loadingIn } from './loading.js';
import { ROUTES, routesIn } from './routes.js';
import { Values } from './values.js';

const CONSTANT = /^(::)?[A-Z]\w*(::[A-Z]\w*)*$/;
const NAMES_CONSTANT = new RegExp(`^(autoload|${ASSOCIATIONS})$`);

const IS_ROUTE = new RegExp(`^(${ROUTES})$`);

const withName = (field: string, names: string) => ({ field, kind: 'identifier', regex: `^(${names})$` });

/** A class or a module that is open, up to the offset `end`. */
interface Scope {
  readonly name: string;
  /** The number of segments in its name and in that of each scope around it: `class A::B` does not open `A`. */
  readonly depths: string;
  readonly isInClass: boolean;
  readonly end: number;
}

const inFull = (scope: Scope, written: string) =>
  clipped(written.startsWith('::') || scope.name === '' ? written.replace(/^::/, '') : `${scope.name}::${written}`);

/** Its form is `module` or `open` if it may only add to what is defined elsewhere. */
function declarationOf(node: SyntaxNode, kind: string, form: string, full: string): Fact {
  const cut = full.lastIndexOf('::');
  return { node, kind, form, name: full.slice(cut === -1 ? 0 : cut + 2), scope: full.slice(0, Math.max(0, cut)) };
}

function* inAssignment(left: SyntaxNode, right: SyntaxNode | null, values: Values): Iterable<Fact> {
  const target = values.written(left);
  if (left.is('identifier') || left.is('constant')) values.assign(target, right);
  if (LOAD_PATH.test(target)) yield* foldersIn(right, 'load_path', values);
  if (/^\w+\.require_paths?$/.test(target)) yield* foldersIn(right, 'require_path', values);
  const name = /^\w+\.name$/.test(target) && values.of(right);
  if (name) yield { node: right!, kind: 'gem_name', name };
}

export const extractor: Extractor = {
  wanted: [
    anyKind('class', 'module', 'constant', 'scope_resolution', 'assignment', 'operator_assignment'),
    { kind: 'call', has: withName('method', `${LOADING_METHODS}|${ASSOCIATIONS}|${ROUTES}|each`) },
    { ...anyKind('method', 'singleton_method'), has: withName('name', 'load|gem') },
    { kind: 'binary', has: { field: 'operator', regex: '^<<$' } },
  ],
  *facts(file) {
    const values = new Values(file);
    const methods = file.found.filter((node) => node.is('method') || node.is('singleton_method'));
    const ownMethods = new Set(methods.map((node) => values.written(node.field('name'))));
    const open: Scope[] = [{ name: '', depths: '', isInClass: false, end: Infinity }];
    const seen = new Set<string>();
    const routes: SyntaxNode[] = [];
    /** Where the last constant that was read ends. Its parts are found after it, and are no constants of their own. */
    let readUpTo = 0;

    function* use(found: Pick<Fact, 'node' | 'name'> | undefined, { name: scope, depths }: Scope): Iterable<Fact> {
      if (!found || !CONSTANT.test(found.name) || seen.has(`${scope} ${found.name}`)) return;
      seen.add(`${scope} ${found.name}`);
      yield { ...found, kind: 'path', form: 'constant', scope, detail: depths };
    }

    for (const node of file.found) {
      const [kind, { start, end }] = [node.kind(), node.range()];
      while (open.at(-1)!.end <= start.index) open.pop();
      const scope = open.at(-1)!;
      if (kind === 'class' || kind === 'module') {
        const title = node.field('name');
        if (!title) continue;
        const [name, superclass] = [inFull(scope, values.written(title)), node.field('superclass')];
        const form = kind === 'module' ? kind : superclass ? 'plain' : 'open';
        yield declarationOf(title, kind === 'class' && !scope.isInClass ? 'class' : 'symbol', form, name);
        // The superclass is looked for outside the class.
        const parent = superclass?.namedChildren()[0];
        const isNamed = parent && CONSTANT.test(values.written(parent));
        if (isNamed) yield* use({ node: parent, name: values.written(parent) }, scope);
        readUpTo = (isNamed ? parent : title).range().end.index;
        const depths = clipped(`${name.split('::').length} ${scope.depths}`.trim());
        open.push({ name, depths, isInClass: scope.isInClass || kind === 'class', end: end.index });
      } else if (kind === 'constant' || kind === 'scope_resolution') {
        const name = values.written(node);
        if (start.index < readUpTo || !CONSTANT.test(name)) continue;
        readUpTo = end.index;
        const isMethod =
          file.text[end.index] === '(' ||
          /(::|[^.]\.)$/.test(file.text.slice(Math.max(0, start.index - 2), start.index));
        if (!isMethod) yield* use({ node, name }, scope);
      } else if (kind === 'call') {
        const method = values.written(node.field('method'));
        if (NAMES_CONSTANT.test(method)) yield* use(constantNamedBy(node, method, values), scope);
        if (IS_ROUTE.test(method)) routes.push(node);
        else if (method === 'each') values.enterLoop(node);
        else yield* loadingIn(node, ownMethods, values);
      } else if (kind === 'binary') {
        if (LOAD_PATH.test(values.written(node.field('left'))))
          yield* foldersIn(node.field('right'), 'load_path', values);
      } else if (kind.endsWith('assignment')) {
        const left = node.field('left');
        if (!left) continue;
        yield* inAssignment(left, node.field('right'), values);
        if (!CONSTANT.test(values.written(left))) continue;
        yield declarationOf(left, 'symbol', 'plain', inFull(scope, values.written(left)));
        readUpTo = left.range().end.index;
      }
    }
    yield* routesIn(routes, values);
  },
};
