import { digestJson, grouped, omission, overLimit, type Run } from '../../../src/sdk/index.js';
import { listCorpus, listRevision } from '../list.js';
import type contract from './contract.js';

export const run: Run<typeof contract> = async ({ parameters, providers: { git, source }, limits }) => {
  const tree = parameters.rev === undefined ? await source.workTree() : undefined;
  if (!tree) {
    const basis = await git.resolve(parameters.rev ?? 'HEAD');
    const reply = await listRevision(git, basis, parameters, limits);
    return { ...reply, source: { id: `git:${basis.object_format}`, revision: basis.commit } };
  }
  const { max_file_bytes } = parameters;
  let bytes = 0;
  const { files, consumption } = await listCorpus(tree.paths, parameters, limits, async (path, withContent) => {
    const file = await tree.pin(path, withContent ? max_file_bytes : undefined);
    bytes += file?.bytes ?? 0;
    if (bytes <= limits.max_bytes) return file;
    throw overLimit('max_bytes', `The files hold more than ${grouped(limits.max_bytes)} bytes. Name fewer.`);
  });
  const count = tree.unreadableFolders;
  const { path, content_id } = files.columns;
  return {
    outputs: { corpus: { commit: null, object_format: tree.object_format, max_file_bytes }, files },
    omissions: count > 0 ? [omission('provider_unavailable', 'Folders that cannot be read', { count })] : [],
    consumption,
    source: {
      id: 'work-tree',
      revision: digestJson([path.dictionary, content_id.dictionary, content_id.values.join()]),
    },
  };
};
