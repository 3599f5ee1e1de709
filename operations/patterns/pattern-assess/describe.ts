import { leavesOf, type Tree } from '../tree.js';
import { type Alignment, isTelling } from './align.js';

export interface Exemplar {
  readonly text: string;
  readonly tree: Tree;
  /** From the candidate. */
  readonly alignment: Alignment;
}

const BLOCK = /block$|_body$|^(statements|statement_list)$/;
const MOST_CHARS = 200;
const MOST_CHOICES = 4;

function brief(text: string, most = MOST_CHARS): string {
  const chars = [...text.replace(/\s+/g, ' ').trim()];
  return chars.length > most ? `${chars.slice(0, most).join('')}…` : chars.join('');
}

function choices(texts: readonly string[]): string {
  const distinct = [...new Set(texts)];
  const more = distinct.length - MOST_CHOICES;
  return distinct.slice(0, MOST_CHOICES).join(' | ') + (more > 0 ? ` | ${more} more` : '');
}

/** The statements of a candidate that hold a telling token themselves, and not only in a block of theirs. */
export function invariantsOf(candidate: Tree, isWanted = isTelling): Tree[] {
  const found = new Set<Tree>();
  const visit = (node: Tree, statement: Tree) => {
    if (isWanted(node)) found.add(statement);
    for (const child of node.children)
      visit(child, BLOCK.test(node.kind) && child.token === undefined && !BLOCK.test(child.kind) ? child : statement);
  };
  visit(candidate, candidate);
  return [...found].sort((a, b) => a.start - b.start);
}

/** A statement as one exemplar has it, with `…` for what varies and for its blocks, and `_` for local names. */
export function spell(statement: Tree, { text, alignment }: Exemplar): string {
  const between = (start: number, end: number) => text.slice(start, end).replace(/\/\*[\s\S]*?\*\/|(\/\/|#).*/g, '');
  function write(shared: Tree | undefined, own: Tree): string {
    if (!shared) return '…';
    if (own.token !== undefined) return own.role === 'local' ? '_' : text.slice(own.start, own.end);
    const counterparts = new Map(shared.children.map((child) => [alignment.get(child), child]));
    const isLeftOut = (child: Tree) => BLOCK.test(own.kind) && child.token === undefined && !BLOCK.test(child.kind);
    let [written, at] = ['', own.start];
    for (const child of own.children) {
      written += between(at, child.start) + write(isLeftOut(child) ? undefined : counterparts.get(child), child);
      at = child.end;
    }
    return written + between(at, own.end);
  }
  return brief(write(statement, alignment.get(statement)!).replace(/…(\s*…)+/g, '…'));
}

/** Each gap between shared nodes that some exemplar fills. */
export function variationsOf(node: Tree, exemplars: readonly Exemplar[]): string[] {
  const fillings = exemplars.map(({ text, alignment }) => {
    const shared = new Set(node.children.map((child) => alignment.get(child)));
    const gaps: Tree[][] = [[]];
    for (const child of alignment.get(node)?.children ?? [])
      shared.has(child) ? gaps.push([]) : gaps.at(-1)!.push(child);
    return gaps.map((gap) => (gap.length > 0 ? brief(text.slice(gap[0]!.start, gap.at(-1)!.end), 40) : '(nothing)'));
  });
  return [...node.children, undefined].flatMap((child, gap) => {
    const filled = fillings.map((gaps) => gaps[gap] ?? '(nothing)');
    const own = filled.some((it) => it !== '(nothing)')
      ? [`${node.kind.replaceAll('_', ' ')}: ${choices(filled)}`]
      : [];
    return [...own, ...(child ? variationsOf(child, exemplars) : [])];
  });
}

export function incidentalsOf(candidate: Tree, exemplars: readonly Exemplar[]): string[] {
  const names = [...leavesOf(candidate)]
    .filter(({ role }) => role === 'local')
    .map((leaf) => exemplars.flatMap(({ alignment }) => alignment.get(leaf)?.token ?? []))
    .filter((spellings) => new Set(spellings).size > 1);
  return [
    ...new Set(names.map((it) => `local name: ${choices(it)}`)),
    ...(exemplars.some(({ tree }) => tree.comments) ? ['comments'] : []),
    'layout',
  ];
}
