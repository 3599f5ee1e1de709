import { append, Frame, numberColumn, type Run } from '../../../src/sdk/index.js';
import { CachedParses, type ListedFile, OUTLINES, outlineFiles } from '../../source/index.js';
import type contract from './contract.js';

export { outlineFiles };

type Call = Parameters<Run<typeof contract>>[0];

/** These have the role of source, for want of another. They are long, and hold no logic. */
const DATA =
  /\.(json[c5l]?|ya?ml|toml|xml|ini|cfg|csv|tsv|dat|svg|pot?|snap|plist|pbxproj|resx|api|properties|\d)$|(^|\/)[A-Z][A-Z_-]+$/;
/** So do the drawings and documents that are stored as text. */
const DRAWING = /\.(ai|eps|ps|pdf|rtf|drawio|excalidraw|graffle|dxf|obj|stl|gltf|geojson|xpm)$/i;

/** The complexity of each unit: the sum of its files' that can be parsed, or NaN if it has none. */
async function measure(units: readonly (readonly ListedFile[])[], call: Call) {
  const parses = new CachedParses(OUTLINES, call.inputs.corpus, call);
  const wanted = call.parameters.measure ? units : units.map(() => []);
  await parses.parse(wanted.flat());
  const outlines = wanted.map((files) => files.flatMap((file) => parses.get(file) ?? []));
  return outlines.map((some) => ({
    complexity: some.length === 0 ? Number.NaN : some.reduce((sum, { complexity }) => sum + complexity, 0),
    partlyParsed: some.filter(({ recovered }) => recovered).length,
  }));
}

export const run: Run<typeof contract> = async (call) => {
  const { inputs, outputTypes } = call;
  const { sort, top } = call.parameters;
  const listed = new Map(inputs.files.rows().map((file) => [file.path, file]));
  const sources = new Set(
    inputs.roles
      .rows()
      .flatMap(({ path, role }) => (role === 'source' && !DATA.test(path) && !DRAWING.test(path) ? path : [])),
  );
  const filesOf = new Map<unknown, ListedFile[]>();
  for (const { file, path } of inputs.units.rows()) append(filesOf, path, listed.get(file)!);
  const files = Array.from(
    { length: inputs.rows.length },
    (_, row) => filesOf.get(inputs.rows.cell('path', row)) ?? [],
  );
  const isSource = files.map((some) => some.some(({ path }) => sources.has(path)));

  // Parsing is the costly part, so only a ranking by complexity parses all.
  const all = sort === 'complexity' ? await measure(files, call) : undefined;
  const values = (all?.map(({ complexity }) => complexity) ?? Array.from(inputs.rows.columns[sort]!.values)).map(
    (value) => (Number.isNaN(value) ? -1 : value),
  );
  const tier = (row: number) => Number(sort === 'score' && !isSource[row]);
  const order = Array.from(files.keys()).sort((a, b) => tier(a) - tier(b) || values[b]! - values[a]!);
  const first = top === 'all' ? order : order.slice(0, top);
  const measured = all
    ? first.map((row) => all[row]!)
    : await measure(
        first.map((row) => files[row]!),
        call,
      );

  const columnsOf = (rows: readonly number[]) => ({
    ...inputs.rows.take(rows).columns,
    rank: numberColumn(rows.map((_, at) => at + 1)),
    is_source: numberColumn(rows.map((row) => Number(isSource[row]))),
  });
  const complexity = numberColumn(measured.map((it) => it.complexity));
  const lastSource = first.findLast((row) => tier(row) === 0);
  return {
    outputs: {
      shown: new Frame(outputTypes.shown, { ...columnsOf(first), complexity }),
      rows: new Frame(outputTypes.rows, columnsOf(order)),
      receipt: {
        rows_before: order.length,
        rows_kept: first.length,
        rows_left_out: order.length - first.length,
        source_first:
          lastSource !== undefined && order.some((row) => tier(row) === 1 && values[row]! > values[lastSource]!),
        partly_parsed: measured.reduce((sum, { partlyParsed }) => sum + partlyParsed, 0),
      },
    },
  };
};
