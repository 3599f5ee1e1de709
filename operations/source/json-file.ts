import {
  findNodeAtLocation,
  getNodeValue,
  type Node,
  type ParseError,
  parseTree,
  printParseErrorCode,
} from 'jsonc-parser';
import { AditError, type Pointer, type RecordOf, ValueError } from '../../src/sdk/index.js';
import type { TEXT_FILE } from './text-file.js';

const MAX_NESTING = 64;

/** Where a value stands in the text. The published types cannot name the parser's own, which an install lacks. */
interface Extent {
  readonly offset: number;
  readonly length: number;
  readonly children?: readonly Extent[];
}

/** JSON as people keep it, with comments and trailing commas, that can say where each of its values stands. */
export class JsonFile {
  readonly value: unknown;
  readonly #file: RecordOf<typeof TEXT_FILE>;
  readonly #root: Node;

  constructor(file: RecordOf<typeof TEXT_FILE>) {
    this.#file = file;
    const errors: ParseError[] = [];
    const tooDeep = () => new AditError(`${file.name} nests more than ${MAX_NESTING} levels deep`, 'Flatten it.');
    let root: Node | undefined;
    try {
      root = parseTree(file.text, errors, { allowTrailingComma: true });
    } catch (error) {
      throw error instanceof RangeError ? tooDeep() : error;
    }
    const [first] = errors;
    if (first || !root) {
      const what = printParseErrorCode(first!.error)
        .replace(/\B[A-Z]/g, ' $&')
        .toLowerCase();
      const hint =
        file.text.trim() === ''
          ? 'It is empty.'
          : file.text.includes('```')
            ? 'Remove any ``` fence.'
            : 'Mend it there.';
      throw new AditError(`${this.#place(first!.offset)}: this is not JSON (${what})`, hint);
    }
    const visit = (node: Node, depth: number) => {
      if (depth > 2 * MAX_NESTING) throw tooDeep();
      const keys = new Set<string>();
      for (const child of node.children ?? []) {
        const key = child.type === 'property' && child.children![0]!.value;
        // Some keep several comments under one key.
        if (key && keys.has(key) && !/^(\$|_|\/\/)/.test(key))
          throw new AditError(`${this.#place(child.offset)}: "${key}" is given twice`, 'Remove one of them.');
        if (key) keys.add(key);
        visit(child, depth + 1);
      }
    };
    visit(root, 0);
    this.#root = root;
    this.value = getNodeValue(root);
  }

  #place(offset: number): string {
    const lines = this.#file.text.slice(0, offset).split(/\r\n?|\n/);
    return `${this.#file.name}:${lines.length}:${lines.at(-1)!.length + 1}`;
  }

  nodeAt(pointer: Pointer): Extent | undefined {
    return findNodeAtLocation(this.#root, [...pointer]);
  }

  /** Runs a check of the value, and gives its mistakes their place. */
  located<T>(check: () => T): T {
    try {
      return check();
    } catch (error) {
      if (!(error instanceof ValueError)) throw error;
      const nearest = error.pointer
        .map((_, length) => this.nodeAt(error.pointer.slice(0, length + 1)))
        .findLast(Boolean);
      const route = error.pointer.length > 0 ? `${error.pointer.join('.')}: ` : '';
      throw new AditError(
        `${this.#place((nearest ?? this.#root).offset)}: ${route}${error.message}`,
        error.hint ?? 'Mend it there.',
      );
    }
  }
}
