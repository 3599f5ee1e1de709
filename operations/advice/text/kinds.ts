import { readable } from '../../../src/sdk/index.js';
import { pathClassifier } from '../../history/index.js';

const classify = pathClassifier({});
const UNSEARCHED_ROLES = new Set(['vendored', 'lockfile', 'changelog']);
const TRANSLATION =
  /\.(pot?|xlf|xliff|arb|strings)$|(^|\/)(locales?|i18n|l10n|translations|localization)\/.*\.(json|ya?ml|xml|properties|resx)$/i;
const BUILT = /^dist\/|\.(min\.(js|css)|map|svg)$/;
const PROSE = /\.(mdx?|markdown|rst|adoc|asciidoc|txt|rdoc|textile|pod|org|[1-9])$|(^|\/)(readme|install|todo|faq)$/i;
/** An application may have a module of such a name too. */
const POSTS = /(^|\/)(news|blog|announce(ments)?|changelog|changes|release[-_]?notes)(\/|$)/i;
const PROGRAM =
  /\.([cm]?[jt]sx?|vue|svelte|astro|pyi?|rb|php|go|rs|java|kts?|scala|cs|swift|[ch](c|h|pp|xx)?|dart|exs?)$/;
const HISTORICAL =
  /(^|\/)(_posts|versioned_docs|migrations)(\/|$)|(migrat|upgrad|deprecat|whats[-_]?new|relnotes)[^/]*\.(mdx?|rst|adoc|txt)$|\.(patch|diff)$/i;
const BUILD_SCRIPT = /(cmakelists|requirements[^/]*|requirements\/[^/]*|meson_options)\.txt$/i;

/** Whether a file's words count. Those of the others are history, or copies, or a tool's. */
export function isSearched(path: string): boolean {
  const name = readable(path);
  return !UNSEARCHED_ROLES.has(classify({ path }).role) && !TRANSLATION.test(name) && !BUILT.test(name);
}

/** Whether a file tells of earlier releases, and so names what has gone. */
export const isHistorical = (path: string) => HISTORICAL.test(path) || (POSTS.test(path) && !PROGRAM.test(path));

export const isProse = (path: string) => PROSE.test(path) && !BUILD_SCRIPT.test(path);

/** The file's name up to its last dot. A leading dot starts no extension. */
export const stemOf = (name: string) => name.replace(/(?<=[^/])\.[^./]*$/, '');
export const extensionOf = (name: string) => name.slice(stemOf(name).length);
