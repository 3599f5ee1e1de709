// Writes dist/grammars/: each grammar's compiled library, compressed, for each platform. The grammars' own packages
// hold their sources too, and would add 330 MB to an install.
import { createRequire } from 'node:module';
import { promisify } from 'node:util';
import { brotliCompress, constants } from 'node:zlib';
import { fs } from 'zx';

/** The packages' names for the platforms, by Node's. */
const PLATFORMS = {
  'linux-x64': 'Linux-X64',
  'linux-arm64': 'Linux-ARM64',
  'darwin-x64': 'macOS-X64',
  'darwin-arm64': 'macOS-ARM64',
  'win32-x64': 'Windows-X64',
};
/** Compressing takes seconds, so a later build copies from here. */
const CACHE = 'node_modules/.cache/adit-grammars';

export const grammarPackages = () =>
  Object.keys(fs.readJsonSync('package.json').devDependencies).filter((name) => name.startsWith('@ast-grep/lang-'));

/** @param {string} library @param {string} file */
async function compress(library, file) {
  const params = { [constants.BROTLI_PARAM_QUALITY]: 6, [constants.BROTLI_PARAM_LGWIN]: 23 };
  const draft = `${file}.${process.pid}`;
  fs.outputFileSync(draft, await promisify(brotliCompress)(fs.readFileSync(library), { params }));
  fs.renameSync(draft, file);
}

/** @param {string} name */
async function pack(name) {
  const load = createRequire(import.meta.url);
  const { languageSymbol, expandoChar, extensions } = load(name);
  const version = `${name.replace('@ast-grep/', '')}@${load(`${name}/package.json`).version}`;
  for (const [platform, prebuild] of Object.entries(PLATFORMS)) {
    const file = `${platform}/${version}.br`;
    if (!fs.existsSync(`${CACHE}/${file}`))
      await compress(`node_modules/${name}/prebuilds/prebuild-${prebuild}/parser.so`, `${CACHE}/${file}`);
    fs.copySync(`${CACHE}/${file}`, `dist/grammars/${file}`);
  }
  return [name, { version, languageSymbol, expandoChar, extensions }];
}

export async function buildGrammars() {
  const index = Object.fromEntries(await Promise.all(grammarPackages().map(pack)));
  for (const platform of Object.keys(PLATFORMS)) fs.writeJsonSync(`dist/grammars/${platform}/index.json`, index);
}
