import { folderOf, joinPath } from '../../../src/sdk/index.js';
import { type Files, type Located, unsupported } from './files.js';

const PATH_LIKE = /^((?:[\p{L}\p{N}_.@+-]+\/)*[\p{L}\p{N}_.@+-]+\/?)(?::\d+){0,2}$/u;
const FOR_CONTRIBUTORS = /^[^/]+$|contribut|develop|maintain|internals|architecture/i;
const OF_THE_PAST =
  /(?:^|\/)(?:change-?log|changes|history|news|release[-_]?notes)(?:[-_.][\d.x]+)?\.\w+$|(?:^|\/)(?:change-?logs?|release[-_]?notes|blog|_posts)\//i;

/** A site mostly tells its readers about their own projects, which have a `src`, a `docs` and workflows too. */
function mayBeReaders(files: Files, source: string, path: string): boolean {
  if (FOR_CONTRIBUTORS.test(source)) return false;
  const [top, ...rest] = path.split('/');
  return rest.length < 2 || top === '.github' || source.startsWith(`${top}/`) || !files.isFolder(folderOf(path));
}

/** What a path in prose or in a code span names. Undefined for text that is not taken for a path at all. */
export function locateMention(files: Files, source: string, text: string, isOnSite: boolean): Located | undefined {
  const written = PATH_LIKE.exec(text)?.[1];
  if (written === undefined || !/\w/.test(written) || !/[./]/.test(written) || written.includes('...'))
    return undefined;
  const bases = [folderOf(source), '.'];
  const found = files.first(bases.map((base) => joinPath(base, written)));
  if (found || !/\/./.test(written)) return found;
  if (!/\.[a-z]\w{0,9}$|\/$/i.test(written)) return undefined;
  if (/(^|\/)[A-Z_]{2,}\/|X\.Y/.test(written)) return unsupported('it may hold a placeholder');
  // Prose is full of paths in other people's projects, so only one that starts in a folder of this one can be missing.
  const base = bases.find((it) => /^\.?\w/.test(written) && files.isFolder(joinPath(it, written.split('/')[0]!)));
  const path = base && joinPath(base, written);
  if (!path || (isOnSite && mayBeReaders(files, source, path)))
    return unsupported('it may be a path in another project');
  return OF_THE_PAST.test(source) ? unsupported('its document tells of the past') : files.absent(path);
}
