import type { GitProvider } from '../../git-provider.js';
import { readObjects } from '../blobs/batch.js';
import { readBlobEnds } from '../blobs/blob-ends.js';
import { readTexts } from '../blobs/texts.js';
import { withObjects } from '../object-reader.js';
import type { Repository } from '../repository.js';
import { applyAttributes, findBlobs, listEntries, listTree, readAttributes, readFilesAt } from '../tree.js';
import { StableFiles } from '../work-tree/stable-files.js';

type FileQueries = Pick<
  GitProvider,
  'tree' | 'entries' | 'blobEnds' | 'blobs' | 'texts' | 'blobIds' | 'filesAt' | 'attributes' | 'attributesBy'
>;

/** The files of a commit, with their content and attributes. */
export function fileQueries(repository: Repository): FileQueries {
  return {
    async tree(source, path) {
      const list = () =>
        repository.reading(source, (read) => listTree(read, source.commit, path ? [path] : [], repository.signal));
      return path ? list() : [...(await repository.shared(`tree ${source.commit}`, list))];
    },

    async entries(source, paths) {
      if (paths.length === 0) return [];
      return repository.reading(source, (read) => listEntries(read, source.commit, paths, repository.signal));
    },

    async blobEnds(source, wanted, onBlob) {
      if (wanted.length > 0)
        await repository.reading(source, (read) => readBlobEnds(read, wanted, repository.signal, onBlob));
    },

    async blobs(source, ids) {
      const texts: (string | undefined)[] = [];
      if (ids.length === 0) return texts;
      await repository.reading(source, (read) =>
        readObjects(read, ids, repository.signal, (_, bytes) => texts.push(bytes?.toString())),
      );
      return texts;
    },

    async texts(source, versions, onText) {
      if (versions.length === 0) return;
      const needsWorkTree = versions.some(({ workTreePath }) => workTreePath !== undefined);
      const files = needsWorkTree ? new StableFiles((await repository.checkout()).root) : undefined;
      const options = { format: source.object_format, files, signal: repository.signal };
      await repository.reading(source, (read) => readTexts(read, options, versions, onText));
    },

    async blobIds(source, files) {
      return files.length === 0 ? [] : repository.reading(source, (read) => findBlobs(read, files, repository.signal));
    },

    filesAt(source, files, most) {
      return repository.reading(source, (read) => readFilesAt(read, files, most, repository.signal));
    },

    attributes(source, paths, names, marked) {
      return repository.reading(source, (read) =>
        readAttributes(read, source.commit, paths, names, marked, repository.signal),
      );
    },

    attributesBy(rules, paths, names) {
      const none = { object_format: 'sha1', shallow_boundary: [] } as const;
      return withObjects(undefined, none, (read) => applyAttributes(read, rules, paths, names, repository.signal));
    },
  };
}
