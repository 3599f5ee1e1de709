import type { Fact } from '../../parsing/facts.js';
import { spansIn } from '../../parsing/text-spans.js';
import { isBoundary } from '../c-family/conditionals.js';
import type { Token } from '../c-family/tokens.js';

const NAMED = /^[ \t]*("[^"\n]+"|<[^>\n]+>|:?[A-Za-z_][\w.:]*)[ \t]*;/d;
/** No name of a module or a header is longer. */
const MOST_READ = 300;

/** The `module` and `import` lines of C++20, which the grammar does not know. */
export function* modulesIn(tokens: readonly Token[], text: string): Iterable<Fact> {
  const spanOf = spansIn(text);
  const code = tokens.filter(({ kind }) => kind !== 'directive');
  let [depth, scope] = [0, ''];
  for (const [at, token] of code.entries()) {
    if (token.text === '{') depth++;
    if (token.text === '}') depth--;
    if (depth > 0 || (token.text !== 'import' && token.text !== 'module')) continue;
    const isExported = code[at - 1]?.text === 'export';
    const match = (isExported || isBoundary(code[at - 1])) && NAMED.exec(text.slice(token.end, token.end + MOST_READ));
    if (!match || match[1] === ':private') continue;
    const [name, [start, end]] = [match[1]!, match.indices![1]!];
    const node = spanOf(token.end + start, token.end + end);
    if (token.text === 'module') scope = name.split(':')[0]!;
    // A plain `module a;` implements `a`, and so imports it.
    if (token.text === 'module' && (isExported || name.includes(':'))) yield { node, kind: 'package', name };
    else if (!/^["<]/.test(name)) yield { node, kind: 'import', name, form: 'module', scope };
    else yield { node, kind: 'import', name: name.slice(1, -1), form: name.startsWith('<') ? 'angle' : 'plain' };
  }
}
