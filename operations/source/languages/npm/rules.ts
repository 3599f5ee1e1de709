// How an import is looked up: as tsc does, as Node does, or by whatever a bundler may allow.
import { asText, asTexts, type Table } from '../../resolving/manifest-values.js';

/** Which files one pass looks for. `any` is what runs, and then what it may be compiled from. */
export type Kinds = 'types' | 'scripts' | 'types-first' | 'any';

export interface Rules {
  /** Each is a whole search, and the first to find a file ends it. */
  readonly passes: readonly Kinds[];
  readonly suffixes: readonly string[];
  readonly conditions: readonly string[];
  readonly readsExports: boolean;
  readonly readsImports: boolean;
  /** Whether a path may lack its extension, or mean a folder. */
  readonly completesPaths: boolean;
  /** Whether it goes beyond what tsc and Node allow. */
  readonly isLenient: boolean;
}

/** What decides the rules, beside the config. */
interface Importer {
  readonly path: string;
  /** Whether the nearest package.json says `"type": "module"`. */
  readonly isInModule: boolean;
  /** The fact's `detail`. */
  readonly how: string;
}

const TYPESCRIPT = /\.[cm]?tsx?$/;

/** The old `classic` is read as `node10`, and a config that says nothing as `bundler`, the default since TypeScript 6. */
function modeOf({ moduleResolution, module }: Table): 'node10' | 'node16' | 'bundler' {
  const stated = (asText(moduleResolution) ?? asText(module) ?? '').toLowerCase();
  if (/^(node|node10|classic|commonjs)$/.test(stated)) return 'node10';
  return stated.startsWith('node') ? 'node16' : 'bundler';
}

/** Whether the import is a `require` once it is compiled. */
function isRequire(options: Table, { path, isInModule, how }: Importer): boolean {
  if (how === 'require' || /\.m[jt]s$/.test(path)) return how === 'require';
  if (!TYPESCRIPT.test(path)) return how === 'type' && path.endsWith('.cjs');
  const isCommon = path.endsWith('.cts');
  if (modeOf(options) === 'node16') return how !== 'import' && (isCommon || !isInModule);
  const module = asText(options.module)?.toLowerCase();
  return module === 'preserve' ? how !== 'import' && isCommon : isCommon || module === 'commonjs';
}

/** The rules to try in turn, under these compiler options. JavaScript gets what runs, and not its declarations. */
export function rulesFor(options: Table, importer: Importer): Rules[] {
  const mode = modeOf(options);
  const isTyped = TYPESCRIPT.test(importer.path) || importer.how === 'type';
  const format = isRequire(options, importer) ? 'require' : 'import';
  const isBundled =
    /\.(vue|svelte)$/.test(importer.path) || (mode === 'bundler' && (isTyped || 'moduleResolution' in options));
  const custom = asTexts(options.customConditions);
  const suffixes = [options.moduleSuffixes].flat().filter((suffix) => typeof suffix === 'string');
  const reads = (option: unknown) => !isTyped || mode === 'node16' || (mode === 'bundler' && option !== false);
  const strict: Rules = {
    passes: !isTyped ? ['any'] : mode === 'node10' ? ['types', 'scripts'] : ['types-first'],
    suffixes: suffixes.length > 0 ? suffixes : [''],
    conditions: [format, ...(isTyped ? ['types'] : []), ...(isBundled ? [] : ['node']), ...custom],
    readsExports: reads(options.resolvePackageJsonExports),
    readsImports: reads(options.resolvePackageJsonImports),
    completesPaths: !isTyped || mode !== 'node16' || format === 'require',
    isLenient: false,
  };
  const lenient = (...conditions: string[]): Rules => ({
    passes: isTyped ? ['types-first', 'any'] : ['any'],
    suffixes: [...new Set([...suffixes, ''])],
    conditions: [...conditions, ...custom],
    readsExports: true,
    readsImports: true,
    completesPaths: true,
    isLenient: true,
  });
  // Where the proper entry is build output that is not here, another condition often names its source.
  return [
    strict,
    lenient(format, 'node', 'source', 'development', 'svelte'),
    lenient('import', 'require', 'node', 'browser', 'module', 'types'),
  ];
}

/** The endings that tsc tries for each that is written: those with types, and those without. */
const ENDINGS: readonly [written: RegExp, types: string[], scripts: string[]][] = [
  [/(\.d)?\.mts$|\.mjs$/, ['.mts', '.d.mts'], ['.mjs']],
  [/(\.d)?\.cts$|\.cjs$/, ['.cts', '.d.cts'], ['.cjs']],
  [/\.[jt]sx$/, ['.tsx', '.ts', '.d.ts'], ['.jsx', '.js']],
  [/(\.d)?\.ts$|\.js$/, ['.ts', '.tsx', '.d.ts'], ['.js', '.jsx']],
];
const [, TYPES, SCRIPTS] = ENDINGS.at(-1)!;
const ANY = [...SCRIPTS, '.mjs', '.cjs', '.json', ...TYPES, '.mts', '.cts', '.vue'];

function chosen(kinds: Kinds, types: string[], scripts: string[]): string[] {
  if (kinds === 'any') return [...scripts, ...types];
  return [...(kinds === 'scripts' ? [] : types), ...(kinds === 'types' ? [] : scripts)];
}

/** `a.ts` with the suffix `.ios` is `a.ios.ts`. */
export const suffixed = (path: string, suffixes: readonly string[]) =>
  suffixes.map((suffix) =>
    suffix ? path.replace(/(\.d\.[cm]?ts|\.[cm]?[jt]sx?|\.json)?$/, (end) => suffix + end) : path,
  );

/** The files that a path may mean, in the order in which they are tried. */
export function spellings(path: string, kinds: Kinds, mayLackExtension: boolean): string[] {
  const added = kinds === 'any' ? ANY : chosen(kinds, TYPES, SCRIPTS);
  const extended = mayLackExtension ? added.map((ending) => path + ending) : [];
  const [written, types, scripts] = ENDINGS.find(([pattern]) => pattern.test(path)) ?? [];
  if (written) {
    const stem = path.replace(written, '');
    const swapped = chosen(kinds, types!, scripts!).map((ending) => stem + ending);
    return [...(kinds === 'any' ? [path] : []), ...swapped, ...extended];
  }
  // tsc knows a stylesheet or a component only by its declarations, but the file itself is what is loaded.
  const declared = path.replace(/\.[^./]+$/, '.d$&.ts');
  return kinds === 'any' ? [path, ...extended] : declared === path ? extended : [path, declared, ...extended];
}
