import type { RowOf, Run } from '../../../src/sdk/index.js';
import { type CommitList, LinePrints, missingBlobs, SHORT_BLOB_ID } from '../../git/index.js';
import { chooseWindow, isByFunction } from '../../history/index.js';
import {
  CachedParses,
  isCode,
  LANGUAGES,
  listRevision,
  MAX_PARSED_BYTES,
  OUTLINES,
  outlineFiles,
} from '../../source/index.js';
import type { FUNCTIONS } from '../relations.js';
import { inTextOrder, type Place } from '../trace/blocks.js';
import { Versions } from '../trace/versions.js';
import type contract from './contract.js';
import { type EditedCommit, walkBack } from './walk.js';

export { outlineFiles };

type Call = Parameters<Run<typeof contract>>[0];

/** A longer history is walked in a worker, while other nodes find its files and its people. */
const MOST_COMMITS_INLINE = 2_000;
const EXTENSIONS = LANGUAGES.filter(OUTLINES.supports).flatMap(({ extensions }) => extensions);

/** Today's functions, and the files that were parsed for them. */
async function readFunctions(call: Call) {
  const selection = { paths: [], contents: 'code', max_file_bytes: MAX_PARSED_BYTES } as const;
  const { outputs } = await listRevision(call.providers.git, call.inputs.source, selection, call.limits);
  const code = outputs.files
    .rows()
    .filter(({ path, kind }) => kind !== 'submodule' && kind !== 'symlink' && isCode(path));
  const parses = new CachedParses(OUTLINES, outputs.corpus, call);
  await parses.parse(code);
  const functions: RowOf<typeof FUNCTIONS>[] = [];
  const files = code.flatMap((file) => {
    const [{ path }, outline] = [file, parses.get(file)];
    parses.accountFor(file);
    if (!outline) return [];
    const parser = parses.parserOf(path)!;
    const places = outline.definitions.flatMap((it): Place[] => {
      if (it.kind !== 'function') return [];
      const { name, line, complexity, nesting } = it;
      const span = { line, end_line: it.endLine, start_byte: it.start, end_byte: it.end };
      functions.push({
        function: functions.length,
        path,
        name,
        scope: it.scope || null,
        ...span,
        complexity,
        nesting,
        parser,
      });
      return [{ id: functions.length - 1, head: it.nameLine - 1, end: it.endLine - 1 }];
    });
    return [{ path, id: file.content_id!, places: places.sort(inTextOrder) }];
  });
  return { functions, files, skipped: parses.skipped(), omissions: parses.omissions() };
}

/** The commits of the window and the merges among them, newest first. */
async function readEdits({ commits, graph = [] }: CommitList, size: number, { inputs, providers: { git } }: Call) {
  // These are the positions that git-log gives, which this does not wait for.
  const positions = new Map(commits.slice(0, size).map(({ commit }, index) => [commit, size - 1 - index]));
  const count = graph.findLastIndex(({ commit }) => positions.has(commit)) + 1;
  const edits = await git.lineEdits(inputs.source, graph, count, inputs.blobs.partial_clone, EXTENSIONS);
  const edited = edits.map(
    (some = [], index): EditedCommit => ({ position: positions.get(graph[index]!.commit), edits: some }),
  );
  const unread = edits.filter((some) => some === undefined).length;
  return { edited, omissions: missingBlobs(inputs.blobs, 'Commits that functions were not followed through', unread) };
}

export const run: Run<typeof contract> = async (call) => {
  if (!isByFunction(call.parameters.by)) return { outputs: { functions: [], touches: [], skipped: [] } };
  const list = await call.providers.git.history(call.inputs.source, 'commits');
  const size = chooseWindow(list, call.inputs.source, call.parameters).commits;
  if (size > MOST_COMMITS_INLINE) call.workers.moveToWorker();
  const [today, history] = await Promise.all([readFunctions(call), readEdits(list, size, call)]);

  const versions = new Versions();
  for (const { edits } of history.edited) for (const { after, path } of edits) if (after) versions.expect(after, path);
  await call.providers.git.texts(call.inputs.source, today.files, (index, text) => {
    const { id, path, places } = today.files[index]!;
    if (text) versions.keep(id.slice(0, SHORT_BLOB_ID), path, { lines: LinePrints.of(text), places });
  });
  const touches = await walkBack(history.edited, versions, call.signal);
  return {
    outputs: { functions: today.functions, touches, skipped: today.skipped },
    omissions: [...today.omissions, ...history.omissions],
    consumption: { files: today.files.length },
  };
};
