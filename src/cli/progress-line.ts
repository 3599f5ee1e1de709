import { grouped } from '../kernel/core/words.js';
import type { Progress } from '../sdk/registration.js';

/** A pace that has held for less says little. */
const LEAST_MS_FOR_A_GUESS = 1_000;

/** Work that is silent for longer is taken to have ended, since work with no total never says so. */
const MOST_SILENT_MS = { counted: 5_000, open: 500 };

const spellTime = (seconds: number) => (seconds < 100 ? `${seconds} s` : `${Math.round(seconds / 60)} min`);

/** What a command is doing, and how much is left: "Counting lines: 4,200 of 9,168, about 3 s left (step 8 of 25, 4 s)". */
export class ProgressLine {
  /** The work under way, in the order that it began. Steps run side by side, and the line stays with the first. */
  readonly #tasks = new Map<string, { latest: Progress; first: Progress; sinceMs: number; atMs: number }>();
  #whole: Progress | undefined;

  note(progress: Progress, nowMs: number): void {
    const { doing, done, total, of } = progress;
    if (of !== undefined) {
      if (of === 'command' || this.#whole?.of !== 'command') this.#whole = progress;
      return;
    }
    const name = `${doing} ${total}`;
    const begun = this.#tasks.get(name) ?? { first: progress, sinceMs: nowMs };
    if (done === total) this.#tasks.delete(name);
    else this.#tasks.set(name, { ...begun, latest: progress, atMs: nowMs });
  }

  #task(nowMs: number): string {
    const task = [...this.#tasks.values()].find(
      ({ atMs, latest }) => nowMs - atMs < MOST_SILENT_MS[latest.total ? 'counted' : 'open'],
    );
    if (!task) return 'Working';
    const { latest, first, sinceMs, atMs } = task;
    const { doing, done, total } = latest;
    if (total === undefined) return `${doing}: ${grouped(done)}`;
    const canGuess = atMs - sinceMs >= LEAST_MS_FOR_A_GUESS && done > first.done;
    const secondsLeft = Math.ceil(((total - done) * (atMs - sinceMs)) / (done - first.done) / 1_000);
    return `${doing}: ${grouped(done)} of ${grouped(total)}${canGuess ? `, about ${spellTime(secondsLeft)} left` : ''}`;
  }

  spell(nowMs: number): string {
    const { done = 0, total = 0, of } = this.#whole ?? {};
    const part = total > 1 ? [`${of === 'run' ? 'step' : 'part'} ${Math.min(done + 1, total)} of ${total}`] : [];
    return `${this.#task(nowMs)} (${[...part, spellTime(Math.floor(nowMs / 1_000))].join(', ')})`;
  }
}
