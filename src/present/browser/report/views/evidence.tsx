import { grouped, visible } from '../../../../kernel/core/words.js';
import type { ReportNode, ReportRun } from '../../../../kernel/documents/report.js';
import { splitPort } from '../../../../kernel/documents/run.js';
import { shortId } from '../data/names.js';
import { report } from '../data/report.js';
import { useRepository } from '../data/repository.js';
import type { Route } from '../data/route.js';
import { Link } from '../parts/links.js';

const [BOX, ROW, STEP] = [104, 52, 126];

const sourcesOf = ({ inputs, gathers = [] }: ReportNode) => [
  ...new Set([...Object.values(inputs), ...gathers].map((port) => splitPort(port)[0])),
];

/** Each node stands below all that it reads. */
function Dag({ run, index, chosen }: { run: ReportRun; index: number; chosen: ReportNode }) {
  const repository = useRepository();
  const places = new Map<string, { level: number; slot: number }>();
  const counts: number[] = [];
  for (const node of run.nodes) {
    const level = Math.max(-1, ...sourcesOf(node).map((id) => places.get(id)!.level)) + 1;
    counts[level] = (counts[level] ?? 0) + 1;
    places.set(node.id, { level, slot: counts[level] - 1 });
  }
  const width = Math.max(...counts) * STEP;
  const at = (id: string) => {
    const { level, slot } = places.get(id)!;
    return { x: width / 2 + (slot - (counts[level]! - 1) / 2) * STEP, y: 20 + level * ROW };
  };
  return (
    <div>
      <svg
        class="network dag"
        style={{ maxWidth: `${width}px` }}
        viewBox={`0 0 ${width} ${counts.length * ROW - 10}`}
        aria-label="The workload's nodes"
      >
        {run.nodes.flatMap((node) =>
          sourcesOf(node).map((id) => {
            const [a, b] = [at(id), at(node.id)];
            return (
              <g class={`edge ${node === chosen || id === chosen.id ? 'near' : 'far'}`}>
                <path d={`M${a.x},${a.y + 16}C${a.x},${a.y + 34} ${b.x},${b.y - 34} ${b.x},${b.y - 16}`} />
              </g>
            );
          }),
        )}
        {run.nodes.map((node) => {
          const { x, y } = at(node.id);
          return (
            <a
              href={repository.href({ view: 'evidence', run: index, node: node.id })}
              aria-current={node === chosen}
              class={`vertex ${node.completeness === 'complete' ? 'file' : 'flagged'}`}
            >
              <title>{visible(node.id)}</title>
              <rect x={x - BOX / 2} y={y - 16} width={BOX} height={32} rx={4} />
              <text x={x} y={y - 2}>
                {visible(node.id.length > 13 ? `…${node.id.slice(-12)}` : node.id)}
              </text>
              <text class="note" x={x} y={y + 11}>
                {node.completeness ?? 'skipped'}
              </text>
            </a>
          );
        })}
      </svg>
    </div>
  );
}

function Lines({ title, lines, none = 'None.' }: { title: string; lines: readonly string[]; none?: string }) {
  return (
    <>
      <h3>{title}</h3>
      {lines.length > 0 ? <pre>{lines.map(visible).join('\n')}</pre> : <p class="muted">{none}</p>}
    </>
  );
}

function Details({ run, node }: { run: ReportRun; node: ReportNode }) {
  const pairs = (record: object | null | undefined, spell: (value: never) => string = String) =>
    Object.entries(record ?? {}).map(([name, value]) => `${name}: ${spell(value as never)}`);
  const compared = run.nodes.filter(({ deltas }) => deltas.length > 0).map(({ id }) => id);
  const pictured = useRepository().sheets.filter((it) => it.run === run && splitPort(it.picture.from)[0] === node.id);
  const projections = pictured.map(
    ({ picture: { title, kind, projection: it, result_id } }) =>
      `${title} (${kind}): ${grouped(it.rows_shown)} of ${grouped(it.rows)} rows of ${shortId(it.source)}, at most ${grouped(it.most)}, by ${it.ordering.slice(0, 3).join(', ')}; columns left out: ${it.columns_left_out.join(', ') || 'none'}; visualize result ${shortId(result_id)}`,
  );
  return (
    <section>
      <h2>
        {visible(node.id)}: {node.operation} is {node.completeness ?? 'skipped'}
      </h2>
      <p>{visible(node.refusal?.detail ?? node.skipped_because ?? `Result ${shortId(node.result_id!)}.`)}</p>
      <Lines title="Omissions" lines={node.omissions} />
      <Lines
        title="Deltas"
        lines={node.deltas}
        none={
          compared.length > 0
            ? `None here. See ${visible(compared.join(', '))}.`
            : "Nothing was compared. Give the report a scenario's run, or two runs of this workload in one repository."
        }
      />
      <Lines title="Pictures" lines={projections} />
      <Lines title="Inputs" lines={pairs(node.inputs)} />
      <Lines title="Outputs" lines={pairs(node.outputs, shortId)} />
      <Lines title="Lineage" lines={node.lineage.map((line) => line.replace(/blake3:\w+/, shortId))} />
      <Lines title="Limits" lines={node.limits ? [pairs(node.limits, grouped).join('; ')] : []} />
    </section>
  );
}

export function Evidence({ route }: { route: Route }) {
  const repository = useRepository();
  const { runs } = repository;
  const run = runs.find((it) => it === report.runs[Number(route.run)]) ?? runs[0]!;
  const node =
    run.nodes.find(({ id }) => id === route.node) ?? run.nodes.find(({ is_amiss }) => is_amiss) ?? run.nodes.at(-1)!;
  return (
    <>
      <h1>Evidence</h1>
      <nav class="tabs" aria-label="Runs">
        {runs.map((it) => (
          <Link to={{ view: 'evidence', run: report.runs.indexOf(it) }} current={it === run}>
            {visible(repository.nameOf(it))}
          </Link>
        ))}
      </nav>
      <p>
        This run is {run.completeness}, and its workload {run.qualification.replace('_', ' ')}. To recount it:{' '}
        <code>adit runs verify {shortId(run.run_id)} --replay</code>
      </p>
      {run.caveats.map((line) => (
        <p class="notice">{visible(line)}</p>
      ))}
      <p class="caption">
        {visible([...run.notes, `Parameters: ${JSON.stringify(run.parameters).replaceAll(',"', ', "')}`].join(' '))}
      </p>
      <div class="columns">
        <Details run={run} node={node} />
        <Dag run={run} index={report.runs.indexOf(run)} chosen={node} />
      </div>
    </>
  );
}
