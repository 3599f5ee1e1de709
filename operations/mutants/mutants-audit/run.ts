import { type Omission, omission, Refusal, type RowOf, type Run, sortedUnique } from '../../../src/sdk/index.js';
import type { GitProvider } from '../../git/index.js';
import { type Corpus, type ListedFile, type SourceProvider, TextReader } from '../../source/index.js';
import { findAnchor, withLf } from '../anchors.js';
import { type Mutant, readManifest, tallyOf } from '../manifest.js';
import type contract from './contract.js';
import type { PROBLEMS } from './contract.js';

/** The files that differ from a commit by more than their line ends, or why that cannot be told. */
async function changedSince(
  { git, source: store }: { git: GitProvider; source: SourceProvider },
  corpus: Corpus,
  commit: string | undefined,
  files: readonly ListedFile[],
  contents: ReadonlyMap<string, Buffer>,
) {
  if (commit === undefined) return 'the manifest has no verified.commit';
  try {
    const source = await git.resolve(commit);
    const ids = new Map((await git.tree(source)).map(({ path, id }) => [path, id]));
    const differing = files.filter(({ path, content_id }) => ids.get(path) !== content_id);
    const both = differing.filter(({ path }) => ids.has(path) && contents.has(path));
    const changed = new Set(differing.map(({ path }) => path));
    // One character to a byte, since decoding makes all stray bytes alike.
    const plain = (bytes: Buffer) => withLf(bytes.toString('latin1'));
    await new TextReader(store, { ...corpus, commit: source.commit }).read(
      both.map((file) => ({ ...file, content_id: ids.get(file.path)! })),
      ({ path }, old) => plain(old) === plain(contents.get(path)!) && changed.delete(path),
    );
    return changed;
  } catch (error) {
    if (error instanceof Refusal) return `the verified commit ${commit} cannot be read (${error.reason})`;
    throw error;
  }
}

export const run: Run<typeof contract> = async ({ inputs, providers }) => {
  const files = new Map(inputs.files.rows().map((file) => [file.path, file]));
  const { mutants, stated, commit } = readManifest(inputs.manifest, (path) => files.has(path));
  const filesOf = (some: readonly Mutant[]) =>
    sortedUnique(some.flatMap(({ file, caught_by }) => [file, ...caught_by])).flatMap((path) => files.get(path) ?? []);
  const reader = new TextReader(providers.source, inputs.corpus);
  const contents = new Map<string, Buffer>();
  await reader.read(filesOf(mutants), ({ path }, bytes) => contents.set(path, Buffer.from(bytes)));
  const commitOf = (mutant: Mutant) => mutant.commit ?? commit;
  const filesAt = (since: string | undefined) => filesOf(mutants.filter((it) => commitOf(it) === since));
  const changes = new Map<string | undefined, Set<string> | string>();
  for (const since of new Set(mutants.map(commitOf)))
    changes.set(since, await changedSince(providers, inputs.corpus, since, filesAt(since), contents));

  const problems: RowOf<typeof PROBLEMS>[] = [];
  const report = (kind: string, id: string | null, detail: string) => problems.push({ kind, id, detail });
  const tally = tallyOf(mutants.map(({ verdict }) => verdict));
  for (const [name, value] of stated ?? [])
    if (value !== tally[name])
      report('summary', null, `summary.${name} is ${value ?? 'missing'}, and the list has ${tally[name]}`);
  const ids = new Set<string>();
  const rows = mutants.map((mutant) => {
    const { position, id, file, line, anchor, mutation, verdict, caught_by } = mutant;
    if (ids.has(id)) report('duplicate', id, 'an earlier mutant has this id');
    ids.add(id);
    for (const test of caught_by.filter((path) => !files.has(path)))
      report('missing_test', id, `${test} does not exist`);
    const [first, second] = contents.has(file) ? findAnchor(contents.get(file)!.toString(), anchor) : [];
    const isMoved = first && line !== undefined && (line < first.line || line > first.lastLine);
    const state = reader.unread.has(file)
      ? 'unread'
      : !first
        ? 'gone'
        : second
          ? 'ambiguous'
          : isMoved
            ? 'moved'
            : 'found';
    if (state === 'gone')
      report(state, id, files.has(file) ? `its anchor is not in ${file}` : `${file} does not exist`);
    if (state === 'ambiguous')
      report(state, id, `its anchor is at lines ${first!.line} and ${second!.line} of ${file}`);
    if (state === 'moved') report(state, id, `its anchor is at line ${first!.line} of ${file}, not ${line}`);
    const changed = changes.get(commitOf(mutant))!;
    const hasChanged =
      typeof changed === 'string' ? null : !files.has(file) || [file, ...caught_by].some((it) => changed.has(it));
    return {
      position,
      id,
      recorded: verdict ?? null,
      file,
      line: first && !second ? first.line : null,
      anchor: state,
      changed: hasChanged,
      mutation,
    };
  });
  const omissions: Omission[] = reader.leftOut.omissions();
  for (const [since, changed] of changes) {
    if (typeof changed === 'string')
      omissions.push(
        omission('provider_unavailable', `Files that were not compared, as ${changed}`, {
          count: Math.max(1, filesAt(since).length),
        }),
      );
    else for (const path of changed) report('changed', null, `${path} has changed since ${since}`);
  }
  const faults = problems.filter(({ kind }) => kind !== 'moved' && kind !== 'changed');
  return { outputs: { mutants: rows, problems, faults }, omissions };
};
