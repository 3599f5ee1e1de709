import type { RowOf, Run } from '../../../src/sdk/index.js';
import {
  type AUTHORS,
  ageInDays,
  authorFinder,
  isTooling,
  periodTest,
  rolesByPosition,
  spansFrom,
  workIn,
} from '../../history/index.js';
import { within } from '../../source/index.js';
import type contract from './contract.js';

type Call = Parameters<Run<typeof contract>>[0];

/** The functions that were asked about, less those that their file's role or the config sets aside. */
function chooseFunctions({ inputs: { functions, roles }, parameters }: Call) {
  const asked = new Set(within(roles.columns.path.dictionary!, parameters.paths));
  const files = new Map(roles.rows().map((file) => [file.path, file]));
  const left = { tooling_functions: 0, excluded_functions: 0 };
  const chosen = functions.rows().flatMap((row) => {
    if (!asked.has(row.path)) return [];
    const { role, included } = files.get(row.path)!;
    if (included && (parameters.all_roles || !isTooling(role))) return [{ ...row, role }];
    left[included ? 'tooling_functions' : 'excluded_functions']++;
    return [];
  });
  return { chosen, left };
}

export const run: Run<typeof contract> = (call) => {
  const { inputs, parameters } = call;
  const { chosen, left } = chooseFunctions(call);
  const authorsAt = authorFinder(inputs);
  const timeAt = (position: number) => authorsAt(position)[0]!.time;
  const isInPeriod = periodTest(parameters, inputs.clock.time);
  const labels = rolesByPosition(inputs.labels);

  const revisionsOf = new Map(chosen.map((it): [number, number[]] => [it.function, []]));
  const [counted, aside] = [new Set<number>(), new Set<number>()];
  const { position: positions, function: ids, is_new } = inputs.touches.columns;
  for (const [row, position] of positions.values.entries()) {
    const revisions = revisionsOf.get(ids.values[row]!);
    if (!revisions || !isInPeriod(timeAt(position))) continue;
    const work = workIn(parameters.all_roles ? undefined : labels.get(position));
    const counts = work === 'additions' ? is_new.values[row] === 1 : work !== 'none';
    if (counts) revisions.push(position);
    (counts ? counted : aside).add(position);
  }

  const hasPeriod = parameters.since !== undefined || parameters.until !== undefined;
  const measured = chosen.flatMap((row) => {
    const revisions = revisionsOf.get(row.function)!;
    if (hasPeriod && revisions.length === 0) return [];
    const newest = revisions.reduce((most, position) => Math.max(most, timeAt(position)), 0);
    return {
      ...row,
      lines: row.end_line - row.line + 1,
      revisions: revisions.length,
      authors: new Set(revisions.flatMap((position) => authorsAt(position).map(({ author }) => author))).size,
      age: revisions.length === 0 ? null : ageInDays(newest, inputs.clock.time),
      score: revisions.length * row.complexity,
    };
  });
  const { sort, top } = parameters;
  const isLater = ({ role }: { role: string }) => Number(sort === 'score' && role !== 'source');
  measured.sort(
    (a, b) => isLater(a) - isLater(b) || b[sort] - a[sort] || b.score - a.score || b.complexity - a.complexity,
  );
  const ranked = measured.map((row, at) => ({ ...row, rank: at + 1 }));
  const shown = top === 'all' ? ranked : ranked.slice(0, top);

  const revisions = shown.flatMap(({ function: id, rank, path, name }) =>
    revisionsOf.get(id)!.map((position) => {
      const [{ commit, time, author }] = authorsAt(position) as [RowOf<typeof AUTHORS>];
      return {
        rank,
        path,
        name,
        position,
        commit,
        time,
        author,
        subject: inputs.commits.cell('subject', position) as string,
      };
    }),
  );
  const withoutId = ({ function: _, ...row }: (typeof ranked)[number]) => row;
  const lastSource = shown.findLast((row) => !isLater(row));
  return {
    outputs: {
      functions: shown.map(withoutId),
      ranked: ranked.map(withoutId),
      revisions,
      receipt: {
        ...left,
        functions_found: measured.length,
        files: new Set(measured.map(({ path }) => path)).size,
        commits_counted: counted.size,
        commits_set_aside: aside.size,
        unchanged_functions: chosen.length - measured.length,
        spans_from: spansFrom(parameters, inputs.clock.time),
        source_first: lastSource !== undefined && measured.some((row) => isLater(row) && row.score > lastSource.score),
      },
    },
  };
};
