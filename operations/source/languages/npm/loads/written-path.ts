// Works out as much of a path as an expression says without being run.
import { type ParsedFile, textOf } from '../../../parsing/facts.js';
import type { SyntaxNode } from '../../../types.js';

/** Stands for a part that only running the code could tell. */
export const HOLE = '\0';
/** Stands for the folder of the file itself. */
export const HERE = '\u0001';

const MAX_NESTING = 12;
const OWN_FOLDER = /^(__dirname|import\.meta\.dirname)$/;
const OWN_URL = /^(import\.meta\.url|__filename)$/;
const JOINS = /^((path|posix|path\.posix)\.)?(join|resolve)$/;
/** These give the place that they were given, in another form. */
const CONVERTS = /^(url\.)?(fileURLToPath|pathToFileURL)$|^(require|import\.meta)\.resolve$|^String$/;

export const argumentsOf = (call: SyntaxNode) =>
  (call.field('arguments')?.namedChildren() ?? []).filter((child) => !child.is('comment'));

/** Empty if it is long, as a chain of calls may be. */
export function calleeOf(call: SyntaxNode, file: ParsedFile): string {
  const callee = call.field('function') ?? call.field('constructor');
  const text = callee ? textOf(callee, file) : '';
  return text.length > 80 ? '' : text.replace(/[\s?]/g, '');
}

export const isOwnUrl = (node: SyntaxNode | undefined, file: ParsedFile) =>
  node !== undefined && OWN_URL.test(textOf(node, file));

/** Undefined if a URL has a scheme or starts at the site's root, and so says nothing of the files. */
const besideFile = (url: string) => (/^([a-z][\w+.-]*:|\/)/i.test(url) ? undefined : `${HERE}/${url}`);

export function writtenPath(node: SyntaxNode | null | undefined, file: ParsedFile, depth = 0): string {
  if (!node || depth > MAX_NESTING) return HOLE;
  const inner = (part: SyntaxNode | null | undefined) => writtenPath(part, file, depth + 1);
  if (OWN_FOLDER.test(textOf(node, file))) return HERE;
  switch (node.kind()) {
    case 'string_fragment':
      return textOf(node, file);
    case 'string':
    case 'template_string':
      return node.namedChildren().map(inner).join('');
    case 'template_substitution':
    case 'parenthesized_expression':
    case 'as_expression':
      return inner(node.namedChildren().find((child) => !child.is('comment')));
    case 'binary_expression':
      return node.field('operator')?.is('+') ? inner(node.field('left')) + inner(node.field('right')) : HOLE;
    case 'member_expression':
      return /^(href|pathname)$/.test(node.field('property')?.text() ?? '') ? inner(node.field('object')) : HOLE;
    case 'new_expression': {
      const [url, base] = argumentsOf(node);
      return (calleeOf(node, file) === 'URL' && isOwnUrl(base, file) && besideFile(inner(url))) || HOLE;
    }
    case 'call_expression': {
      const callee = calleeOf(node, file);
      if (CONVERTS.test(callee)) return inner(argumentsOf(node)[0]);
      const joined = JOINS.test(callee) ? argumentsOf(node).map(inner).join('/') : '';
      return joined.startsWith(HERE) ? joined : HOLE;
    }
    default:
      return HOLE;
  }
}
