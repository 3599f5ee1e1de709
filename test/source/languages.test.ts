import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folder, start, writeFiles } from '../support/rig.js';
import { copyOfSources } from '../support/sources.js';

const CSS = {
  'language.ts': `export default {
    name: 'css', extensions: ['css'], grammar: { builtIn: 'Css' },
    ecosystem: {
      name: 'styles', manifests: /^styles\\.root$/, separator: '/',
      loadResolver: async () => (await import('./resolve.js')).makeResolver,
    },
    loadExtractor: async () => (await import('./extract.js')).extractor,
  };`,
  'extract.ts': `import { childOf } from '../../parsing/facts.js';
    export const extractor = {
      wanted: [{ kind: 'import_statement' }],
      facts: ({ found }) =>
        found.map((it) => childOf(it, 'string_value')).map((node) => ({ node, kind: 'import', name: node.text().slice(1, -1) })),
    };`,
  'resolve.ts': `import { oneOf, unresolved } from '../../resolving/resolver.js';
    export async function makeResolver(project) {
      const root = (await project.manifests(['styles.root'], (text) => text.trim())).get('styles.root');
      return {
        packages: [],
        resolve: ({ name }) => oneOf([project.firstExisting([root + '/' + name])]) ?? unresolved('no such file'),
      };
    }`,
};

test('a new language needs only its own folder', async () => {
  const sources = copyOfSources();
  writeFiles(join(sources, 'operations/source/languages/css'), CSS);
  const built = await start(process.execPath, ['scripts/build.mjs', '--command-only'], { cwd: sources });
  expect(built).toMatchObject({ status: 0 });

  const repo = writeFiles(folder(), {
    'styles.root': 'theme\n',
    'site.css': '@import "colors.css";\n@import "gone.css";\n',
    'theme/colors.css': 'a { color: red }\n',
  });
  async function outputsOf(...args) {
    const command = [join(sources, 'dist/cli.cjs'), ...args, '--repo', repo, '--format', 'json'];
    return JSON.parse((await start(process.execPath, command)).stdout).outputs;
  }
  expect(await outputsOf('imports')).toMatchObject({
    languages: [{ language: 'css', files: 2, parsed: 2 }],
    imports: [
      { path: 'site.css', line: 1, ecosystem: 'styles', resolution: 'resolved', target: 'theme/colors.css' },
      { path: 'site.css', line: 2, resolution: 'unresolved' },
    ],
  });
  expect((await outputsOf('patterns', '{ kind: declaration }', '--rule', '--language', 'css')).hits).toMatchObject([
    { hit: 'theme/colors.css:1' },
  ]);
});
