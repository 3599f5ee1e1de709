import { baseName, readable } from '../../src/sdk/index.js';
import { isAttributeFile } from '../git/index.js';
import { ECOSYSTEMS, LANGUAGES, languageWithExtension } from './languages/registry.js';

/**
 * Code that can import, and so is reported as unsupported until a language claims its extension. Any other file is
 * taken for data, which imports no code.
 */
const KNOWN_CODE =
  /^(m|mm|fs|vb|dart|exs?|erl|hs|ml|lua|p[lm]|r|jl|groovy|clj[sc]?|zig|nim|pyx|coffee|elm|vue|svelte|astro|mdx)$/;

/** A Blade template ends in `.php`, but its code is in a syntax of its own. */
export const extensionOf = (path: string) => /\.(blade\.php|[^./]+)$/.exec(readable(path))?.[1]?.toLowerCase() ?? '';
export const languageOf = (path: string) =>
  languageWithExtension(extensionOf(path)) ?? LANGUAGES.find(({ fileNames }) => fileNames?.includes(baseName(path)));
export const isCode = (path: string) => languageOf(path) !== undefined || KNOWN_CODE.test(extensionOf(path));
export const isMarkdown = (path: string) => /^(md|markdown|mdown|mkd|mdx)$/.test(extensionOf(path));

const isManifest = (path: string) => ECOSYSTEMS.some(({ manifests }) => manifests?.test(path));

/** The configs of site generators that say where the pages are. */
const SITE_CONFIG =
  /(^|\/)((mkdocs|zensical|book|hugo|_config|config\/_default\/\w+)\.(ya?ml|toml)|(docusaurus\.|\.vitepress\/)config\.\w+)$/;

/** Which files have their content pinned, for each value of the `contents` parameter. */
export const CONTENTS = {
  all: () => true,
  markdown: isMarkdown,
  docs: (path: string) => isMarkdown(path) || SITE_CONFIG.test(path) || /(^|\/)\.gitignore$/.test(path),
  code: (path: string) => languageOf(path) !== undefined || isManifest(path) || isAttributeFile(path),
};
