import { elapsedMs } from '../core/clock.js';
import { grouped } from '../core/words.js';
import { overLimit } from '../types/refusal.js';

/** Runs `work` under a time limit. Its signal is aborted when it ends, however it ends, so nothing outlives it. */
export async function withDeadline<T>(
  milliseconds: number,
  outer: readonly (AbortSignal | undefined)[],
  work: (signal: AbortSignal) => Promise<T>,
): Promise<T> {
  for (const it of outer) it?.throwIfAborted();
  const timedOut = () =>
    overLimit(
      'max_time_ms',
      `The time limit of ${grouped(milliseconds)} ms passed. Ask for less, or raise max_time_ms if you lowered it.`,
    );
  const controller = new AbortController();
  const { signal } = controller;
  const stopped = new Promise<never>((_, reject) => signal.addEventListener('abort', () => reject(signal.reason)));
  const interrupt = () => controller.abort(outer.find((it) => it?.aborted)!.reason);
  for (const it of outer) it?.addEventListener('abort', interrupt);
  const timer = setTimeout(() => controller.abort(timedOut()), milliseconds);
  const started = elapsedMs();
  try {
    const result = await Promise.race([work(signal), stopped]);
    // Synchronous work keeps the timer from firing.
    if (elapsedMs() - started > milliseconds) throw timedOut();
    return result;
  } finally {
    clearTimeout(timer);
    for (const it of outer) it?.removeEventListener('abort', interrupt);
    controller.abort(null);
  }
}
