type Fields = Readonly<Record<string, unknown>> | null | undefined;

/** Format 4 lists the cells itself, and earlier ones in worksheets. */
function cellsOf(notebook: Fields): unknown {
  const sheets = notebook?.worksheets;
  return Array.isArray(sheets) ? sheets.flatMap((sheet: Fields) => sheet?.cells) : notebook?.cells;
}

/** A text may be kept whole or in pieces. Before format 4, that of a code cell is its `input`. */
function sourceOf(cell: Fields): string | undefined {
  if (typeof cell !== 'object' || cell === null) return undefined;
  const pieces = [cell.source ?? cell.input ?? ''].flat();
  return pieces.every((piece) => typeof piece === 'string') ? pieces.join('') : undefined;
}

/** The source of each cell of a Jupyter notebook, or `undefined` if the bytes are no notebook. */
export function cellSources(bytes: Buffer): string[] | undefined {
  let notebook: Fields;
  try {
    notebook = JSON.parse(new TextDecoder().decode(bytes));
  } catch {
    return undefined;
  }
  const cells = cellsOf(notebook);
  if (!Array.isArray(cells)) return undefined;
  const sources = cells.map(sourceOf);
  return sources.every((source) => source !== undefined) ? sources : undefined;
}
