import { baseName, folderOf, foldersAbove, joinPath } from '../../../../../src/sdk/index.js';
import { absolute, addFolders, type Build, includeFlagsIn, MAX_VALUE, placeOf, UNKNOWN } from './build.js';

interface Command {
  readonly name: string;
  readonly written: string[];
}

const TOKEN = /#?\[(=*)\[[\s\S]*?(?:\]\1\]|$)|#.*|[()]|(?:"(?:\\[\s\S]|[^"\\])*"?|\\.|[^\s()#"\\])+/g;

export function parseCmake(text: string): Command[] {
  const commands: Command[] = [];
  let [depth, last] = [0, ''];
  for (const [token] of text.matchAll(TOKEN)) {
    if (token.startsWith('#')) continue;
    if (token === '(' && depth++ === 0) commands.push({ name: last.toLowerCase(), written: [] });
    else if (token === ')') depth = Math.max(depth - 1, 0);
    else if (depth > 0) commands.at(-1)!.written.push(token.replaceAll('"', ''));
    last = token;
  }
  return commands;
}

/** A folder's variables. Those that it does not set come from the folder above. */
type Variables = Record<string, string | undefined>;

function expand(written: string, variables: Variables): string[] {
  let room = MAX_VALUE;
  function substitute(_: string, name: string): string {
    const value = variables[name] ?? UNKNOWN;
    room -= value.length;
    return room < 0 ? UNKNOWN : value;
  }
  // Twice, for `${${PROJECT_NAME}_SOURCE_DIR}`.
  const text = written.replace(/\$\{([^${}]*)\}/g, substitute).replace(/\$\{([^${}]*)\}/g, substitute);
  return text.replace(/\$<BUILD_INTERFACE:([^<>]*)>/g, '$1').split(';');
}

function assign({ name }: Command, [first = '', ...rest]: string[], variables: Variables, folder: string): void {
  if (name === 'set')
    variables[first] = rest.slice(0, rest.includes('CACHE') ? rest.indexOf('CACHE') : undefined).join(';');
  if (name === 'list' && /^(APPEND|PREPEND)$/.test(first) && rest[0]) {
    const before = variables[rest[0]] ?? '';
    if (before.length < MAX_VALUE) variables[rest[0]] = [before, ...rest.slice(1)].join(';');
  }
  if (name === 'get_filename_component' && /^(ABSOLUTE|REALPATH|DIRECTORY|PATH)$/.test(rest[1] ?? '')) {
    const place = placeOf(/^(DIRECTORY|PATH)$/.test(rest[1]!) ? `${rest[0]}/..` : rest[0], folder);
    variables[first] = place && absolute(place);
  }
  if (name === 'project') {
    variables.PROJECT_NAME = first;
    variables.PROJECT_SOURCE_DIR = variables[`${first}_SOURCE_DIR`] = absolute(folder);
  }
}

/** `install(FILES a.h DESTINATION include/b)` gives `b/a.h`. */
function addInstalled(build: Build, words: readonly string[], folder: string): void {
  const destination = words.includes('DESTINATION') ? words[words.indexOf('DESTINATION') + 1] : 'include';
  const within = /(?:^|\/)include(?:\/|$)(.*)/.exec(destination ?? '')?.[1];
  if (within === undefined || within.includes('$')) return;
  for (const word of words) {
    const path = placeOf(word, folder);
    const name = path && joinPath(within, baseName(path));
    if (path && name) build.installed.push({ path, name });
  }
}

function readCommand(build: Build, { name }: Command, words: string[], folder: string, isModule: boolean): void {
  const add = (written: string[], reach: 'private' | 'shared' | 'public') =>
    addFolders(build, written, folder, { scope: folder, reach });
  const ownReach = isModule ? 'shared' : 'private';
  add(includeFlagsIn(words.flatMap((word) => word.split(/\s+/))), ownReach);
  if (name === 'include_directories') add(words, ownReach);
  if (name === 'configure_file' && words[1]) build.generated.push(baseName(words[1]));
  if (name === 'add_custom_command' && words[0] === 'OUTPUT') {
    const end = words.findIndex((word, at) => at > 0 && /^[A-Z_]+$/.test(word));
    for (const word of words.slice(1, end)) build.generated.push(baseName(word));
  }
  if (name === 'install' && words[0] === 'FILES') addInstalled(build, words, folder);
  if (!/^(target_include_directories|target_sources|set_property|set_(target|directory)_properties)$/.test(name))
    return;
  let keyword = '';
  for (const word of words) {
    if (/^[A-Z_]+$/.test(word)) keyword = word;
    else if (keyword === 'PUBLIC_HEADER') addInstalled(build, [word], folder);
    else if (keyword === 'INCLUDE_DIRECTORIES') add([word], ownReach);
    else if (keyword === 'INTERFACE_INCLUDE_DIRECTORIES' || keyword === 'BASE_DIRS') add([word], 'public');
    else if (keyword && name === 'target_include_directories') add([word], keyword === 'PRIVATE' ? ownReach : 'public');
  }
}

/** Reads each folder's lists after those above it, and takes every branch. A `.cmake` file serves the nearest lists. */
export function readCmake(build: Build, files: ReadonlyMap<string, Command[]>): void {
  const isLists = (path: string) => baseName(path) === 'CMakeLists.txt';
  const order = (path: string) => (isLists(path) ? foldersAbove(path).length : Number.MAX_SAFE_INTEGER);
  const variablesIn = new Map<string, Variables>();
  for (const [path, commands] of [...files].sort(([a], [b]) => order(a) - order(b))) {
    const above = foldersAbove(path).find((folder) => variablesIn.has(folder));
    const folder = isLists(path) ? folderOf(path) : (above ?? folderOf(path));
    const variables: Variables = Object.create(variablesIn.get(above!) ?? null);
    if (isLists(path)) variablesIn.set(folder, variables);
    variables.CMAKE_SOURCE_DIR ??= absolute(folder);
    variables.PROJECT_SOURCE_DIR ??= absolute(folder);
    variables.CMAKE_CURRENT_SOURCE_DIR = absolute(folder);
    variables.CMAKE_CURRENT_LIST_DIR = absolute(folderOf(path));
    variables.CMAKE_INSTALL_INCLUDEDIR = 'include';
    for (const command of commands) {
      const words = command.written.flatMap((written) => expand(written, variables)).filter(Boolean);
      assign(command, words, variables, folder);
      readCommand(build, command, words, folder, !isLists(path));
    }
  }
}
