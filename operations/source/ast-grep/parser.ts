import { createRequire } from 'node:module';
import type * as AstGrep from '@ast-grep/napi';
import { Refusal } from '../../../src/sdk/index.js';
import type { Grammar, SyntaxNode, SyntaxProvider } from '../types.js';

const BUILT_IN: Partial<Record<Grammar, string>> = { typescript: 'TypeScript', tsx: 'Tsx', javascript: 'JavaScript' };
const SEPARATE = ['go', 'java', 'kotlin', 'python', 'rust', 'scala'];
const load = (name: string) => createRequire(import.meta.url)(`@ast-grep/${name}`);

interface Installed {
  readonly parser: string;
  readonly grammars: ReadonlyMap<string, { version: string; registration: AstGrep.DynamicLangRegistrations[string] }>;
}

let installed: Installed | undefined;
let parser: typeof AstGrep | undefined;

function needed<T>(work: () => T): T {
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
  const grammars = SEPARATE.flatMap((name) => {
    try {
      // Copying it reads the library's path, which throws if there is none for this platform.
      const registration = { ...load(`lang-${name}`) };
      return [[name, { version: `lang-${name}@${load(`lang-${name}/package.json`).version}`, registration }] as const];
    } catch {
      return [];
    }
  });
  return { parser: needed(() => load('napi/package.json').version), grammars: new Map(grammars) };
}

const tools = () => (installed ??= findInstalled());

/** Names every grammar, so that installing one misses the cache. */
export function syntaxVersion(): string {
  return [tools().parser, ...Array.from(tools().grammars.values(), ({ version }) => version)].join(' ');
}

export const syntax: SyntaxProvider = {
  version(grammar) {
    const base = `ast-grep@${tools().parser}`;
    const separate = tools().grammars.get(grammar);
    return BUILT_IN[grammar] ? base : separate && `${base} ${separate.version}`;
  },
  parse(grammar, text) {
    if (!parser) {
      parser = needed(() => load('napi') as typeof AstGrep);
      // It takes one registration for the life of the process.
      parser.registerDynamicLanguage(
        Object.fromEntries(Array.from(tools().grammars, ([name, it]) => [name, it.registration])),
      );
    }
    return parser.parse(BUILT_IN[grammar] ?? grammar, text).root() as SyntaxNode;
  },
};
