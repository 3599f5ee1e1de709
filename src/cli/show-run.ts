import { AditError } from '../kernel/core/errors.js';
import { mapValues } from '../kernel/core/json.js';
import { suggest } from '../kernel/core/near-match.js';
import type { RunDocument } from '../kernel/documents/run.js';
import {
  BINARY_FORMATS,
  defaultOutput,
  FORMATS,
  type Format,
  formatsOf,
  handedOff,
  type Views,
} from '../kernel/documents/workload.js';
import { columnNames, sealFrame, type Value } from '../kernel/frames/artifact.js';
import { Frame } from '../kernel/frames/frame.js';
import { toParquet } from '../kernel/frames/parquet.js';
import { isAnswer } from '../kernel/types/completeness.js';
import { jsonLine, renderRun, unsaidBy } from '../present/render.js';
import { print, screenOf, tellCaveats } from './output.js';

/** The output to show, once it is known that the format fits it. */
export function chooseOutput(
  { id, names, views }: { id: string; names: readonly string[]; views?: Views },
  format: Format,
  asked: string | undefined,
): string {
  if (asked !== undefined && !names.includes(asked))
    throw new AditError(`--select: there is no output "${asked}"`, suggest(asked, names));
  checkFormat(format, asked ?? id, formatsOf(views, names[0]!, asked));
  if (isBinary(format) && process.stdout.isTTY)
    throw new AditError(`--format ${format} is binary, and cannot be shown in a terminal`, 'Send it to a file: > FILE');
  return asked ?? defaultOutput(views, names[0]!, format);
}

export function checkFormat(format: Format, what: string, formats: readonly Format[]): void {
  if (formats.includes(format)) return;
  const choices = `Give --format one of: ${formats.join(', ')}.`;
  if (FORMATS.some((it) => it === format)) throw new AditError(`${what} has no ${format} form`, choices);
  throw new AditError(`--format: ${what} has no format "${format}"`, suggest(format, formats));
}

const isBinary = (format: Format) => BINARY_FORMATS.some((it) => it === format);

async function fileOf(output: string, value: Value | undefined, format: Format): Promise<Uint8Array> {
  if (format === 'bytes' && value instanceof Uint8Array) return value;
  if (format === 'bytes' || !(value instanceof Frame))
    throw new AditError(
      format === 'bytes' ? `${output} is not an output of bytes` : `${output} has no rows to write as ${format}`,
      `Use --format ${value instanceof Uint8Array ? 'bytes' : 'json'}, or --select another output.`,
    );
  const { bytes } = await sealFrame(value);
  const strings = Object.keys(value.columns).filter((name) => value.columns[name]!.dictionary);
  return format === 'arrow' ? bytes : toParquet(bytes, strings);
}

function pathColumnsOf(value: Value): string[] {
  if (!(value instanceof Frame)) return [];
  return Object.entries(value.type.columns).flatMap(([name, { type }]) => (type === 'path' ? name : []));
}

export async function showRun(
  format: Format,
  { run, outputs }: { run: RunDocument; outputs: Readonly<Record<string, Value>> },
  views: Views | undefined,
  output: string,
  { isVerbose, repository }: { isVerbose: boolean; repository: string },
): Promise<void> {
  const rows = run.outputs[output];
  // A retained run whose artifact is damaged still has its rows.
  const columns = columnNames(outputs[output]) ?? (Array.isArray(rows) ? Object.keys(rows[0] ?? {}) : undefined);
  const pathColumns = mapValues(outputs, pathColumnsOf);
  const view = { run, views, output, columns, pathColumns, reader: isVerbose ? 'thorough' : 'hurried' } as const;
  const unsaid = unsaidBy(view, format);
  if (handedOff(views, format)) {
    const { handOff } = await import('../app/runs/hand-off.js');
    if (isAnswer(run.completeness))
      print(jsonLine(await handOff(format, run, unsaid, repository), screenOf(process.stdout)));
  } else if (!isBinary(format)) print(renderRun(view, format, screenOf(process.stdout)));
  else if (isAnswer(run.completeness)) print(await fileOf(output, outputs[output], format));
  tellCaveats(unsaid);
}
