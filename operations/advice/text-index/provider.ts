import type { Memo, Place, Provider } from '../../../src/sdk/tools.js';
import { type GitProvider, type GitSource, noneIfMissing, openGit, Repository } from '../../git/index.js';
import { isSearched } from '../text/kinds.js';
import type { Postings, TextIndex, WantedKeys } from '../text/tree-text.js';
import { Collector } from './collector.js';
import { type Segment, SegmentBuilder } from './segment.js';
import { type Catalog, loadCatalog, loadSegment, saveCatalog, saveSegment } from './stored.js';

type Blob = Catalog['missing'][number];

interface Kept {
  readonly id: string;
  readonly segment: Segment;
  readonly stale: ReadonlySet<number>;
}

/** The segments that may be kept, and the files that none of them has. */
interface Plan {
  readonly kept: Kept[];
  unread: readonly Blob[];
}

const liveFiles = ({ segment, stale }: Kept) => segment.files.filter((_, at) => !stale.has(at));

async function planFromNothing(git: GitProvider, source: GitSource): Promise<Plan> {
  const entries = new Map((await git.tree(source)).map((entry) => [entry.path, entry]));
  const files = [...entries.values()].filter(({ kind, path }) => kind === 'file' && isSearched(path));
  return { kept: [], unread: files.map(({ path, id }) => ({ path, blob: id })) };
}

/** Undefined if the cache has lost a segment, or the repository the catalog's commit. */
async function planFrom(catalog: Catalog, memo: Memo, git: GitProvider, source: GitSource) {
  const differing = catalog.commit === source.commit ? [] : git.since(source, catalog.commit).catch(noneIfMissing);
  const segments = catalog.segments.map(({ id }, slot) => loadSegment(memo, slot, id));
  const changes = await differing;
  if (!changes || segments.includes(undefined)) return undefined;
  const changed = new Set(changes.map(({ path }) => path));
  const retried = catalog.missing.filter(({ path }) => !changed.has(path));
  for (const { path } of retried) changed.add(path);
  const kept = catalog.segments.map(({ id, stale: before }, slot) => {
    const [segment, stale] = [segments[slot]!, new Set(before)];
    for (const [at, { path }] of segment.files.entries()) if (changed.has(path)) stale.add(at);
    return { id, segment, stale };
  });
  const fresh = changes.flatMap(({ path, after }) => (after !== null && isSearched(path) ? { path, blob: after } : []));
  return { kept, unread: [...retried, ...fresh] };
}

/** Gives up the segments from a slot on. Their files are read again. */
function dropFrom(plan: Plan, slot: number): void {
  plan.unread = [...plan.kept.splice(slot).flatMap(liveFiles), ...plan.unread];
}

/** Keeps each segment well above the size of the next, so there are few, and a file is read again only seldom. */
function compact(plan: Plan): void {
  const mostlyStale = plan.kept.findIndex(({ segment, stale }) => 2 * stale.size > segment.files.length);
  if (mostlyStale >= 0) dropFrom(plan, mostlyStale);
  while (plan.kept.length > 0 && plan.kept.at(-1)!.segment.files.length <= 2 * plan.unread.length)
    dropFrom(plan, plan.kept.length - 1);
}

async function postingsIn(
  place: Place,
  source: GitSource,
  partialClone: string | null,
  wanted: WantedKeys,
): Promise<Postings> {
  const git = openGit(place);
  const memo = place.memo(await new Repository(place).identity());
  const catalog = loadCatalog(memo);
  const known = catalog?.partialClone === partialClone ? await planFrom(catalog, memo, git, source) : undefined;
  const plan = known ?? (await planFromNothing(git, source));
  compact(plan);

  const collector = new Collector(wanted);
  const lost = plan.kept.findIndex(({ segment, stale }) => !collector.take(segment, stale));
  if (lost >= 0) dropFrom(plan, lost);

  const segments = plan.kept.map(({ id, stale }) => ({ id, stale: [...stale] }));
  const missing: Blob[] = [];
  let builder = new SegmentBuilder();
  function finishSegment(): void {
    const segment = builder.finish();
    collector.take(segment, new Set());
    segments.push({ id: saveSegment(memo, segments.length, segment), stale: [] });
    builder = new SegmentBuilder();
  }
  const { unread } = plan;
  await git.texts(
    source,
    unread.map(({ blob }) => ({ id: blob })),
    (at, text) => {
      const { path, blob } = unread[at]!;
      if (text === undefined) missing.push({ path, blob });
      // A file with no text is listed too, since a path that is there is no leftover.
      builder.add(path, blob, text ?? '');
      if (builder.isFull) finishSegment();
      place.progress({ doing: 'Reading files', done: at + 1, total: unread.length });
    },
  );
  if (builder.files.length > 0) finishSegment();
  if (catalog?.commit !== source.commit || unread.length > 0)
    saveCatalog(memo, { commit: source.commit, partialClone, segments, missing });
  return collector.postings(missing.length);
}

export default {
  name: 'text_index',
  needs: { tool: 'git' },
  open: (place): TextIndex => ({
    postings: (source, partialClone, wanted) => postingsIn(place, source, partialClone, wanted),
    progress: (doing, done, total) => place.progress({ doing, done, total }),
  }),
} satisfies Provider<'text_index'>;
