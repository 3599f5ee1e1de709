// `adit-miner/sdk`. Naming a subject's types also brings in the providers and the reasons that it registers.

export type { GitProvider } from '../operations/git/index.js';
export type { SourceProvider, SyntaxProvider } from '../operations/source/index.js';
export * from '../src/sdk/public.js';
