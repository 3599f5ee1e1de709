// A repository can hold a symbolic link to anywhere, so a link in one is never trusted as the user's own would be.
import { existsSync, readlinkSync } from 'node:fs';
import { basename, dirname, isAbsolute, join, parse, resolve, sep } from 'node:path';
import { AditError } from '../kernel/core/errors.js';
import { attempt } from './attempt.js';
import { isRepositoryFile, realPath } from './paths.js';

/** Past this many, the system takes the links for a loop, and refuses the path itself. */
const MOST_LINKS = 64;

/** Walks a path as the system would. Gives each link on the way, and the place where it ends, which need not exist. */
function follow(path: string): { links: string[]; end: string } {
  const links: string[] = [];
  const absolute = resolve(path);
  let end = parse(absolute).root;
  const steps = absolute.slice(end.length).split(sep);
  while (steps.length > 0 && links.length < MOST_LINKS) {
    const next = join(end, steps.shift()!);
    const target = attempt(() => readlinkSync(next));
    if (target === undefined) {
      end = next;
      continue;
    }
    // A disk may take several spellings of one name, and only its own can be compared.
    links.push(join(realPath(dirname(next)), basename(next)));
    if (isAbsolute(target)) end = parse(target).root;
    steps.unshift(...target.slice(parse(target).root.length).split(sep));
  }
  return { links, end: links.length > 0 ? realPath(end) : end };
}

function nearestFolderWith(name: string, path: string): string | undefined {
  const folder = dirname(path);
  if (existsSync(join(folder, name))) return folder;
  return folder === path ? undefined : nearestFolderWith(name, folder);
}

/** The root of the repository that a link lies in. An unpacked archive has no `.git`, but may have `.adit`. */
function repositoryOf(link: string): string | undefined {
  return nearestFolderWith('.git', link) ?? nearestFolderWith('.adit', link);
}

/** Refuses to write to a path that leads through a link in any repository, or in `root` alone. */
export function refuseLinkedWrite(path: string, root?: string): void {
  const isSupplied = (link: string) => (root === undefined ? repositoryOf(link) : isRepositoryFile(root, link));
  const link = follow(path).links.find(isSupplied);
  if (link === undefined) return;
  throw new AditError(
    `${link} is a link in a repository, and adit writes through no such link`,
    'Name the real path, or remove the link.',
  );
}

/** Refuses to read a path that a link in a repository leads out of that repository. */
export function refuseEscapingRead(path: string): void {
  const { links, end } = follow(path);
  for (const link of links) {
    const root = repositoryOf(link);
    if (root === undefined || isRepositoryFile(root, end)) continue;
    throw new AditError(
      `${link} is a link that leads out of its repository, so it is not read`,
      'Put a copy in its place, or name the real path on the command line.',
    );
  }
}
