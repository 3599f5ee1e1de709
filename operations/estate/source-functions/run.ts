import type { Run } from '../../../src/sdk/index.js';
import { CachedParses, fullName, languageOf, OUTLINES, outlineFiles } from '../../source/index.js';
import type contract from './contract.js';

export { outlineFiles };

export const run: Run<typeof contract> = async (call) => {
  const { corpus, files } = call.inputs;
  const code = files.rows().filter(({ path, kind }) => kind !== 'submodule' && languageOf(path));
  const parses = new CachedParses(OUTLINES, corpus, call);
  await parses.parse(code);
  const entities = code.flatMap((file) => {
    const { path } = file;
    parses.accountFor(file);
    const { definitions = [] } = parses.get(file) ?? {};
    // Overloads have one name, and are one entity.
    const names = new Set(definitions.filter((it) => it.kind === 'function' && it.reach !== 'local').map(fullName));
    const ecosystem = languageOf(path)!.ecosystem.name;
    return Array.from(names, (name) => ({ type: 'function', name, ecosystem, path, local: false }));
  });
  return { outputs: { entities }, omissions: parses.omissions(), consumption: { files: code.length } };
};
