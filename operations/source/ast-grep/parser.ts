import { createRequire } from 'node:module';
import type * as AstGrep from '@ast-grep/napi';
import { Refusal } from '../../../src/sdk/index.js';
import { LANGUAGES, languageNamed } from '../languages/registry.js';
import type { SyntaxNode, SyntaxProvider } from '../types.js';
import { type ShippedGrammar, shippedGrammars, withLibraries } from './grammars.js';

const load = (name: string) => createRequire(import.meta.url)(name);

interface Installed {
  readonly parser: string;
  /** Those that are not within ast-grep, by language. */
  readonly grammars: ReadonlyMap<string, ShippedGrammar>;
}

let installed: Installed | undefined;
let parser: typeof AstGrep | undefined;
let isRegistered = false;

function orRefuse<T>(work: () => T): T {
  try {
    return work();
  } catch {
    throw new Refusal(
      'TOOL_MISSING',
      'The native library of ast-grep could not be loaded. Install adit again, with optional dependencies.',
    );
  }
}

function findInstalled(): Installed {
  const shipped = shippedGrammars();
  const grammars = LANGUAGES.flatMap(({ name, grammar }) => {
    const found = 'package' in grammar && shipped[grammar.package];
    return found ? [[name, { ...found, ...grammar }] as const] : [];
  });
  return { parser: orRefuse(() => load('@ast-grep/napi/package.json').version), grammars: new Map(grammars) };
}

const tools = () => (installed ??= findInstalled());

/** Names every grammar, so that a platform without them shares no cached answer with one that has them. */
export function syntaxVersion(): string {
  return [tools().parser, ...Array.from(tools().grammars.values(), ({ version }) => version)].join(' ');
}

function builtInGrammarOf(language: string): string | undefined {
  const grammar = languageNamed(language)?.grammar;
  return grammar && 'builtIn' in grammar ? grammar.builtIn : undefined;
}

/** ast-grep takes one registration for the life of the process, so all go in at once. */
function registerGrammars(astGrep: typeof AstGrep): void {
  const grammars = [...tools().grammars];
  try {
    withLibraries([...tools().grammars.values()], (libraries) => {
      const all = grammars.map(([name, grammar], at) => [name, { ...grammar, libraryPath: libraries[at] }]);
      astGrep.registerDynamicLanguage(Object.fromEntries(all));
    });
  } catch (error) {
    const remedy =
      'Delete adit/grammars in your cache folder, or set XDG_CACHE_HOME to a folder whose files may be run.';
    throw new Refusal('TOOL_MISSING', `The grammars could not be loaded: ${(error as Error).message}. ${remedy}`);
  }
  isRegistered = true;
}

export const syntax: SyntaxProvider = {
  version(language) {
    const base = `ast-grep@${tools().parser}`;
    const shipped = tools().grammars.get(language);
    return builtInGrammarOf(language) ? base : shipped && `${base} ${shipped.version}`;
  },
  parse(language, text) {
    parser ??= orRefuse(() => load('@ast-grep/napi') as typeof AstGrep);
    const builtIn = builtInGrammarOf(language);
    if (!builtIn && !isRegistered) registerGrammars(parser);
    return parser.parse(builtIn ?? language, text).root() as SyntaxNode;
  },
};
