import { own, readable } from '../../src/sdk/index.js';
import type { Grammar } from './types.js';

const GRAMMARS: Record<string, Grammar> = {
  ...{ ts: 'typescript', mts: 'typescript', cts: 'typescript', tsx: 'tsx' },
  ...{ js: 'javascript', mjs: 'javascript', cjs: 'javascript', jsx: 'javascript' },
  ...{ py: 'python', pyi: 'python', go: 'go', rs: 'rust', java: 'java', kt: 'kotlin', kts: 'kotlin' },
  ...{ scala: 'scala', sc: 'scala' },
};

export const GRAMMAR_NAMES = [...new Set(Object.values(GRAMMARS))];

const ECOSYSTEMS = {
  ...{ typescript: 'npm', tsx: 'npm', javascript: 'npm' },
  ...{ python: 'python', go: 'go', rust: 'cargo', java: 'jvm', kotlin: 'jvm', scala: 'jvm' },
} as const;

/** Code that can import, and that adit cannot parse. Any other file is taken for data, which imports no code. */
const OTHER_CODE =
  /^(c|h|cc|cpp|cxx|hpp|m|mm|cs|fs|vb|rb|php|swift|dart|exs?|erl|hs|ml|lua|p[lm]|r|jl|groovy|clj[sc]?|zig|nim|pyx|coffee|elm|vue|svelte|astro|mdx)$/;
const MANIFEST =
  /\.jsonc?$|(^|\/)(go\.(mod|work)|(Cargo|pyproject)\.toml|\.cargo\/config(\.toml)?|setup\.cfg|pnpm-workspace\.yaml)$/;

/** Names are compared within an ecosystem, never across two. */
export type Ecosystem = (typeof ECOSYSTEMS)[Grammar];

export const extensionOf = (path: string) => /\.([^./]+)$/.exec(readable(path))?.[1]?.toLowerCase() ?? '';
export const grammarOf = (path: string) => own(GRAMMARS, extensionOf(path));
export const isOtherCode = (path: string) => OTHER_CODE.test(extensionOf(path));
export const isMarkdown = (path: string) => /^(md|markdown|mdown|mkd|mdx)$/.test(extensionOf(path));

export function ecosystemOf(path: string): Ecosystem | undefined {
  const grammar = grammarOf(path);
  return grammar && ECOSYSTEMS[grammar];
}

export const CONTENTS = {
  all: () => true,
  markdown: isMarkdown,
  code: (path: string) => grammarOf(path) !== undefined || MANIFEST.test(path),
};
