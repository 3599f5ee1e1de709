import type { GitProvider } from '../../git-provider.js';
import type { GitSource } from '../../types.js';
import { readObjects } from '../blobs/batch.js';
import { readBlobEnds } from '../blobs/blob-ends.js';
import { readTexts } from '../blobs/texts.js';
import { withObjects } from '../object-reader.js';
import type { Repository } from '../repository.js';
import {
  applyAttributes,
  canBeArguments,
  findBlobs,
  findLostBlobs,
  listTree,
  readAttributes,
  readFilesAt,
} from '../tree.js';
import { StableFiles } from '../work-tree/stable-files.js';

type FileQueries = Pick<
  GitProvider,
  | 'tree'
  | 'entries'
  | 'blobEnds'
  | 'blobs'
  | 'texts'
  | 'blobIds'
  | 'lacksBlobs'
  | 'filesAt'
  | 'attributes'
  | 'attributesBy'
>;

/** The files of a commit, with their content and attributes. */
export function fileQueries(repository: Repository): FileQueries {
  const list = (source: GitSource, under: readonly string[]) =>
    repository.reading(source, (read) => listTree(read, source.commit, under, repository.signal));
  const wholeTree = (source: GitSource) => repository.shared(`tree ${source.commit}`, () => list(source, []));

  return {
    async tree(source, path) {
      return path ? list(source, [path]) : [...(await wholeTree(source))];
    },

    async entries(source, paths) {
      if (paths.length === 0) return [];
      const wanted = new Set(paths);
      return (await (canBeArguments(paths) ? list(source, paths) : wholeTree(source))).filter(({ path }) =>
        wanted.has(path),
      );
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

    lacksBlobs(source, files) {
      return repository.reading(source, (read) => findLostBlobs(read, files, repository.signal));
    },

    filesAt(source, files, most) {
      return repository.reading(source, (read) => readFilesAt(read, files, most, repository.signal));
    },

    attributes(source, paths, names, marked) {
      return repository.readingApart(source, (read) =>
        readAttributes(read, source.commit, paths, names, marked, repository.signal),
      );
    },

    attributesBy(rules, paths, names) {
      const none = { object_format: 'sha1', shallow_boundary: [] } as const;
      return withObjects(undefined, none, (read) => applyAttributes(read, rules, paths, names, repository.signal));
    },
  };
}
