import type { ListResourcesResult, ReadResourceResult } from '@modelcontextprotocol/sdk/types.js';
import type { Workspace } from '../app/workspace.js';
import { checksum } from '../kernel/core/checksum.js';
import { type Digest, digestOfHex, hexOf, shortId } from '../kernel/core/digest.js';
import { AditError } from '../kernel/core/errors.js';
import { canonicalJson, isObject } from '../kernel/core/json.js';
import { decode } from '../kernel/frames/artifact.js';
import { Frame } from '../kernel/frames/frame.js';
import { cutsAt } from '../present/caveats.js';
import type { RunIndex } from '../store/run-index.js';

const PAGE = 100;
const PAGE_BYTES = 48 * 1024;
const mimeType = 'application/json';
const URI =
  /^adit:\/\/(?:documents\/([0-9a-f]{64})|runs\/([0-9a-f]{64})(?:\/(artifacts|results)\/([0-9a-f]{64}))?)(?:\?offset=(\d{1,9}))?$/;

const runUri = (run: Digest) => `adit://runs/${hexOf(run)}`;
export const artifactUri = (run: Digest, id: Digest) => `${runUri(run)}/artifacts/${hexOf(id)}`;
export const resultUri = (run: Digest, id: Digest) => `${runUri(run)}/results/${hexOf(id)}`;
export const documentUri = (id: Digest) => `adit://documents/${hexOf(id)}`;

export const TEMPLATES = [
  ['run', 'runs/{run}', 'A run, with the result and artifact ids of each node. Ids are 64 hex digits.'],
  ['artifact', 'runs/{run}/artifacts/{id}{?offset}', `An artifact, ${PAGE} rows to a page. "next" is the page after.`],
  ['result', 'runs/{run}/results/{id}', "A node's operation, request and result manifests."],
  ['document', 'documents/{id}{?offset}', `A frontier, decision, reasoning surface or test, ${PAGE} rows to a page.`],
].map(([name, path, description]) => ({ name: name!, uriTemplate: `adit://${path}`, description, mimeType }));

const notFound = (uri: string) =>
  new AditError(`there is no resource ${uri}`, 'Take a URI from a tool call or resources/list.');

/** The store also holds runs of other repositories. A scenario's run is of a fixture, and is found only by its id. */
async function mayRead(workspace: Workspace, index: RunIndex, id: Digest): Promise<boolean> {
  const log = await index.logOf(id);
  const places = log && [log.repository, ...Object.values(log.locations ?? {})];
  return log !== undefined && (log.scenario !== null || places!.every((place) => workspace.isWithinRoots(place)));
}

export async function listResources(workspace: Workspace, cursor = '0'): Promise<ListResourcesResult> {
  const start = /^\d{1,9}$/.test(cursor) ? Number(cursor) : Number.NaN;
  if (Number.isNaN(start))
    throw new AditError(`"${cursor}" is not a valid cursor`, 'Use the one that the last page gave.');
  const index = await (await workspace.requireStore()).runIndex();
  const entries = (await index.entries()).filter(
    ({ scenario, repository }) => scenario === null && repository !== null && workspace.isWithinRoots(repository),
  );
  const resources = entries.slice(start, start + PAGE).map(({ run_id, workload, completeness }) => ({
    uri: runUri(run_id),
    name: `${workload} ${shortId(run_id)} (${completeness})`,
    mimeType,
  }));
  return { resources, ...(start + PAGE < entries.length && { nextCursor: String(start + PAGE) }) };
}

export async function readResource(workspace: Workspace, uri: string): Promise<ReadResourceResult> {
  const [, documentHex, runHex, kind, hex, from = '0'] = URI.exec(uri) ?? [];
  const store = await workspace.requireStore();
  const index = await store.runIndex();
  const offset = Number(from);
  const page = (total: number, size = PAGE) => ({
    offset,
    total,
    next: offset + size < total ? `${uri.split('?')[0]}?offset=${offset + size}` : null,
  });

  async function content(): Promise<object | undefined> {
    if (documentHex) {
      const document: unknown = await store.documents.get(digestOfHex(documentHex));
      if (!isObject(document) || !Array.isArray(document.rows)) return document as object | undefined;
      if (!(await mayRead(workspace, index, document.attention as Digest))) return undefined;
      return { ...document, rows: document.rows.slice(offset, offset + PAGE), ...page(document.rows.length) };
    }
    if (!runHex || !(await mayRead(workspace, index, digestOfHex(runHex)))) return undefined;
    const record = await store.readRun(digestOfHex(runHex));
    if (!record) return undefined;
    const { outputs, ...run } = record.run;
    if (!kind) return run;
    const [id, nodes] = [digestOfHex(hex!), Object.values(record.manifests)];
    if (kind === 'results') return nodes.find(({ result }) => result.result_id === id);
    const ref = nodes.flatMap(({ result }) => result.outputs).find(({ artifact_id }) => artifact_id === id);
    const bytes = ref && (await store.blobs.readUnchecked(id));
    if (!bytes || checksum(bytes) !== run.artifact_files[id]) return undefined;
    const value = await decode(ref.kind, ref.schema!, bytes);
    const { completeness } = nodes.find(({ result }) => result.outputs.includes(ref))!.result;
    if (value instanceof Uint8Array) {
      const base64 = Buffer.from(value.subarray(offset, offset + PAGE_BYTES)).toString('base64');
      return { artifact_id: id, completeness, media_type: ref.media_type, base64, ...page(value.length, PAGE_BYTES) };
    }
    if (!(value instanceof Frame)) return { artifact_id: id, completeness, record: value };
    const rows = Array.from({ length: Math.max(0, Math.min(PAGE, value.length - offset)) }, (_, row) =>
      value.row(offset + row),
    );
    const port = run.nodes.flatMap((node) =>
      Object.entries(node.outputs ?? {}).flatMap(([name, it]) => (it === id ? `${node.id}.${name}` : [])),
    )[0]!;
    const caveats = cutsAt(record.run, port, value.length);
    return { artifact_id: id, completeness, caveats, rows, ...page(value.length) };
  }
  const found = await content();
  if (!found) throw notFound(uri);
  return { contents: [{ uri, mimeType, text: canonicalJson(found) }] };
}
