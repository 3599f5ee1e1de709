import { append, baseName, folderOf, foldersAbove, joinPath } from '../../../../../src/sdk/index.js';
import { absolute, addFolders, type Build, includeFlagsIn, MAX_VALUE, placeOf, UNKNOWN, wordsOf } from './build.js';

const ASSIGNMENT = /^[ \t]*(?:(?:export|override)[ \t]+)?([\w.-]+)[ \t]*(?:[+?]|:{1,2})?=(.*)/;
/** The innermost `$(…)` or `${…}`. */
const REFERENCE = /\$[({]([^(){}]*)[)}]/g;
const MOST_ROUNDS = 8;

export const parseMakefile = (text: string) =>
  text
    .replace(/\\\r?\n/g, ' ')
    .split(/\r?\n/)
    .map((line) => line.replace(/#.*/, ''));

/** The value of a variable, or of one of the functions by which a list of folders becomes flags. */
function evaluate(inner: string, variables: ReadonlyMap<string, string[]>): string {
  const each = (words: string, template: string) =>
    words.length * template.length > MAX_VALUE
      ? UNKNOWN
      : words.replace(/\S+/g, (word) => template.replace('%', () => word));
  const [, name, rest = ''] = /^(\w+)[ \t](.*)/s.exec(inner) ?? [];
  const [first = '', second = '', third = ''] = rest.split(',').map((part) => part.trim());
  if (name === 'addprefix') return each(second, `${first}%`);
  if (name === 'patsubst' && first === '%') return each(third, second);
  if (name === 'abspath' || name === 'realpath' || name === 'strip') return first;
  if (name === 'shell' && first === 'pwd') return '$(CURDIR)';
  const [variable = '', template] = inner.split(':%=');
  const value = variables.get(variable)?.join(' ') ?? UNKNOWN;
  return template === undefined ? value : `$(patsubst %,${template},${value})`;
}

function expand(line: string, variables: ReadonlyMap<string, string[]>): string {
  let [text, room] = [line, MAX_VALUE];
  for (let round = 0; round < MOST_ROUNDS && /\$[({]/.test(text); round++)
    text = text.replace(REFERENCE, (_, inner: string) => {
      const value = room < 0 ? UNKNOWN : evaluate(inner, variables);
      room -= value.length;
      return room < 0 ? UNKNOWN : value;
    });
  return text;
}

/** Each variable gets the values of all branches. `top` is the folder of the configure script. */
function variablesOf(lines: readonly string[], folder: string, top: string): Map<string, string[]> {
  const variables = new Map<string, string[]>();
  for (const line of lines) {
    const [, name, value] = ASSIGNMENT.exec(line) ?? [];
    if (name) append(variables, name, value!.trim().replaceAll(`$(${name})`, ''));
  }
  for (const name of ['srcdir', 'abs_srcdir', 'CURDIR', 'PWD']) variables.set(name, [absolute(folder)]);
  for (const name of ['top_srcdir', 'abs_top_srcdir']) variables.set(name, [absolute(top)]);
  return variables;
}

/** As in `nobase_include_HEADERS = a/b.h`, or `pkginclude_HEADERS` with a `pkgincludedir`. */
function addInstalled(build: Build, variables: Map<string, string[]>, folder: string): void {
  variables.set('includedir', ['include']);
  for (const variable of variables.keys()) {
    const [, keepsFolders, kind] = /^(nobase_)?(?:dist_)?(\w+)_HEADERS$/.exec(variable) ?? [];
    const within = kind && /^include(?:\/|$)([^$@]*)$/.exec(expand(`$(${kind}dir)`, variables))?.[1];
    if (within === undefined) continue;
    for (const word of wordsOf(expand(`$(${variable})`, variables))) {
      const [path, name] = [placeOf(word, folder), joinPath(within, keepsFolders ? word : baseName(word))];
      if (path && name) build.installed.push({ path, name });
    }
  }
}

/** A fragment, such as `rules.mk`, is read from the nearest makefile's folder, and may serve others too. */
export function readMakefiles(build: Build, files: ReadonlyMap<string, string[]>, configured: ReadonlySet<string>) {
  const isWhole = (path: string) => /akefile(\.am|\.in)?$/.test(path);
  const homes = new Set([...files.keys()].filter(isWhole).map((path) => folderOf(path)));
  for (const [path, lines] of files) {
    const folder = foldersAbove(path).find((above) => homes.has(above)) ?? folderOf(path);
    const top = foldersAbove(path).find((above) => configured.has(above)) ?? '.';
    const variables = variablesOf(lines, folder, top);
    const where = { scope: folder, reach: isWhole(path) ? 'private' : 'shared' } as const;
    // Automake adds the makefile's own folder.
    if (path.endsWith('Makefile.am')) addFolders(build, ['.'], folder, where);
    for (const line of lines) {
      if (/-[Ii]/.test(line)) {
        const flags = (ASSIGNMENT.exec(line)?.[2] ?? line).replace(/@((?:abs_)?(?:top_)?srcdir)@/g, '$($1)');
        addFolders(build, includeFlagsIn(wordsOf(expand(flags, variables))), folder, where);
      }
      const [, targets, prerequisites] = /^([^\t:=][^:=]*):(?!:?=)(.*)/.exec(line) ?? [];
      if (targets && prerequisites) for (const target of wordsOf(targets)) build.generated.push(baseName(target));
    }
    addInstalled(build, variables, folder);
  }
}

/** The base names in `AC_CONFIG_HEADERS([config.h:config.in])`. */
export const configuredHeadersIn = (text: string) =>
  [...text.matchAll(/\bA[CM]_CONFIG_HEADERS?\(([^(),]*)/g)]
    .flatMap(([, list]) => wordsOf(list!.replace(/[[\]]/g, ' ')))
    .map((word) => baseName(word.split(':')[0]!));
