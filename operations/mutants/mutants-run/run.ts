import {
  AditError,
  digestJson,
  type Omission,
  omission,
  type Run,
  sortedUnique,
  suggest,
} from '../../../src/sdk/index.js';
import { TextReader } from '../../source/index.js';
import { type Manifest, readManifest } from '../manifest.js';
import type contract from './contract.js';
import { doubtAbout, type Provenance, provenanceOf, testedCommit } from './provenance.js';
import { rewritten } from './rewrite.js';
import { type Observation, runTrials } from './trials.js';

/** Trials get only part of the node's time limit, so that there is time to make the copy and report the results. */
const SHARE_FOR_COMMANDS = 0.8;

async function observe(
  { inputs, parameters, providers, limits }: Parameters<Run<typeof contract>>[0],
  manifest: Manifest,
) {
  const { only, timeout, command = manifest.command, build = manifest.build } = parameters;
  const ids = manifest.mutants.map(({ id }) => id);
  const unknown = only.find((id) => !ids.includes(id));
  if (unknown !== undefined) throw new AditError(`--only: there is no mutant "${unknown}"`, suggest(unknown, ids));
  const chosen = manifest.mutants.filter(({ id }) => only.length === 0 || only.includes(id));
  const anchored = chosen.filter(({ position }) => inputs.audited.cell('line', position) !== null);
  const replaced = anchored.filter(({ replacement }) => replacement !== undefined);
  const paths = new Set(inputs.files.columns.path.dictionary);
  const runnable = replaced.filter(
    ({ caught_by }) => !command?.includes('{tests}') || caught_by.every((test) => paths.has(test)),
  );
  let observations = new Map<number, Observation>();
  let provenance: Provenance = { commit: null };
  if (runnable.length > 0) {
    if (!command?.trim()) throw new AditError('the manifest has no verified.command', 'Add one, or give --command.');
    const files = inputs.files.rows();
    const wanted = new Set(runnable.map(({ file }) => file));
    const texts = new Map<string, Buffer>();
    await new TextReader(providers.source, inputs.corpus).read(
      files.filter(({ path }) => wanted.has(path)),
      ({ path }, bytes) => texts.set(path, Buffer.from(bytes)),
    );
    const recipe = {
      command,
      build,
      timeoutMs: timeout && 1_000 * timeout,
      budgetMs: SHARE_FOR_COMMANDS * limits.max_time_ms,
    };
    const tested = () => testedCommit(providers.git, inputs.corpus, inputs.manifest.name);
    const before = await tested();
    await providers.sandbox.with(inputs.corpus, sortedUnique(files.map(({ path }) => path)), async (sandbox) => {
      provenance = provenanceOf(manifest, recipe, before, await tested());
      observations = await runTrials(sandbox, runnable, texts, recipe);
    });
  }
  const unrun = (kind: Omission['kind'], why: string, count: number) =>
    count > 0 ? omission(kind, `Mutants that were not run, as ${why}`, { count }) : [];
  const omissions = [
    unrun('malformed_input', 'their anchor is missing or occurs more than once', chosen.length - anchored.length),
    unrun('unsupported', 'they have no replacement', anchored.length - replaced.length),
    unrun('malformed_input', 'one of their tests does not exist', replaced.length - runnable.length),
    unrun('time_limit', 'max_time_ms was near', runnable.length - observations.size),
  ].flat();
  return { observations, provenance, omissions };
}

/** The manifest's text with the verdicts that can be recorded, and why the others cannot. */
function record(
  text: string,
  manifest: Manifest,
  observations: ReadonlyMap<number, Observation>,
  provenance: Provenance,
) {
  if ('obstacle' in provenance) return { text, unrecorded: [{ id: null, reason: provenance.obstacle }] };
  const verdicts = new Map<number, Observation>();
  const unrecorded: { id: string; reason: string }[] = [];
  for (const [position, observation] of observations) {
    const reason = doubtAbout(observation);
    if (reason === undefined) verdicts.set(position, observation);
    else unrecorded.push({ id: manifest.mutants[position]!.id, reason });
  }
  return { text: rewritten(text, manifest, verdicts, provenance.commit), unrecorded };
}

export const run: Run<typeof contract> = async (call) => {
  const { manifest: file, audited, files } = call.inputs;
  const paths = new Set(files.columns.path.dictionary);
  const manifest = readManifest(file, (path) => paths.has(path));
  const {
    observations = new Map<number, Observation>(),
    provenance = { commit: null },
    omissions,
  } = call.parameters.allow_exec ? await observe(call, manifest) : {};
  const mutants = audited.rows().map((row) => {
    const { observed = 'not_run', failing, loaded = null } = observations.get(row.position) ?? {};
    return { ...row, observed, loaded, failing_tests: failing?.length ?? null };
  });
  const as = (wanted: string) => mutants.filter(({ observed }) => observed === wanted);
  const { text, unrecorded } = record(file.text, manifest, observations, provenance);
  return {
    outputs: {
      mutants,
      regressions: as('survived').filter(({ recorded }) => recorded === 'caught'),
      survivors: [...as('survived'), ...as('not_run').filter(({ recorded }) => recorded === 'survived')],
      failures: mutants.flatMap(({ position, id }) =>
        (observations.get(position)?.failing ?? []).map((test) => ({ position, id, test })),
      ),
      rewrite: { was: digestJson(file.text), text: text === file.text ? null : text },
      unrecorded,
      receipt: {
        caught: as('caught').length,
        survived: as('survived').length,
        timed_out: as('timed_out').length,
        invalid: as('invalid').length,
        not_run: as('not_run').length,
      },
    },
    omissions,
  };
};
