import type { Json, JsonObject } from '../../kernel/core/json.js';
import { grouped } from '../../kernel/core/words.js';
import type {
  ClaimBody,
  Delta,
  RowChange,
  RowChanges,
  StructuralBody,
  TextBody,
} from '../../kernel/documents/delta.js';

// Marks carry the meaning, so no colour is needed: - deleted, + inserted, ~ modified, > moved, ! schema, ? unaligned.

const MAX_CELL = 200;
const FEWEST_TO_FOLD = 3;

function cell(value: Json | undefined): string {
  const text = JSON.stringify(value ?? null);
  return text.length > MAX_CELL ? `${text.slice(0, MAX_CELL)}…` : text;
}

const cells = (row: JsonObject) =>
  Object.entries(row)
    .map(([name, value]) => `${name}=${cell(value)}`)
    .join(' ');
const more = (count: number) => (count > 0 ? [`… and ${grouped(count)} more`] : []);

function rowLine(change: RowChange): string {
  if (change.change === 'reordered')
    return `> ${cells(change.key)}: ${change.column ?? 'row'} ${change.before} -> ${change.after}`;
  if (change.change !== 'modified') return `${change.change === 'inserted' ? '+' : '-'} ${cells(change.row)}`;
  const changed = change.cells.map(({ column, before, after }) => `${column} ${cell(before)} -> ${cell(after)}`);
  return `~ ${cells(change.key)}: ${changed.join(', ')}`;
}

type Move = Extract<RowChange, { change: 'reordered' }>;

const isShift = (change: RowChange | undefined): change is Move =>
  change?.change === 'reordered' && change.column !== undefined;

const shiftAlike = (a: RowChange | undefined, b: RowChange) =>
  isShift(a) && isShift(b) && a.column === b.column && a.after - a.before === b.after - b.before;

/** Rows that were all pushed along by as much share one line. */
function changeLines(changes: readonly RowChange[]): string[] {
  const groups: RowChange[][] = [];
  for (const [at, change] of changes.entries()) {
    if (shiftAlike(changes[at - 1], change)) groups.at(-1)!.push(change);
    else groups.push([change]);
  }
  return groups.flatMap((group) => {
    if (group.length < FEWEST_TO_FOLD) return group.map(rowLine);
    const [first, last] = [group[0], group.at(-1)] as [Move, Move];
    return `> ${group.length} rows: ${first.column} ${first.before}..${last.before} -> ${first.after}..${last.after}`;
  });
}

function rowLines({ schema_changes, changes, unlisted, counts }: RowChanges): string[] {
  const tally = Object.entries(counts).flatMap(([name, count]) => (count > 0 ? [`${grouped(count)} ${name}`] : []));
  return [
    ...schema_changes.map(({ member, before, after }) => `! ${member}: ${before || 'none'} -> ${after || 'none'}`),
    ...changeLines(changes),
    ...more(unlisted),
    `rows: ${tally.join(', ') || 'none'}`,
  ];
}

function textLines({ aligned, changes, unlisted, final_newline: { before, after } }: TextBody): string[] {
  return [
    ...(aligned ? [] : ['? the texts differ too much to align']),
    ...changes.map(({ change, line, text }) => `${change === 'inserted' ? '+' : '-'} line ${line}: ${cell(text)}`),
    ...more(unlisted),
    ...(before === after ? [] : [`${after ? '+' : '-'} the final newline`]),
  ];
}

function structuralLines({ nodes, edges, moves, unaligned, unlisted }: StructuralBody): string[] {
  return [
    ...rowLines(nodes).map((line) => `nodes ${line}`),
    ...moves.map(({ node, before, after }) => `nodes > ${cell(node)}: from ${cell(before)} -> ${cell(after)}`),
    ...rowLines(edges).map((line) => `edges ${line}`),
    ...unaligned.map(({ side, row, why }) => `? ${side} ${cells(row)}: ${why}`),
    ...more(unlisted),
  ];
}

function claimLines({ quantifier, predicate, witnesses, unlisted, holds }: ClaimBody): string[] {
  const parts = Object.entries(predicate).map(
    ([test, value]) => `${test === 'equals' ? '' : `${test} `}${cell(value)}`,
  );
  const claim = `${quantifier === 'value' ? '' : `${quantifier}: `}${parts.join(' and ')}`;
  return holds ? [`= ${claim}`] : [`- ${claim}`, `+ ${witnesses.map(cell).join(', ') || 'no rows'}`, ...more(unlisted)];
}

export function deltaLines(delta: Delta): string[] {
  const body = () => {
    if (delta.kind === 'relational') return rowLines(delta);
    if (delta.kind === 'text') return textLines(delta);
    return delta.kind === 'claim' ? claimLines(delta) : structuralLines(delta);
  };
  return [
    `${delta.subject}: ${delta.verdict} (${delta.kind}, ${delta.source.label} -> ${delta.target.label})`,
    ...[...delta.inconclusive_because.map((why) => `because ${why}`), ...body()].map((line) => `  ${line}`),
  ];
}

export const notEqual = ({ verdict }: { verdict: string }) => verdict !== 'EQUAL';
