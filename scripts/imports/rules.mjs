// What may import what. docs/architecture.md gives the reasons.
import { fs, path } from 'zx';

/** The folders of src/. Each may import those before it. */
const LAYERS = ['kernel', 'platform', 'store', 'sdk', 'execute', 'present', 'evidence', 'catalog', 'app', 'mcp', 'cli'];

/** Imports that only some folders may have. @type {[RegExp, string][]} */
const OWNED = [
  [/^(apache-arrow|nodejs-polars)(\/|$)/, 'src/kernel/frames/'],
  [/^generated\/(catalog|registry)/, 'src/catalog/'],
  [/^generated\/validators/, 'src/catalog/yaml/'],
  [/^generated\/languages/, 'operations/source/'],
];
/** All that the kernel may take from Node. None of it reaches the machine. */
const PURE_NODE = /^node:(buffer|crypto|module)$/;

/** @param {string} file */
export const subjectOf = (file) => /^operations\/([^/]+)\//.exec(file)?.[1];
/** @param {string} file */
const layerOf = (file) => LAYERS.indexOf(/^src\/([^/]+)\//.exec(file)?.[1] ?? '');

/** Whether a file lies in or under a folder that has a tool or a provider. @param {string} file @returns {boolean} */
function reachesTheMachine(file) {
  const folder = path.posix.dirname(file);
  if (!subjectOf(folder)) return false;
  return ['tool.ts', 'provider.ts'].some((name) => fs.existsSync(`${folder}/${name}`)) || reachesTheMachine(folder);
}

/** @param {string} file @param {string} target */
function objectionInSubject(file, target) {
  if (target.startsWith('node:') || target === 'src/sdk/tools.ts')
    return reachesTheMachine(file) ? undefined : 'only a tool or a provider may reach the machine';
  if (target.startsWith('src/') && target !== 'src/sdk/index.ts') return 'a subject takes src/ through the SDK';
  return target.startsWith('lib/') ? 'nothing imports the package entry' : undefined;
}

/** @param {string} file @param {string} target */
function objectionInSrc(file, target) {
  if (layerOf(file) === -1) return `the folders of src/ are ${LAYERS.join(', ')}`;
  if (/^(operations|lib)\//.test(target)) return 'src/ learns of subjects only from generated/';
  if (layerOf(target) > layerOf(file)) return `${LAYERS[layerOf(file)]} comes before ${LAYERS[layerOf(target)]}`;
  const isImpure = target.startsWith('node:') && !PURE_NODE.test(target);
  return file.startsWith('src/kernel/') && isImpure ? 'the kernel does not reach the machine' : undefined;
}

/**
 * Why a file may not import a target, if it may not. A target is a file's path from the root, or a package's name.
 * @param {string} file @param {string} target
 */
export function objection(file, target) {
  const owner = OWNED.find(([pattern]) => pattern.test(target))?.[1];
  if (owner) return file.startsWith(owner) ? undefined : `only ${owner} may import it`;
  if (file.startsWith('src/')) return objectionInSrc(file, target);
  const subject = subjectOf(target);
  if (subject && subject !== subjectOf(file) && target !== `operations/${subject}/index.ts`)
    return `others use ${subject} only through its index.ts`;
  return subjectOf(file) ? objectionInSubject(file, target) : undefined;
}
