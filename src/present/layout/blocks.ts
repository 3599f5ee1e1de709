import type { Quoting } from '../../kernel/documents/sentences.js';

type Tone = 'lead' | 'warning' | 'plain' | 'aside';

export interface Column {
  readonly label: string;
  readonly numeric: boolean;
  /** Where there is no room, a minor column is left out, and prose goes under its row. */
  readonly kind?: 'minor' | 'prose';
}

export interface Table {
  readonly kind: 'table';
  readonly title?: string;
  readonly columns: readonly Column[];
  readonly rows: readonly (readonly string[])[];
  /** Present if the reader would rather have one row a line than every character. It tells which cells are paths. */
  readonly mayShorten?: { readonly paths: ReadonlySet<string> };
}

/** Text for people, laid out for no medium yet. Every string in it has been through the medium's `Quoting`. */
export type Block =
  | Table
  | { readonly kind: 'prose'; readonly tone: Tone; readonly lines: readonly string[] }
  /** One line in several forms, the fullest first. A medium takes the first that fits. */
  | { readonly kind: 'line'; readonly tone: Tone; readonly forms: readonly string[] };

export interface Medium {
  readonly quoting: Quoting;
  print(blocks: readonly Block[]): string;
}

export function isEmpty(block: Block): boolean {
  if (block.kind === 'table') return block.rows.length === 0;
  return (block.kind === 'prose' ? block.lines : block.forms).length === 0;
}
