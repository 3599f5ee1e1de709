// Reads DuckDB's syntax tree of a query, and objects to all that is not a function of the given tables.
import { nearMatch } from '../../../src/sdk/index.js';
import { TABLES } from '../tables.js';
import { mistake } from './mistake.js';
import { objectionTo, READS, UNSTEADY } from './unsteady.js';

/** Any part of the tree, with the members that matter here. */
export interface Syntax {
  readonly type?: unknown;
  readonly query_location?: number;
  readonly function_name?: string;
  readonly children?: readonly Syntax[];
  readonly value?: { readonly value?: unknown };
  readonly function?: Syntax;
  readonly table_name?: string;
  readonly schema_name?: string;
  readonly catalog_name?: string;
  readonly query?: Syntax;
  readonly sample?: unknown;
  readonly cte_name?: string;
  readonly cte_map?: { readonly map?: readonly { readonly key: string; readonly value: Syntax }[] };
  readonly from_table?: Syntax;
  readonly modifiers?: readonly Syntax[];
}

const TABLE_FUNCTIONS = ['generate_series', 'json_each', 'json_tree', 'range', 'repeat', 'unnest'];
/** These take an aggregate by its name. */
const BY_NAME = /^((list|array)_aggr(egate)?|aggregate)$/;
const SAMPLING = 'reservoir_quantile';

type Objection = readonly [problem: string, hint: string];

function toCall({ function_name, children = [] }: Syntax): Objection | undefined {
  const name = function_name!.toLowerCase();
  if (name === 'age' && children.length < 2) return [objectionTo('age() of one time', READS.clock), READS.clock.hint];
  const samples = BY_NAME.test(name) && children.some(({ value }) => String(value?.value).toLowerCase() === SAMPLING);
  const called = samples ? SAMPLING : name;
  const reading = UNSTEADY.get(called);
  return reading && [objectionTo(`${called}()`, reading), reading.hint];
}

function toTable({ catalog_name, schema_name, table_name }: Syntax, scope: Scope): Objection | undefined {
  const name = table_name!.toLowerCase();
  const schema = schema_name?.toLowerCase();
  const isKnown = schema
    ? !catalog_name && (schema === 'recurring' ? scope.defined : schema === 'main' ? scope.tables : []).includes(name)
    : scope.tables.includes(name) || scope.defined.includes(name);
  if (isKnown) return undefined;
  const near = nearMatch(name, [...scope.defined, ...scope.tables, ...Object.keys(TABLES)]);
  return [
    `there is no table "${[catalog_name, schema_name, table_name].filter(Boolean).join('.')}"`,
    near && near !== name
      ? `Did you mean "${near}"?`
      : "A query reads no files and no system tables. `adit sql` alone lists the tables; in a workload, they are the node's inputs.",
  ];
}

function objectionIn(node: Syntax, scope: Scope): Objection | undefined {
  if (node.sample) return [objectionTo('a sample', READS.chance), READS.chance.hint];
  if (node.function_name) return toCall(node);
  if (node.type === 'BASE_TABLE') return toTable(node, scope);
  if (node.type === 'SHOW_REF' && !node.query) return [objectionTo('SHOW', READS.machine), READS.machine.hint];
  if (node.type !== 'TABLE_FUNCTION') return undefined;
  const name = node.function?.function_name ?? '';
  if (TABLE_FUNCTIONS.includes(name.toLowerCase())) return undefined;
  return [
    `${name}() is not allowed, since a query reads only its tables`,
    `The table functions that it can use are ${TABLE_FUNCTIONS.join(', ')}.`,
  ];
}

interface Scope {
  readonly tables: readonly string[];
  /** By a WITH that is in force here. */
  readonly defined: readonly string[];
}

export function vet(query: string, tree: Syntax, tables: readonly string[]): void {
  function visit(node: Syntax, outer: readonly string[]): void {
    let defined = outer;
    for (const { key, value } of node.cte_map?.map ?? []) {
      visit(value, defined);
      defined = [...defined, key.toLowerCase()];
    }
    const objection = objectionIn(node, { tables, defined });
    if (objection) throw mistake(query, objection[0], node.query_location, objection[1]);
    for (const [member, part] of Object.entries(node)) {
      if (member === 'cte_map' || typeof part !== 'object' || part === null) continue;
      const recurs = node.type === 'RECURSIVE_CTE_NODE' && member === 'right';
      visit(part, recurs ? [...defined, node.cte_name!.toLowerCase()] : defined);
    }
  }
  visit(tree, []);
}
