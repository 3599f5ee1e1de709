import { checksum } from '../../kernel/core/checksum.js';
import { type Digest, hasOwnId } from '../../kernel/core/digest.js';
import { messageOf } from '../../kernel/core/errors.js';
import { canonicalJson, own, sameJson } from '../../kernel/core/json.js';
import type { RunDocument, RunRecord } from '../../kernel/documents/run.js';
import { artifactIdAt } from '../../kernel/documents/run.js';
import {
  type Artifact,
  asOutput,
  decode,
  floatColumnsOf,
  sealDecoded,
  type Value,
} from '../../kernel/frames/artifact.js';
import { Frame } from '../../kernel/frames/frame.js';
import type { ArtifactRef, Manifests } from '../../kernel/rey/documents.js';
import { verifyManifests } from '../../kernel/rey/verify.js';
import { typeIdentity } from '../../kernel/types/data-types.js';
import { nodeProblems, summaryProblems } from './bindings.js';
import type { Evidence } from './evidence.js';
import { artifactFile, MANIFEST_NAMES, manifestFile, nodeFolders, RUN_FILE } from './export.js';

export type Problem = { readonly file: string; readonly problem: string };

export interface OpenedRun extends RunRecord {
  /** Less any whose file is damaged. */
  readonly outputs: Readonly<Record<string, Value>>;
  readonly artifacts: readonly Artifact[];
}

class Verifier {
  readonly problems: Problem[] = [];
  readonly seen = new Set<string>();
  readonly #evidence: Evidence;

  constructor(evidence: Evidence) {
    this.#evidence = evidence;
  }

  fail(file: string, problem: string): undefined {
    this.problems.push({ file, problem });
  }

  async #read(file: string): Promise<Uint8Array | undefined> {
    this.seen.add(file);
    return (await this.#evidence.read(file)) ?? this.fail(file, 'is missing, or cannot be read');
  }

  /** Encoding it again must give the same bytes, so white space and spelling count too. */
  async #document(file: string): Promise<unknown> {
    const bytes = await this.#read(file);
    if (!bytes) return undefined;
    try {
      const value = JSON.parse(Buffer.from(bytes).toString());
      return Buffer.from(canonicalJson(value)).equals(bytes) ? value : this.fail(file, 'is not canonical JSON');
    } catch (error) {
      return this.fail(file, `is not JSON (${messageOf(error)})`);
    }
  }

  async run(shapeProblem: (value: unknown) => string | undefined): Promise<RunDocument | undefined> {
    const run = (await this.#document(RUN_FILE)) as RunDocument | undefined;
    if (run === undefined) return undefined;
    const problem = shapeProblem(run);
    if (problem) return this.fail(RUN_FILE, `is no adit.run.v1 document: ${problem}`);
    if (!hasOwnId('run_id', run)) return this.fail(RUN_FILE, "has a run_id that is not its content's digest");
    return (this.#evidence.id ?? run.run_id) === run.run_id
      ? run
      : this.fail(RUN_FILE, 'is filed under the id of another run');
  }

  async manifests(folder: string): Promise<Manifests | undefined> {
    const documents: unknown[] = [];
    for (const name of MANIFEST_NAMES) documents.push(await this.#document(manifestFile(folder, name)));
    if (documents.includes(undefined)) return undefined;
    const [operation, request, result] = documents;
    const verdict = verifyManifests({ operation, request, result });
    if (verdict.valid) return { operation, request, result } as Manifests;
    return this.fail(
      manifestFile(folder, verdict.at.split('.')[0]!),
      `breaks the rule ${verdict.rule}: ${verdict.message}`,
    );
  }

  /** The checksum comes first, since Arrow's reader is not made for damaged files. */
  async artifact(
    { artifact_id, kind, schema, logical_bytes }: ArtifactRef,
    sha256: string | undefined,
  ): Promise<Artifact | undefined> {
    const file = artifactFile(artifact_id);
    const bytes = await this.#read(file);
    if (!bytes) return undefined;
    if (checksum(bytes) !== sha256) return this.fail(file, 'does not have the checksum that run.json gives it');
    if (!schema) return this.fail(file, 'has no schema');
    try {
      const value = await decode(kind, schema, bytes);
      if (value instanceof Frame && !sameJson(typeIdentity(value.type), schema))
        return this.fail(file, 'has another type than its port');
      const again = await sealDecoded(schema, value);
      if (again.info.artifact_id !== artifact_id) return this.fail(file, 'holds other content than its id says');
      if (again.info.logical_bytes !== logical_bytes) return this.fail(file, 'has another size than its manifest says');
      return Buffer.compare(again.bytes, bytes) === 0
        ? again
        : this.fail(file, 'is not the encoding of its own content');
    } catch (error) {
      return this.fail(file, `cannot be decoded (${messageOf(error)})`);
    }
  }
}

/** Checks every digest, binding and artifact. The run is opened if its documents are sound. */
export async function verifyEvidence(
  evidence: Evidence,
  shapeProblem: (value: unknown) => string | undefined,
): Promise<{ problems: Problem[]; files: number; opened?: OpenedRun }> {
  const verifier = new Verifier(evidence);
  const report = (opened?: OpenedRun) => ({ problems: verifier.problems, files: verifier.seen.size, opened });
  const run = await verifier.run(shapeProblem);
  if (!run) return report();
  const ran = run.nodes.filter(({ result_id }) => result_id !== null);
  const byNode: [string, Manifests][] = [];
  const [folders, names] = [nodeFolders(run), new Set(evidence.names)];
  // A node's folder may be named by its plain id, as in the exports of release 0.1.0.
  const folderOf = (id: string) => (names.has(manifestFile(id, 'result')) ? id : folders.get(id)!);
  for (const { id } of ran) byNode.push([id, (await verifier.manifests(folderOf(id)))!]);
  const manifests = Object.fromEntries(byNode);
  if (verifier.problems.length > 0) return report();

  const record = { run, manifests };
  for (const problem of summaryProblems(record)) verifier.fail(RUN_FILE, problem);
  for (const node of run.nodes)
    for (const problem of nodeProblems(node, record)) verifier.fail(`nodes/${folderOf(node.id)}`, problem);

  const artifacts = new Map<Digest, Artifact | undefined>();
  for (const ref of Object.values(manifests).flatMap(({ result }) => result.outputs)) {
    if (!artifacts.has(ref.artifact_id))
      artifacts.set(ref.artifact_id, await verifier.artifact(ref, run.artifact_files[ref.artifact_id]));
  }
  const outputs: Record<string, Value> = {};
  for (const { name, node, port } of run.output_ports) {
    const id = artifactIdAt(run, node, port);
    const value = id === undefined ? undefined : await artifacts.get(id)?.value();
    const json = asOutput(value, id);
    if (json) outputs[name] = value!;
    // A damaged artifact has been reported already.
    if ((value || id === undefined) && !sameJson(own(run.outputs, name), json)) {
      verifier.fail(RUN_FILE, `has other rows for "${name}" than its artifact`);
    }
  }
  if (verifier.problems.length === 0 && !sameJson(run.float_columns, floatColumnsOf(outputs).float_columns))
    verifier.fail(RUN_FILE, 'names other float columns than its artifacts have');
  for (const name of evidence.names) if (!verifier.seen.has(name)) verifier.fail(name, 'is no part of the run');
  return report({
    ...record,
    outputs,
    artifacts: [...artifacts.values()].filter((artifact) => artifact !== undefined),
  });
}
