// Loaded only for a repository that has a pnpm workspace.
export { parse } from 'yaml';
