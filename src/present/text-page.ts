import type { Quoting } from '../kernel/documents/sentences.js';

/** Text for people, laid out for no medium yet. Every string in it has been through the medium's `Quoting`. */
export type Block =
  | { readonly kind: 'prose'; readonly tone: 'lead' | 'warning' | 'plain' | 'aside'; readonly lines: readonly string[] }
  | {
      readonly kind: 'table';
      readonly title?: string;
      readonly columns: readonly { readonly label: string; readonly numeric: boolean }[];
      readonly rows: readonly (readonly string[])[];
    };

export interface Medium {
  readonly quoting: Quoting;
  print(blocks: readonly Block[]): string;
}

export function isEmpty(block: Block): boolean {
  return (block.kind === 'prose' ? block.lines : block.rows).length === 0;
}
