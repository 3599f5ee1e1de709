import { append, Frame, pace, type RowOf, type Run } from '../../../src/sdk/index.js';
import { isNoise, quietPairs, rolesByPosition } from '../../history/index.js';
import type contract from './contract.js';
import { type Doubt, ImportGraph } from './import-graph.js';

type Call = Parameters<Run<typeof contract>>[0];

/** A sync merge is no evidence that two files belong together, but they may well have changed together within it. */
const counts = (role: string | undefined) => role === 'sync' || !isNoise(role);

/** Imports between two files that each changed often, and never in one commit that counts. */
function idleImports({ inputs: { imports, touches, labels, roles, settings }, parameters }: Call) {
  const roleAt = rolesByPosition(labels);
  const commitsOf = new Map<string | null, number[]>();
  for (const [row, position] of touches.columns.position.values.entries())
    if (counts(roleAt.get(position))) append(commitsOf, touches.cell('today', row) as string | null, position);
  const hidden = new Set(roles.rows().flatMap(({ path, included }) => (included ? [] : [path])));
  const isQuiet = quietPairs(settings);
  const edges = new Map(
    imports
      .rows()
      .flatMap(({ path, target }) =>
        target && target !== path ? [[`${path}\0${target}`, { path, target }] as const] : [],
      ),
  );
  return [...edges.values()].flatMap(({ path, target }) => {
    const [ours = [], theirs = []] = [commitsOf.get(path), commitsOf.get(target)];
    const fewer_changes = Math.min(ours.length, theirs.length);
    if (fewer_changes < parameters.min_support || hidden.has(path) || hidden.has(target) || isQuiet(path, target))
      return [];
    const positions = new Set(ours);
    return theirs.some((position) => positions.has(position))
      ? []
      : [{ path, target, changes: ours.length, target_changes: theirs.length, fewer_changes }];
  });
}

export const run: Run<typeof contract> = async (call) => {
  const { inputs, parameters, outputTypes, signal } = call;
  const graph = new ImportGraph(inputs.imports.rows(), inputs.members.rows(), inputs.parsed.rows());
  const coupled = inputs.pairs.rows();
  const partners = new Map<string, { other: string; row: number }[]>();
  for (const [row, { file_a, file_b }] of coupled.entries()) {
    append(partners, file_a, { other: file_b, row });
    append(partners, file_b, { other: file_a, row });
  }
  const routes = coupled.map((): (number | Doubt | undefined)[] => []);
  for (const [file, others] of partners) {
    await pace(signal);
    const routeTo = graph.from(file);
    for (const { other, row } of others) routes[row]!.push(routeTo(other));
  }

  let not_code = 0;
  const rows = coupled.map((pair, row): RowOf<typeof outputTypes.pairs> => {
    const base = { ...pair, hops: null, why: null, because_path: null };
    const hops = Math.min(...routes[row]!.filter((route) => typeof route === 'number'));
    if (Number.isFinite(hops)) return { ...base, wiring: 'imported', hops };
    const data = [pair.file_a, pair.file_b].find((path) => !graph.isCode(path));
    if (data !== undefined) not_code++;
    const doubt =
      data === undefined
        ? routes[row]!.find((route) => typeof route === 'object')
        : { why: 'is no code', because_path: data };
    return { ...base, wiring: doubt ? 'unknown' : 'hidden', ...doubt };
  });
  const pairs = Frame.fromRows(outputTypes.pairs, rows);
  const wired = (wiring: string) => pairs.filter((row) => rows[row]!.wiring === wiring);
  const tests = new Set(inputs.roles.rows().flatMap(({ path, role }) => (role === 'test' ? path : [])));
  const unwired = wired('hidden');
  const all = unwired.filter((row) => !tests.has(unwired.row(row).file_a) || !tests.has(unwired.row(row).file_b));
  const hidden = parameters.top === 'all' ? all : all.head(parameters.top);
  const unknown = wired('unknown');
  return {
    outputs: {
      hidden,
      unknown: unknown.filter((row) => unknown.cell('why', row) !== 'is no code'),
      pairs,
      idle: idleImports(call).filter(({ target }) => graph.isCode(target)),
      receipt: {
        hidden: all.length,
        imported: wired('imported').length,
        unknown: unknown.length,
        not_code,
        test_pairs: unwired.length - all.length,
        hidden_left_out: all.length - hidden.length,
      },
    },
  };
};
