import { elapsedMs } from '../kernel/core/clock.js';
import { AditError, messageOf, systemCode } from '../kernel/core/errors.js';
import { grouped, visible } from '../kernel/core/words.js';
import type { Screen } from '../present/formats/terminal.js';
import { wrap } from '../present/layout/wrap.js';
import type { Progress } from '../sdk/registration.js';
import { ProgressLine } from './progress-line.js';

export const EXIT = { answer: 0, error: 1, no: 2, noAnswer: 3 } as const;

const QUIET_FOR_MS = 1_000;
const REDRAW_MS = 100;
const LOG_MS = 10_000;
const CLEAR_LINE = '\r\x1b[K';

const USUAL_WIDTH = 80;
const LEAST_WIDTH = 30;

export const widthFor = ({ columns }: NodeJS.WriteStream) =>
  Math.max(LEAST_WIDTH, columns || Number(process.env.COLUMNS) || USUAL_WIDTH);

/** A pipe has no width, so that a row stays one line, with whole paths, for grep and xargs. */
export function screenOf(stream: NodeJS.WriteStream): Screen {
  const { isTTY } = stream;
  const width = isTTY ? widthFor(stream) : undefined;
  return { width, isTerminal: isTTY, colour: isTTY && !process.env.NO_COLOR && process.env.TERM !== 'dumb' };
}

const progressLine = new ProgressLine();
let redraw: NodeJS.Timeout | undefined;
let drawn = false;

function draw(): void {
  if (elapsedMs() < QUIET_FOR_MS) return;
  // A line that wraps could not be erased.
  process.stderr.write(CLEAR_LINE + progressLine.spell(elapsedMs()).slice(0, widthFor(process.stderr) - 1));
  drawn = true;
}

function erase(): void {
  if (drawn) process.stderr.write(CLEAR_LINE);
  drawn = false;
}

let logged = { done: 0, at: 0 };

export function onProgress(progress: Progress): void {
  if (redraw) progressLine.note(progress, elapsedMs());
  const { doing, done, total, isLong } = progress;
  if (!isLong || process.stderr.isTTY || done <= logged.done || (logged.done > 0 && elapsedMs() - logged.at < LOG_MS))
    return;
  logged = { done, at: elapsedMs() };
  tell(`adit: ${doing}: ${grouped(done)} of ${grouped(total ?? done)}.`);
}

/** On a terminal, shows one line of progress once the work has taken a second. */
export async function withProgress<T>(work: () => Promise<T>): Promise<T> {
  if (process.stderr.isTTY && process.env.TERM !== 'dumb') redraw = setInterval(draw, REDRAW_MS).unref();
  try {
    return await work();
  } finally {
    clearInterval(redraw);
    erase();
  }
}

export function print(text: string | Uint8Array): void {
  erase();
  process.stdout.write(text);
}

/** For stderr. Messages may quote a repository or git, so they are made safe here. */
export function tell(...lines: readonly string[]): void {
  erase();
  // In a log, a message stays on one line.
  const { width } = screenOf(process.stderr);
  process.stderr.write(lines.flatMap((line) => wrap(visible(line), width).map((part) => `${part}\n`)).join(''));
}

/** Says on stderr what an answer lacks, for formats that have no place to say so. */
export function tellCaveats(caveats: readonly string[]): void {
  tell(...caveats.map((line) => `adit: ${line}`));
}

export function reportError(error: unknown, debug: boolean): void {
  const unexpected = systemCode(error)
    ? 'Check the space and permissions there.'
    : 'This is a bug; --debug shows where.';
  const hint = error instanceof AditError ? error.hint : unexpected;
  tell(`adit: ${messageOf(error)}`, ...(hint ? [hint] : []));
  for (let cause = error; debug && cause instanceof Error; cause = cause.cause)
    tell(...(cause.stack ?? '').split('\n'));
}
