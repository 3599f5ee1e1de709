import type { ListResourcesResult, ReadResourceResult } from '@modelcontextprotocol/sdk/types.js';
import type { Workspace } from '../app/workspace.js';
import { checksum } from '../kernel/core/checksum.js';
import { type Digest, digestOfHex, hexOf, shortId } from '../kernel/core/digest.js';
import { canonicalJson, isObject } from '../kernel/core/json.js';
import type { RunDocument } from '../kernel/documents/run.js';
import { artifactIdAt } from '../kernel/documents/run.js';
import { decode } from '../kernel/frames/artifact.js';
import { Frame } from '../kernel/frames/frame.js';
import { cutsAt } from '../present/answer/caveats.js';
import type { RunIndex } from '../store/run-index.js';
import { bytesOf, MOST_BYTES, mostThatFit } from './bounds.js';

const PAGE = 100;
const mimeType = 'application/json';
const URI =
  /^adit:\/\/(?:documents\/([0-9a-f]{64})|runs\/([0-9a-f]{64})(?:\/(artifacts|results)\/([0-9a-f]{64})|\/outputs\/(\w{1,128}))?)(?:\?offset=(\d{1,9}))?$/;

const runUri = (run: Digest) => `adit://runs/${hexOf(run)}`;
export const outputUri = (run: Digest, output: string) => `${runUri(run)}/outputs/${output}`;
export const documentUri = (id: Digest) => `adit://documents/${hexOf(id)}`;

export const TEMPLATES = [
  ['run', 'runs/{run}', 'A run, with the result and artifact ids of each node. Ids are 64 hex digits.'],
  [
    'output',
    'runs/{run}/outputs/{name}{?offset}',
    `An output, up to ${PAGE} rows to a page. "next" is the page after.`,
  ],
  ['artifact', 'runs/{run}/artifacts/{id}{?offset}', 'Any artifact of a run, in the same pages.'],
  ['result', 'runs/{run}/results/{id}', "A node's operation, request and result manifests."],
  ['document', 'documents/{id}{?offset}', `A frontier, decision, reasoning surface or test, ${PAGE} rows to a page.`],
].map(([name, path, description]) => ({ name: name!, uriTemplate: `adit://${path}`, description, mimeType }));

function artifactOf(run: Omit<RunDocument, 'outputs'>, output: string): Digest | undefined {
  const from = run.output_ports.find(({ name }) => name === output);
  return from && artifactIdAt(run, from.node, from.port);
}

const asArgument = (_: string, flag: string, value: string) => `\`${flag.replaceAll('-', '_')}: ${value}\``;

/** A page holds one row, however large, so that every row can be read. */
const firstThatFit = <T>(rows: readonly T[]) =>
  rows.slice(
    0,
    Math.max(
      1,
      mostThatFit(rows.length, (count) => bytesOf(rows.slice(0, count)) <= MOST_BYTES),
    ),
  );

/** The store also holds runs of other repositories. A scenario's run is of a fixture, and is found only by its id. */
async function mayRead(workspace: Workspace, index: RunIndex, id: Digest): Promise<boolean> {
  const log = await index.logOf(id);
  const places = log && [log.repository, ...Object.values(log.locations ?? {})];
  return log !== undefined && (log.scenario !== null || places!.every((place) => workspace.isWithinRoots(place)));
}

export async function listResources(workspace: Workspace, start: number): Promise<ListResourcesResult> {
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

/** Undefined if there is none, or it may not be read. */
export async function readResource(workspace: Workspace, uri: string): Promise<ReadResourceResult | undefined> {
  const [, documentHex, runHex, kind, hex, output, from = '0'] = URI.exec(uri) ?? [];
  const store = await workspace.requireStore();
  const index = await store.runIndex();
  const offset = Number(from);
  const page = (total: number, size: number) => ({
    offset,
    total,
    next: offset + size < total ? `${uri.split('?')[0]}?offset=${offset + size}` : null,
  });

  async function content(): Promise<object | undefined> {
    if (documentHex) {
      const document: unknown = await store.documents.get(digestOfHex(documentHex));
      if (!isObject(document) || !Array.isArray(document.rows)) return document as object | undefined;
      if (!(await mayRead(workspace, index, document.attention as Digest))) return undefined;
      const rows = firstThatFit(document.rows.slice(offset, offset + PAGE));
      return { ...document, rows, ...page(document.rows.length, rows.length) };
    }
    if (!runHex || !(await mayRead(workspace, index, digestOfHex(runHex)))) return undefined;
    const record = await store.readRun(digestOfHex(runHex));
    if (!record) return undefined;
    const { outputs, ...run } = record.run;
    if (!kind && !output) return run;
    const id = output ? artifactOf(run, output) : digestOfHex(hex!);
    if (!id) return undefined;
    const nodes = Object.values(record.manifests);
    if (kind === 'results') return nodes.find(({ result }) => result.result_id === id);
    const ref = nodes.flatMap(({ result }) => result.outputs).find(({ artifact_id }) => artifact_id === id);
    const bytes = ref && (await store.blobs.readUnchecked(id));
    if (!bytes || checksum(bytes) !== run.artifact_files[id]) return undefined;
    const value = await decode(ref.kind, ref.schema!, bytes);
    const { completeness } = nodes.find(({ result }) => result.outputs.includes(ref))!.result;
    if (value instanceof Uint8Array) {
      const base64 = Buffer.from(value.subarray(offset, offset + MOST_BYTES)).toString('base64');
      return { artifact_id: id, completeness, media_type: ref.media_type, base64, ...page(value.length, MOST_BYTES) };
    }
    if (!(value instanceof Frame)) return { artifact_id: id, completeness, record: value };
    const length = Math.max(0, Math.min(PAGE, value.length - offset));
    const rows = firstThatFit(Array.from({ length }, (_, row) => value.row(offset + row)));
    const port = run.nodes.flatMap((node) =>
      Object.entries(node.outputs ?? {}).flatMap(([name, it]) => (it === id ? `${node.id}.${name}` : [])),
    )[0]!;
    const caveats = cutsAt(record.run, port, value.length).map((cut) => cut.replace(/--([\w-]+) (\w+)/, asArgument));
    return { artifact_id: id, completeness, caveats, rows, ...page(value.length, rows.length) };
  }
  const found = await content();
  return found && { contents: [{ uri, mimeType, text: canonicalJson(found) }] };
}
