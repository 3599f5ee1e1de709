import { createRequire } from 'node:module';
import type * as AstGrep from '@ast-grep/napi';
import { Refusal } from '../../../src/sdk/index.js';
import { LANGUAGES, languageNamed } from '../languages/registry.js';
import type { SyntaxNode, SyntaxProvider } from '../types.js';

const load = (name: string) => createRequire(import.meta.url)(name);

interface Installed {
  readonly parser: string;
  /** Those that come in packages of their own, by language. */
  readonly grammars: ReadonlyMap<string, { version: string; registration: AstGrep.DynamicLangRegistrations[string] }>;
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
  const grammars = LANGUAGES.flatMap(({ name, grammar }) => {
    if (!('package' in grammar)) return [];
    try {
      // Copying it reads the library's path, which throws if there is none for this platform.
      const registration = { ...load(grammar.package) };
      const version = `${grammar.package.replace('@ast-grep/', '')}@${load(`${grammar.package}/package.json`).version}`;
      return [[name, { version, registration }] as const];
    } catch {
      return [];
    }
  });
  return { parser: orRefuse(() => load('@ast-grep/napi/package.json').version), grammars: new Map(grammars) };
}

const tools = () => (installed ??= findInstalled());

/** Names every grammar, so that installing one misses the cache. */
export function syntaxVersion(): string {
  return [tools().parser, ...Array.from(tools().grammars.values(), ({ version }) => version)].join(' ');
}

function builtInGrammarOf(language: string): string | undefined {
  const grammar = languageNamed(language)?.grammar;
  return grammar && 'builtIn' in grammar ? grammar.builtIn : undefined;
}

export const syntax: SyntaxProvider = {
  version(language) {
    const base = `ast-grep@${tools().parser}`;
    const packaged = tools().grammars.get(language);
    return builtInGrammarOf(language) ? base : packaged && `${base} ${packaged.version}`;
  },
  parse(language, text) {
    parser ??= orRefuse(() => load('@ast-grep/napi') as typeof AstGrep);
    const builtIn = builtInGrammarOf(language);
    if (!builtIn && !isRegistered) {
      // ast-grep takes one registration for the life of the process, so all go in at once.
      const all = Array.from(tools().grammars, ([name, { registration }]) => [name, registration]);
      parser.registerDynamicLanguage(Object.fromEntries(all));
      isRegistered = true;
    }
    return parser.parse(builtIn ?? language, text).root() as SyntaxNode;
  },
};
