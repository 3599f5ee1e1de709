import { counted, pace, type Run } from '../../../src/sdk/index.js';
import { leavesOf, type Tree } from '../tree.js';
import { align, intersect, isTelling, tellingIn } from './align.js';
import type contract from './contract.js';
import { type Exemplar, incidentalsOf, invariantsOf, spell, variationsOf } from './describe.js';

const FEWEST_EXEMPLARS = 3;
/** Aligning two trees takes the product of their sizes. This is in characters of code. */
const LONGEST_INLINE = 2_000;
/** A holdout that lacks more than this share of the candidate breaks it, and does not refine it. */
const MOST_LOST = 0.5;
/** In thousandths of each exemplar's telling tokens. */
const COVERAGE = { least: 100, refined: 250, template: 500, library: 700 };
const FOR_A_LIBRARY = { exemplars: 6, variations: 3 };

function recommend(exemplars: number, coverage: number, variations: number): string {
  if (coverage < COVERAGE.template) return 'checklist line';
  const isLibrary =
    coverage >= COVERAGE.library && exemplars >= FOR_A_LIBRARY.exemplars && variations <= FOR_A_LIBRARY.variations;
  return isLibrary ? 'library' : 'template';
}

function testHoldout(candidate: Tree, holdout: Tree | undefined) {
  const before = tellingIn(candidate);
  if (before === 0 || !holdout) return { result: before === 0 ? 'inconclusive' : 'not-run', refined: candidate };
  const refined = intersect(candidate, holdout);
  return { result: tellingIn(refined) >= (1 - MOST_LOST) * before ? 'pass' : 'fail', refined };
}

export const run: Run<typeof contract> = async ({ inputs: { specimens, lineages, recipe }, workers, signal }) => {
  if (specimens.columns.text.dictionary!.some((text) => text.length > LONGEST_INLINE)) workers.moveToWorker();
  const leaders = new Set(lineages.columns.lineage.dictionary);
  const independent = specimens
    .rows()
    .filter(({ hit }) => leaders.has(hit))
    .map((it) => ({ ...it, tree: JSON.parse(it.tree) as Tree }));
  if (independent.length === 0) return { outputs: { packet: {}, traits: [], spans: [] } };
  const total = independent.length;
  // The last in path order, before anything is aligned. It takes two to form a candidate.
  const holdout = total > 2 ? independent.pop() : undefined;
  const trees = independent.map(({ tree }) => tree);
  let formed: Tree = total > 1 ? trees[0]! : { ...trees[0]!, token: undefined, children: [] };
  for (const tree of trees.slice(1)) {
    await pace(signal);
    formed = intersect(formed, tree);
  }
  const { result, refined } = testHoldout(formed, holdout?.tree);
  const candidate = result === 'pass' ? refined : formed;
  const isRefined = tellingIn(candidate) < tellingIn(formed);

  const exemplars: (Exemplar & (typeof independent)[0])[] = [];
  for (const it of independent) {
    await pace(signal);
    exemplars.push({ ...it, alignment: align(candidate, it.tree) });
  }
  const telling = [...leavesOf(candidate)].filter(isTelling);
  const shares = exemplars.map(({ tree, alignment }) =>
    Math.floor((1_000 * telling.filter((leaf) => alignment.has(leaf)).length) / Math.max(1, tellingIn(tree))),
  );
  const coverage_permille = Math.min(...shares);
  const holds = coverage_permille >= (isRefined ? COVERAGE.refined : COVERAGE.least);
  const back_application = result !== 'pass' ? 'not-run' : holds ? 'pass' : 'fail';
  const isPromoted = exemplars.length >= FEWEST_EXEMPLARS && back_application === 'pass';

  const statements = invariantsOf(candidate);
  const spelled = (tree: Tree, some: readonly Tree[]) => {
    const first = { ...exemplars[0]!, alignment: align(tree, trees[0]!) };
    return some.map((it) => spell(it, first));
  };
  const invariants = spelled(candidate, statements);
  const kept = new Set(Array.from(leavesOf(refined), ({ start }) => start));
  const lacking = invariantsOf(formed, (leaf) => isTelling(leaf) && !kept.has(leaf.start));
  const [variations, incidental] =
    total > 1 ? [variationsOf(candidate, exemplars), incidentalsOf(candidate, exemplars)] : [[], []];
  const wanted = FEWEST_EXEMPLARS + 1 - total;
  const retest =
    wanted > 0
      ? `${counted(wanted, 'more implementation')} that ${wanted > 1 ? 'are' : 'is'} no copy of these`
      : result === 'inconclusive' || (result === 'pass' && !isRefined)
        ? 'a narrower recipe, whose hits share more than it demands'
        : result === 'fail'
          ? `an independent implementation that has the invariants, once ${holdout!.hit} is explained and excluded`
          : 'a holdout that keeps more of the candidate, so that what is left still describes every exemplar';
  const packet = {
    schema_version: 'pattern-mining.v1',
    outcome: isPromoted ? 'promote' : 'hypothesis',
    route: isPromoted ? 'operationalize' : 'no-action',
    exemplars: exemplars.map(({ hit }) => hit),
    invariants,
    variations,
    incidental,
    back_application,
    coverage_permille,
    recipe,
    holdout: { source: holdout?.hit ?? 'none', result },
    recommendation: isPromoted ? recommend(exemplars.length, coverage_permille, variations.length) : 'no-action',
    retest: isPromoted ? undefined : retest,
    dropped: spelled(formed, lacking),
    lineages: total,
    copies: specimens.length - total,
    twins: lineages.rows().filter(({ twin }) => twin !== null).length,
  };
  const spans = exemplars.flatMap(({ hit, path, line, start_byte, text, tree, alignment }) =>
    statements.map((statement, invariant) => {
      const { start, end } = alignment.get(statement)!;
      const byteOf = (offset: number) => start_byte + Buffer.byteLength((tree.ruler ?? text).slice(0, offset));
      return {
        invariant,
        hit,
        path,
        line: line + text.slice(0, start).split('\n').length - 1,
        start_byte: byteOf(start),
        end_byte: byteOf(end),
      };
    }),
  );
  const traits = Object.entries({ invariant: invariants, variation: variations, incidental })
    .flatMap(([kind, texts]) => texts.map((text) => ({ kind, text })))
    .map((trait, position) => ({ ...trait, position }));
  return { outputs: { packet, traits, spans } };
};
