// The names that SvelteKit, Nuxt and Vue CLI define for an app. Their own tsconfig is generated, so it is not in the tree.
import { foldersAbove, joinPath } from '../../../../src/sdk/index.js';
import type { Project } from '../../resolving/project.js';

export interface Framework {
  readonly name: string;
  /** Each prefix of a specifier, with the path that it stands for. Undefined if only running the config could tell. */
  readonly aliases: ReadonlyMap<string, string | undefined>;
  /** The specifiers of modules that it makes. */
  readonly generates?: RegExp;
  /** Whether its files use each other without an import. */
  readonly hasAutoImports?: boolean;
}

const CONFIG = /(^|\/)(svelte|vite|nuxt)\.config\.[cm]?[jt]s$/;
const COMMENT = /("[^"\n]*"|'[^'\n]*')|\/\/[^\n]*|\/\*.*?(?:\*\/|$)/gs;
const PROPERTY = /(?:^|,)\s*['"]?([^\s'",:]+)['"]?\s*:\s*(?:['"]([^'"\n]*)['"]\s*(?=,|$))?/g;

/** The properties of the first `KEY: { … }`. A value that is no plain string is undefined. */
function propertiesOf(config: string, key: string): Map<string, string | undefined> {
  const inside = new RegExp(`\\b${key}\\s*:\\s*\\{([^{}]*)`).exec(config)?.[1] ?? '';
  return new Map(Array.from(inside.matchAll(PROPERTY), ([, name, value]) => [name!, value]));
}

const placed = (folder: string, aliases: Iterable<readonly [string, string | undefined]>) =>
  new Map(
    Array.from(aliases, ([name, path]) => [
      name.replace(/\/\*$/, ''),
      path === undefined ? undefined : joinPath(folder, path.replace(/\/\*$/, '')),
    ]),
  );

function svelteKit(folder: string, config: string): Framework {
  const files = new Map([['src', 'src'], ...propertiesOf(config, 'files')]);
  const lib = files.has('lib') ? files.get('lib') : files.get('src') && `${files.get('src')}/lib`;
  return {
    name: 'SvelteKit',
    aliases: placed(folder, [['$lib', lib], ...propertiesOf(config, 'alias')]),
    generates: /^\$(app|env)\/|^\$service-worker$|(^|\/)\$types(\.js|\.d\.ts)?$/,
  };
}

function nuxt(folder: string, config: string, hasAppFolder: boolean): Framework {
  const stated = /\bsrcDir\s*:\s*(?:['"]([^'"\n]*)['"])?/.exec(config);
  const source = stated ? stated[1] : hasAppFolder ? 'app' : '.';
  const aliases = { '~': source, '@': source, '~~': '.', '@@': '.', '#shared': 'shared', '#server': 'server' };
  return {
    name: 'Nuxt',
    aliases: placed(folder, Object.entries(aliases)),
    generates: /^#(app|build|components|imports)(\/|$)/,
    hasAutoImports: true,
  };
}

/** Gives the framework of the app that holds a file. `dependsOn` says whether a file's packages declare a dependency. */
export async function readFrameworks(
  project: Project,
  packageFolders: Iterable<string>,
  dependsOn: (file: string, name: string) => boolean,
): Promise<(file: string) => Framework | undefined> {
  const apps = new Map<string, Framework>();
  for (const folder of packageFolders) {
    const manifest = joinPath(folder, 'package.json')!;
    if (dependsOn(manifest, '@sveltejs/kit')) apps.set(folder, svelteKit(folder, ''));
    else if (dependsOn(manifest, '@vue/cli-service'))
      apps.set(folder, { name: 'Vue CLI', aliases: placed(folder, [['@', 'src']]) });
  }
  const isKit = (path: string) => dependsOn(path, '@sveltejs/kit');
  const paths = project.matching(CONFIG).filter((path) => CONFIG.exec(path)![2] === 'nuxt' || isKit(path));
  const readable = paths.filter((path) => project.files.get(path)!.kind !== 'symlink');
  for (const [path, config] of await project.manifests(readable, (text) => text.replace(COMMENT, '$1'))) {
    const [folder = '.'] = foldersAbove(path);
    const tool = CONFIG.exec(path)![2];
    if (tool === 'nuxt') {
      const signs = ['app.vue', 'pages', 'layouts', 'components'].map((name) => joinPath(folder, `app/${name}`)!);
      apps.set(
        folder,
        nuxt(
          folder,
          config,
          signs.some((it) => project.files.has(it) || project.folders.has(it)),
        ),
      );
    } else if (tool === 'svelte') apps.set(folder, svelteKit(folder, config));
    // Options that are given to the plugin take the place of svelte.config.js.
    else if (config.includes('sveltekit({'))
      apps.set(folder, svelteKit(folder, config.slice(config.indexOf('sveltekit({'))));
  }
  return (file) =>
    apps.size === 0
      ? undefined
      : foldersAbove(file)
          .map((folder) => apps.get(folder))
          .find(Boolean);
}

/** The path that a framework's alias makes of a specifier. The longest alias that fits decides. */
export function aliasedBy({ aliases }: Framework, specifier: string): string | undefined {
  const [alias] = [...aliases.keys()]
    .filter((name) => `${specifier}/`.startsWith(`${name}/`))
    .sort((a, b) => b.length - a.length);
  const path = alias === undefined ? undefined : aliases.get(alias);
  return path && joinPath(path, specifier.slice(alias!.length));
}
