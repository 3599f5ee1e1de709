import { digestJson, grouped, type Limits, omission, overLimit } from '../../../src/sdk/index.js';
import { listCorpus, type Selection } from '../list.js';
import type { WorkTree } from '../types.js';

/** Lists a work tree's files as `listRevision` does a commit's. */
export async function pinWorkTree(tree: WorkTree, selection: Selection, limits: Limits) {
  const { max_file_bytes } = selection;
  let bytes = 0;
  const { files, consumption } = await listCorpus(tree.paths, selection, limits, async (path, withContent) => {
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
}
