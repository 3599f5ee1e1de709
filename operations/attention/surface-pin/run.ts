import { digestJson, pathMatcher, type Run } from '../../../src/sdk/index.js';
import type contract from './contract.js';

/** The most that a corpus can pin of one file. */
const MAX_FILE_BYTES = 2 ** 26;

export const run: Run<typeof contract> = async ({ parameters, providers: { git, source } }) => {
  const matchers = parameters.globs.map((globs) => pathMatcher(globs));
  const tree = parameters.in_work_tree ? await source.workTree() : undefined;
  const committed = parameters.in_commit || !tree ? await git.tree(await git.resolve(parameters.rev)) : [];
  const onDisk = [];
  for (const path of tree?.paths.filter((it) => matchers.some((matches) => matches(it))) ?? []) {
    const file = await tree!.pin(path, MAX_FILE_BYTES);
    if (file) onDisk.push({ path, kind: file.kind, id: file.content_id });
  }
  const places = [committed, onDisk];
  const surfaces = matchers.map((matches, position) => {
    const owned = places.map((files) =>
      files.flatMap(({ path, kind, id }) => (matches(path) ? [[path, kind, id]] : [])),
    );
    return { position, files: new Set(owned.flat().map(([path]) => path)).size, digest: digestJson(owned) };
  });
  return { outputs: { surfaces }, source: { id: 'surfaces', revision: digestJson(surfaces) } };
};
