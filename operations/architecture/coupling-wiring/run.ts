import { append, Frame, type RowOf, type Run } from '../../../src/sdk/index.js';
import { TextReader, type USES, within } from '../../source/index.js';
import type contract from './contract.js';
import { HIDDEN, type PAIRS } from './contract.js';
import { familyKeys } from './families.js';
import { idleImports } from './idle.js';
import { ImportGraph } from './import-graph.js';
import { NO_CODE, wiringOf } from './wiring.js';

type Row = RowOf<typeof PAIRS>;

const NO_FAMILY = { family: null, family_pairs: null, family_files: null };

/** The rows of each family, best first, and marked as its members if there are several. */
function groupedBy(keys: readonly string[], ranked: readonly Row[]): Row[][] {
  const groups = new Map<string, Row[]>();
  for (const [at, row] of ranked.entries()) append(groups, keys[at]!, row);
  let families = 0;
  return Array.from(groups.values(), (rows) => {
    if (rows.length === 1) return rows;
    const family = ++families;
    const family_files = new Set(rows.flatMap(({ file_a, file_b }) => [file_a, file_b])).size;
    return rows.map((row) => ({ ...row, family, family_pairs: rows.length, family_files }));
  });
}

export const run: Run<typeof contract> = async (call) => {
  const { inputs, parameters, providers, signal } = call;
  const roleOf = new Map(inputs.roles.rows().map(({ path, role }) => [path, role]));
  // A test may share the package of the source, and a name with what that calls, but is not built with it.
  const isPlausible = ({ path, target, evidence }: RowOf<typeof USES>) =>
    evidence === 'observed' || roleOf.get(path) !== 'source' || roleOf.get(target) !== 'test';
  const graph = new ImportGraph({
    imports: inputs.imports.rows(),
    uses: inputs.uses.rows().filter(isPlausible),
    members: inputs.members.rows(),
    parsed: inputs.parsed.rows(),
  });
  const areBoth = (role: string, { file_a, file_b }: Pick<Row, 'file_a' | 'file_b'>) =>
    roleOf.get(file_a) === role && roleOf.get(file_b) === role;
  const coupled = inputs.pairs.rows();
  const wirings = await wiringOf(graph, coupled, signal);
  const rows = coupled.map((pair, at): Row => {
    const { wiring } = wirings[at]!;
    const verdict = wiring === 'hidden' && areBoth('test', pair) ? 'tests' : wiring;
    return { ...pair, ...wirings[at]!, ...NO_FAMILY, verdict, in_source: areBoth('source', pair) };
  });
  const wired = (wiring: string) => rows.filter((row) => row.wiring === wiring);

  const isListed = (row: Row) => row.verdict === 'hidden';
  const ranked = Frame.fromRows(HIDDEN, rows.filter(isListed)).sorted().rows();
  const reader = new TextReader(providers.source, inputs.corpus);
  const code = inputs.files.rows().filter(({ path }) => graph.isParsed(path));
  const keys = parameters.families ? await familyKeys(ranked, code, reader) : ranked.map((_, at) => String(at));
  const groups = groupedBy(keys, ranked);
  const hidden = groups.slice(0, parameters.top === 'all' ? undefined : parameters.top).map(([first]) => first!);

  const asked = new Set(within([...roleOf.keys()], parameters.paths));
  const unknown = wired('unknown');
  const inferred = rows.filter(({ evidence }) => evidence === 'inferred');
  return {
    outputs: {
      hidden,
      families: groups.flat().filter(({ family }) => family !== null),
      unknown: unknown.filter(({ why }) => why !== NO_CODE),
      inferred,
      pairs: [...groups.flat(), ...rows.filter((row) => !isListed(row))],
      idle: idleImports(call).filter(({ path, target }) => graph.isCode(target) && asked.has(path)),
      receipt: {
        hidden: ranked.length,
        imported: wired('imported').length,
        observed: wired('imported').length - inferred.length,
        inferred: inferred.length,
        unknown: unknown.length,
        not_code: unknown.filter(({ why }) => why === NO_CODE).length,
        test_pairs: wired('hidden').length - ranked.length,
        with_caveat: ranked.filter(({ caveat }) => caveat !== null).length,
        hidden_rows: groups.length,
        hidden_left_out: groups.length - hidden.length,
      },
    },
    omissions: reader.leftOut.omissions(),
  };
};
