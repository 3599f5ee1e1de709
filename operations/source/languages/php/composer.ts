import { folderOf, foldersAbove, joinPath } from '../../../../src/sdk/index.js';
import { asTable, asText, asTexts } from '../../resolving/manifest-values.js';
import { lastPartOf, namespaceOf, qualified } from './names.js';

/** What a composer.json says, with `autoload` and `autoload-dev` as one. Its routes start at its own folder. */
interface Composer {
  readonly name: string | undefined;
  /** In the order in which Composer tries them: PSR-4 first, and the longest prefix first. */
  readonly prefixes: readonly { readonly standard: string; readonly prefix: string; readonly folder: string }[];
  /** The files and folders of `classmap` and `files`, up to the first wildcard. */
  readonly listed: readonly string[];
  readonly vendorFolder: string;
}

export function parseComposer(text: string): Composer {
  const manifest = asTable(JSON.parse(text));
  const sections = [manifest.autoload, manifest['autoload-dev']].map(asTable);
  const prefixes = ['psr-4', 'psr-0'].flatMap((standard) =>
    sections
      .flatMap((section) => Object.entries(asTable(section[standard])))
      .sort(([a], [b]) => b.length - a.length)
      .flatMap(([prefix, folders]) =>
        [folders].flat().flatMap((it) => asTexts(it === '' ? '.' : it).map((folder) => ({ standard, prefix, folder }))),
      ),
  );
  const listed = sections.flatMap(({ classmap, files }) => [...asTexts(classmap), ...asTexts(files)]);
  return {
    name: asText(manifest.name),
    prefixes,
    listed: listed.map((route) => route.split('*', 1)[0]!),
    vendorFolder: asText(asTable(manifest.config)['vendor-dir']) ?? 'vendor',
  };
}

/** Where the manifest at `path` would look for a class, in order. */
export function placesOf(name: string, { prefixes }: Composer, path: string): string[] {
  return prefixes.flatMap(({ standard, prefix, folder }) => {
    if (!name.startsWith(prefix)) return [];
    const rest =
      standard === 'psr-4'
        ? name.slice(prefix.length)
        : qualified(namespaceOf(name), lastPartOf(name).replaceAll('_', '/'));
    return joinPath(folderOf(path), `${folder}/${rest.replaceAll('\\', '/')}.php`) ?? [];
  });
}

/** Whether the manifest at `path` loads all that a file declares. */
export function lists(file: string, { listed }: Composer, path: string): boolean {
  const places = new Set<string | undefined>([file, ...foldersAbove(file)]);
  return listed.some((route) => places.has(joinPath(folderOf(path), route)));
}
