import { pace, type RowOf, type Run } from '../../../src/sdk/index.js';
import { within } from '../../source/index.js';
import type { Rule } from '../relations.js';
import { Baseline } from './baseline.js';
import { type Chain, chainsOf } from './chains.js';
import type contract from './contract.js';
import type { VIOLATIONS } from './contract.js';
import { findTangles } from './cycles.js';
import { type Break, forbiddenImports } from './forbidden.js';
import { omissionsOf, uncheckedBy, unmatchedBy } from './gaps.js';
import { type Matchers, matchersOf } from './matchers.js';
import { readTree, type Tree } from './tree.js';

const NO_CHAIN = { cycle: null, cycle_files: null, chain: null };

function breaksOf(rule: Rule, matchers: Matchers, tree: Tree) {
  if (!rule.is_acyclic) return { ...forbiddenImports(tree, matchers), chains: new Map<Break, Chain>() };
  const tangles = findTangles(tree, matchers);
  const chains: ReadonlyMap<Break, Chain> = chainsOf(tangles);
  return { breaks: tangles.breaks, doubtful: [], chains };
}

function problemOf(row: Omit<RowOf<typeof VIOLATIONS>, 'problem'>): string {
  const { rule, path, chain, because } = row;
  const target = row.target_package === null ? row.target : row.name;
  const what = chain === null ? `must not import ${target}` : `imports ${target}, on the cycle ${chain}`;
  return `${path} ${what} (rule ${rule}).${because === null ? '' : ` ${because}`}`;
}

/** One statement may take several names from one target. */
function rowsOf(
  { id, because, is_acyclic: on_cycle }: Rule,
  breaks: readonly Break[],
  chains: ReadonlyMap<Break, Chain>,
) {
  const rows = new Map<string, RowOf<typeof VIOLATIONS>>();
  for (const it of breaks) {
    const { path, line, name, target_package } = it.found;
    const key = `${path}\0${line}\0${it.target}`;
    const chain = chains.get(it) ?? NO_CHAIN;
    const row = { rule: id, path, line, target: it.target, name, target_package, because, on_cycle, ...chain };
    if (!rows.has(key)) rows.set(key, { ...row, problem: problemOf(row) });
  }
  return [...rows.values()];
}

export const run: Run<typeof contract> = async ({ inputs, parameters, signal }) => {
  const pathsOf = (files: typeof inputs.files) => files.rows().map(({ path }) => path);
  const tree = readTree(pathsOf(inputs.files), inputs.imports, inputs.facts, inputs.members);
  const oldTree = readTree(pathsOf(inputs.old_files), inputs.old_imports, inputs.old_facts, inputs.old_members);
  const baseline = new Baseline(oldTree, tree, new Map(inputs.renames.rows().map((it) => [it.old_path, it.path])));
  const parsed = inputs.parsed.rows();
  const code = parsed.map(({ path }) => path);

  const asked = new Set(tree.paths.length > 0 ? within(tree.paths, parameters.paths) : []);
  const isAsked = ({ path }: { path: string }) => asked.has(path);

  const results = [];
  for (const rule of inputs.rules.rules) {
    await pace(signal);
    const matchers = matchersOf(rule);
    const { breaks, doubtful, chains } = breaksOf(rule, matchers, tree);
    const isOld = baseline.testFor(rule);
    const fresh = breaks.filter((it) => !isOld(it));
    results.push({
      rule: rule.id,
      violations: rowsOf(rule, fresh, chains).filter(isAsked),
      old: rowsOf(rule, breaks.filter(isOld), chains).filter(isAsked),
      unchecked: uncheckedBy(rule.id, matchers, tree, parsed, doubtful).filter(isAsked),
      unmatched: unmatchedBy(rule, code, tree.paths),
      held: code.filter((path) => asked.has(path) && matchers.isHeld(path)),
    });
  }

  const violations = results.flatMap((it) => it.violations);
  const unchecked = results.flatMap((it) => it.unchecked);
  const unmatched = results.flatMap((it) => it.unmatched);
  return {
    outputs: {
      violations,
      old: results.flatMap((it) => it.old),
      unchecked,
      unmatched,
      rules: results.map((it) => ({
        rule: it.rule,
        files: it.held.length,
        violations: it.violations.length,
        old: it.old.length,
        unchecked: it.unchecked.length,
      })),
      receipt: {
        rules: results.length,
        broken: new Set(violations.map(({ rule }) => rule)).size,
        has_cycle: violations.some(({ chain }) => chain !== null),
        files: new Set(results.flatMap((it) => it.held)).size,
      },
    },
    omissions: omissionsOf(unchecked, unmatched),
  };
};
