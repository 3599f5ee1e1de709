// Judges the change under review. Its text stays in memory: a suggestion quotes only what the basis has too.
import type { Frame, Omission, Providers } from '../../src/sdk/index.js';
import { missingBlobs, type VERSIONS } from '../git/index.js';
import { assess, conclude, estimate, type Finding } from './judge.js';
import { countLacking } from './model/precedents.js';
import { recallPastPatches } from './model/recalled-patches.js';
import type { Past } from './past/past.js';
import { shortName } from './rows/history-reason.js';
import { findKey, headingAbove } from './rows/places.js';
import { type Reason, reasonFor } from './rows/reasons.js';
import type { Suggestion } from './rows/suggestions.js';
import { Needs, type Site, sceneOf } from './scene.js';
import { type Edit, readEdit } from './text/edit.js';
import { fromBytes } from './text/keys.js';
import { isProse } from './text/kinds.js';
import { readPairs } from './text/read-pairs.js';
import { type Postings, TreeText } from './text/tree-text.js';

const NO_POSTINGS: Postings = { files: [], byKey: new Map(), missing: 0 };

export type Review = Awaited<ReturnType<typeof review>>;

export interface Explained extends Finding {
  readonly reason: Reason;
  readonly because: string;
}

/** `past` has learned all that came before the change. The files of a branch's earlier commits are not judged again. */
export async function review(site: Site, past: Past, versions: Frame<typeof VERSIONS>, memo: Providers['memo']) {
  const { git, index, source, partialClone, roleOf } = site;
  const changes = versions
    .rows()
    .flatMap((row) => (row.is_earlier ? [] : { ...row, status: row.status as Edit['status'] }));
  const edits = await readPairs(git, source, changes, (at, before, after) => readEdit(changes[at]!, before, after));
  const needs = new Needs();
  needs.add(past, edits, roleOf);
  const [postings, patches] = await Promise.all([
    edits.length > 0 ? index.postings(source, partialClone, needs.keys) : NO_POSTINGS,
    recallPastPatches(site, memo, needs.patches),
  ]);
  const scene = sceneOf(past, new TreeText(postings), patches, roleOf);
  const estimates = estimate(scene, edits);
  const [findings] = await conclude(site, [assess(scene, edits, estimates)]);

  const blobs = { partial_clone: partialClone };
  const unread = partialClone === null ? [] : needs.patches.filter(({ row }) => !patches.has(row));
  const omissions: Omission[] = [
    ...missingBlobs(blobs, 'Changed files whose text was not read', edits.filter(({ isMissing }) => isMissing).length),
    ...missingBlobs(blobs, 'Files that were not searched', postings.missing),
    ...missingBlobs(blobs, 'Earlier patches that were not compared', await countLacking(git, source, unread)),
  ];
  function explain(finding: Finding): Explained {
    const reason = reasonFor(scene, finding, estimates.get(finding.path));
    return { ...finding, reason, because: reason.because.path };
  }
  return { site, scene, edits, estimates, findings: findings!, explain, omissions };
}

/** A forge shows a comment only on a changed line. */
function placeForComment({ reason: { because }, leftovers }: Explained, edits: readonly Edit[]) {
  const { path, line } =
    [{ path: because.path, line: leftovers[0]?.lead.line ?? because.line }, ...edits].find((it) => it.line !== null) ??
    because;
  return { path, line };
}

/** Reads each file for the line and the words that its reason points at. */
export async function suggest(
  { site, scene, edits, estimates }: Review,
  explained: readonly Explained[],
): Promise<Suggestion[]> {
  const changed = new Set(edits.map(({ path }) => path));
  const toRead = explained.filter(
    ({ path, reason }) =>
      scene.tree.files.has(path) && !changed.has(path) && (reason.line ? isProse(path) : reason.key !== undefined),
  );
  const places = new Map<string, { line?: number; quote?: string; heading?: string }>();
  await site.git.texts(
    site.source,
    toRead.map(({ path }) => ({ id: scene.tree.files.get(path)!.blob })),
    (at, text) => {
      const { path, reason } = toRead[at]!;
      const find = (key: number | undefined) => (key === undefined ? undefined : findKey(text ?? '', key));
      const place = reason.line ? { line: reason.line } : (find(reason.nearerKey) ?? find(reason.key));
      if (place) places.set(path, { ...place, heading: headingAbove(path, text ?? '', place.line) });
    },
  );
  return explained.map((it) => {
    const { path, because, reason, likelihood, leftovers } = it;
    const { line = reason.line, quote = '', heading } = places.get(path) ?? {};
    return {
      path,
      because,
      reason: reason.say(shortName(because, [path, ...changed]), quote),
      isLeftover: leftovers.length > 0,
      isAlike: (estimates.get(path)?.evidence.signals.names.max(path) ?? 0) > 0,
      likelihood: leftovers.length > 0 ? undefined : likelihood,
      line,
      heading,
      example: reason.example,
      review: placeForComment(it, edits),
    };
  });
}

export function leftoverRows(warnings: readonly Explained[]) {
  const rows = warnings.flatMap(({ path, leftovers }) =>
    leftovers.flatMap(({ lead, sighting }) =>
      sighting.lines.map(({ line, text }) => ({ text: fromBytes(text), path, line, because_path: lead.because.path })),
    ),
  );
  // A deleted file's name may also be that of what it defined.
  return [...new Map(rows.toReversed().map((row) => [JSON.stringify([row.path, row.line, row.text]), row])).values()];
}
