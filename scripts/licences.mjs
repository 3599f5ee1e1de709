// Finds the packages whose code is in dist/, and gathers their licences for dist/THIRD_PARTY_LICENSES.txt.
import { fs, path } from 'zx';

/** NAME.txt is the licence of a package that is not installed, or that has no licence file. Its makers wrote it. */
const OWN_COPIES = 'scripts/licence-texts';

/** @typedef {{ name: string, folder: string }} Package The folder need not exist. */

/** The package that a path lies in, if any. @param {string} file @returns {Package[]} */
function packageOf(file) {
  const [folder, name] = /^.*node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(file) ?? [];
  return folder && name ? [{ name, folder }] : [];
}

/** A file that is itself a bundle, as MapLibre's are, names what it holds in its source map. @param {string} file */
function bundledInside(file) {
  if (!fs.existsSync(`${file}.map`)) return [];
  /** @type {string[]} */
  const sources = fs.readJsonSync(`${file}.map`).sources ?? [];
  return sources.flatMap(packageOf).map(({ name }) => ({ name, folder: `node_modules/${name}` }));
}

/** ast-grep compiles each grammar from a package of tree-sitter's, and leaves out its licence. @param {Package} from */
function compiledInto({ name, folder }) {
  if (!name.startsWith('@ast-grep/lang-')) return [];
  const names = Object.keys(fs.readJsonSync(`${folder}/package.json`).devDependencies);
  return names
    .filter((it) => it.includes('tree-sitter') && it !== 'tree-sitter-cli')
    .map((it) => ({ name: it, folder: `node_modules/${it}` }));
}

/** Every package with code in these files, in the order of their names. @param {Iterable<string>} files */
export function packagesIn(files) {
  const foreign = [...files].filter((file) => file.includes('node_modules/'));
  const direct = foreign.flatMap(packageOf);
  const all = [...direct, ...foreign.flatMap(bundledInside), ...direct.flatMap(compiledInto)];
  const distinct = new Map(all.map((it) => [`${it.name} ${it.folder}`, it]));
  return [...distinct].sort(([a], [b]) => (a < b ? -1 : 1)).map(([, it]) => it);
}

/** Its licence, and any notice that must go with that. @param {Package} of */
export function licenceFiles({ name, folder }) {
  const ownCopy = `${OWN_COPIES}/${name}.txt`;
  if (fs.existsSync(ownCopy)) return [{ title: `${name}/LICENSE`, text: fs.readFileSync(ownCopy, 'utf8') }];
  /** @type {string[]} */
  const files = fs.existsSync(folder) ? fs.readdirSync(folder).sort() : [];
  const licences = files.filter((file) => /^(licen[cs]e|copying)/i.test(file));
  if (licences.length === 0)
    throw new Error(`${name} is bundled, and ${folder} has no licence file. Save its licence as ${ownCopy}.`);
  return [...licences, ...files.filter((file) => /^notice/i.test(file))].map((file) => ({
    title: `${name}/${file}`,
    text: fs.readFileSync(path.join(folder, file), 'utf8'),
  }));
}

/** @param {Iterable<string>} files All that went into dist/. */
export function licences(files) {
  const sections = packagesIn(files)
    .flatMap(licenceFiles)
    .map(({ title, text }) => `=== ${title}\n\n${text}`);
  return [...new Set(sections)].join('\n');
}
