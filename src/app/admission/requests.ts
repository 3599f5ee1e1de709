// A request asks a person or an agent to write a workload. adit itself writes none.
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { checkNewId } from '../../catalog/scaffold.js';
import { hexOf, shortId, withId } from '../../kernel/core/digest.js';
import { AditError, writingTo } from '../../kernel/core/errors.js';
import { type JsonObject, sameJson } from '../../kernel/core/json.js';
import { decodeText } from '../../kernel/core/text.js';
import type { Frontier } from '../../kernel/documents/frontier.js';
import type { WorkloadRequest } from '../../kernel/documents/kept/staging.schema.js';
import type { Listing } from '../../kernel/documents/listing.js';
import type { CheckedWorkload } from '../../kernel/graph/plan.js';
import { refuseLinkedWrite } from '../../platform/links.js';
import { flawOf, keep } from '../kept/kept.js';
import { runIn } from '../running/run-workload.js';
import type { Copy } from '../staging/area.js';
import type { Workspace } from '../workspace.js';

/** The subject of a row of the last frontier, by the start of either of its ids. */
async function subjectOfRow(workspace: Workspace, name: string): Promise<string | undefined> {
  const { documents } = await workspace.requireStore();
  const latest = await documents.latest(workspace.root);
  const frontier = latest === undefined ? undefined : ((await documents.get(latest)) as Frontier | undefined);
  const isNamed = (id: string) => name.length >= 6 && hexOf(id).startsWith(name.replace('blake3:', ''));
  return frontier?.rows.find(
    ({ kind, work_id, row_id }) => kind === 'attention' && (isNamed(work_id) || isNamed(row_id)),
  )?.subject;
}

async function attentionRow(workspace: Workspace, name: string): Promise<NonNullable<WorkloadRequest['attention']>> {
  const { run } = await runIn(await workspace.approved(), 'attention', {});
  const rows = (run.outputs.attention ?? []) as readonly JsonObject[];
  const subjects = [name, await subjectOfRow(workspace, name)];
  const row = rows.find(({ subject }) => subjects.includes(subject as string));
  if (row) return { run_id: run.run_id, row };
  throw new AditError(
    `\`adit attention\` has no row "${name}"`,
    rows.length > 0 ? `Give a row's subject: ${rows.map(({ subject }) => subject).join(', ')}.` : 'It has none now.',
  );
}

export async function createRequest(workspace: Workspace, id: string, rowName: string | undefined): Promise<Listing> {
  checkNewId(workspace.catalog, id);
  const path = `requests/${id}.json`;
  const file = join(workspace.catalog.folder, path);
  refuseLinkedWrite(file);
  if (existsSync(file)) throw new AditError(`${file} is there already`, 'Answer it, or choose another name.');
  const attention = rowName === undefined ? null : await attentionRow(workspace, rowName);
  const steps = [
    `Write workloads/${id}.yaml beside this folder. \`adit workloads new ${id}\` gives one to start from.`,
    ...(attention?.row.action === 'CREATE' ? [`List "${attention.row.subject}" under its "owns".`] : []),
    `Cite this request in it, as: answers: { request: ${path}, digest: THE request_id OF THIS FILE }`,
    `Give it a scenario in scenarios/${id}/, with expected values that are worked out from its rule.`,
    'Run `adit workloads add`, `adit workloads test --staged` and `adit workloads commit -m MESSAGE`.',
  ];
  const request = await keep(
    workspace,
    withId('request_id', { schema: 'adit.workload-request.v1', workload: id, attention, steps } as const),
  );
  writingTo(file, () => {
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, `${JSON.stringify(request, null, 2)}\n`, { flag: 'wx' });
  });
  return {
    schema: 'adit.request-file.v1',
    headline: [`Wrote a request for the workload ${id} to ${relative('.', file)}. The answer cites it with this line:`],
    facts: { file: relative('.', file), request_id: request.request_id },
    tables: {},
    text: [`answers: { request: ${path}, digest: "${request.request_id}" }`],
  };
}

async function requestIn(copy: Copy, path: string): Promise<WorkloadRequest | string> {
  if (!Object.hasOwn(copy.files, path)) return 'is not in the catalog';
  const value: unknown = await Promise.resolve(decodeText(await copy.read(path), path))
    .then(JSON.parse)
    .catch(() => undefined);
  return (await flawOf(value)) ?? (value as WorkloadRequest);
}

/** A workload that a request asks for must cite it, and what it cites must be that request as it was written. */
export async function checkAnswer({ source }: CheckedWorkload, copy: Copy): Promise<void> {
  const { id, answers } = source.value;
  const path = answers?.request.replace(/^(\.\/)?\.adit\//, '') ?? `requests/${id}.json`;
  if (!answers && !Object.hasOwn(copy.files, path)) return;
  const request = await requestIn(copy, path);
  const place = source.locate(answers ? ['answers'] : ['id']);
  if (typeof request === 'string')
    throw new AditError(`${place}: the request ${path} ${request}`, 'Restore it, or remove it and "answers".');
  if (request.workload !== id)
    throw new AditError(`${place}: ${path} asks for the workload ${request.workload}`, 'Cite the right one.');
  if (answers?.digest !== request.request_id)
    throw new AditError(
      `${place}: ${id} does not cite the request that asks for it`,
      `Write: answers: { request: ${path}, digest: "${request.request_id}" }`,
    );
}

/** For `runs verify`. The run may have been forgotten since, which is no fault of the request. */
export async function checkRequest(workspace: Workspace, { attention }: WorkloadRequest): Promise<string[]> {
  const run = attention && (await (await workspace.openStore())?.readRun(attention.run_id))?.run;
  const rows = run && (run.outputs[run.output_ports[0]!.name] as readonly JsonObject[]);
  return rows && !rows.some((row) => sameJson(row, attention.row))
    ? [`cites a row that the run ${shortId(run.run_id)} lacks`]
    : [];
}
