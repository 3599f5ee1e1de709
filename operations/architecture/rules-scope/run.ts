import { pathMatcher, type Run } from '../../../src/sdk/index.js';
import { isCode, type ListedFile, languageOf } from '../../source/index.js';
import type contract from './contract.js';

export const run: Run<typeof contract> = ({ inputs: { rules, files, old_files } }) => {
  // With no rules nothing is read, so that no unreadable file is reported in place of that.
  if (rules.rules.length === 0) return { outputs: { files: [], old_files: [], code: [], old_code: [] } };
  const matchers = rules.rules.map(({ from }) => pathMatcher(from));
  const isHeld = (path: string) => matchers.some((matches) => matches(path));
  const all = files.rows();
  // An import may be resolved by what any file of its ecosystem declares.
  const ecosystems = new Set(all.flatMap(({ path }) => (isHeld(path) && languageOf(path)?.ecosystem) || []));
  function isWanted({ path }: ListedFile): boolean {
    const language = languageOf(path);
    return language ? ecosystems.has(language.ecosystem) : isCode(path) && isHeld(path);
  }
  const idOf = new Map(all.map(({ path, content_id }) => [path, content_id]));
  const old_code = old_files.rows().filter((file) => isWanted(file) && idOf.get(file.path) !== file.content_id);
  return { outputs: { files, old_files, code: all.filter(isWanted), old_code } };
};
