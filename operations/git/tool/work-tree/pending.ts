import { pace } from '../../../../src/sdk/index.js';
import { pathFromLatin1 } from '../../../../src/sdk/tools.js';
import { type FileChange, type GitSource, MAX_TEXT_BYTES } from '../../types.js';
import type { Discovery } from '../discover.js';
import type { ObjectReader } from '../object-reader.js';
import { malformed, readFields } from '../process.js';
import { parseRaw, plainBlob, RAW } from '../raw-diff.js';
import type { Checkout } from './checkout.js';
import { filtersOff, unchangedLfsFiles } from './filters.js';
import { blobId, StableFiles } from './stable-files.js';

export interface PendingRequest {
  readonly discovery: Discovery;
  readonly checkout: Promise<Checkout>;
  readonly source: GitSource;
  readonly signal: AbortSignal;
  reading<T>(use: (read: ObjectReader) => Promise<T>): Promise<T>;
}

/** A path in the work tree that is not as the index has it. */
interface Unstaged {
  readonly path: string;
  readonly status: FileChange['status'];
  /** The index's blob. */
  readonly id: string | null;
}

const STAGED = ['diff-index', '--cached', '-z', '--ignore-submodules=none', '--ita-invisible-in-index', ...RAW];
// Unlike `diff-files`, this compares the content of a file that was only touched, and with no lock writes nothing.
const STATUS = ['status', '--porcelain=v2', '-z', '--no-renames', '--untracked-files=all', '--ignore-submodules=dirty'];
const TRACKED = /^1 .(?<state>.) \S+ \d+ (?<mode>\d+) \d+ \w+ (?<id>\w+) (?<name>.+)$/s;
const UNMERGED = /^u .(?<state>.) \S+ (?:\w+ ){7}(?<name>.+)$/s;
const UNTRACKED = /^(?<state>\?) (?<name>.+)$/s;

function parseStatus(entries: readonly string[]): Unstaged[] {
  return entries.flatMap((entry) => {
    if (entry.startsWith('#')) return [];
    const {
      state,
      mode = '',
      id = '',
      name,
    } = (TRACKED.exec(entry) ?? UNMERGED.exec(entry) ?? UNTRACKED.exec(entry))?.groups ?? {};
    if (!name) throw malformed('something other than a status');
    if (state === '.') return [];
    const status = state === 'D' ? 'D' : state === '?' || state === 'A' ? 'A' : 'M';
    return { path: pathFromLatin1(name.replace(/\/$/, '')), status, id: status === 'A' ? null : plainBlob(mode, id) };
  });
}

async function list({ discovery, checkout }: PendingRequest, args: string[], settings?: Record<string, string>) {
  const { index } = await checkout;
  return readFields(async (onOutput) => {
    const exit = await discovery.git(args, { onOutput, settings, index });
    if (!exit.ok) throw discovery.failure(exit);
  });
}

async function unstagedFiles(request: PendingRequest) {
  const [settings, { root }] = await Promise.all([filtersOff(request.discovery), request.checkout]);
  const files = new StableFiles(root);
  const found = parseStatus(await list(request, STATUS, settings));
  const modified = found.flatMap(({ path, status, id }) => (status === 'M' && id ? { path, id } : []));
  if (Object.keys(settings).length === 0 || modified.length === 0) return { files, unstaged: found };
  const unchanged = await request.reading((read) => unchangedLfsFiles(read, files, modified, request.signal));
  return { files, unstaged: found.filter(({ path }) => !unchanged.has(path)) };
}

/** How the index differs from the basis. */
export async function stagedChanges(request: PendingRequest): Promise<FileChange[]> {
  return parseRaw(await list(request, [...STAGED, request.source.commit, '--']));
}

/** All that differs from the basis, staged or not, new files too. */
export async function workTreeChanges(request: PendingRequest): Promise<FileChange[]> {
  const [staged, { files, unstaged }] = await Promise.all([stagedChanges(request), unstagedFiles(request)]);
  const changes = new Map(staged.map((change) => [change.path, change]));
  for (const { path, status, id } of unstaged) {
    const earlier = changes.get(path);
    const before = earlier ? earlier.before : id;
    const wasThere = (earlier?.status ?? status) !== 'A';
    const bytes = status === 'D' ? undefined : files.look(path, MAX_TEXT_BYTES)?.bytes;
    const after = bytes ? blobId(request.source.object_format, bytes) : null;
    if (status === 'D' && !wasThere) changes.delete(path);
    else
      changes.set(path, {
        path,
        status: status === 'D' ? 'D' : wasThere ? 'M' : 'A',
        before,
        after,
        in_work_tree: true,
      });
    await pace(request.signal);
  }
  return [...changes.values()];
}
