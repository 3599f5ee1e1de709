// Puts `check` to the test on one commit after another: on the whole of it, on each file alone, and without each file.
import { type Assessment, assess, conclude, type Finding } from '../judge.js';
import type { Stop } from '../replay.js';
import type { Site } from '../scene.js';
import { type Alarm, alarmOf, calibrationSpan, isOrdinary, isWarning, thresholdFrom } from '../threshold.js';
import { type Measures, measureAnswers, without } from './measures.js';

/** The files of this many commits are read at once. */
const BATCH = 100;

interface Asked {
  readonly landed: number;
  readonly isOrdinary: boolean;
  readonly isTested: boolean;
  /** The files to predict; none if there is only one. */
  readonly paths: readonly string[];
  /** The whole commit, then each file alone, then the commit without each. */
  readonly assessments: readonly Assessment[];
}

export interface Trial {
  readonly landed: number;
  /** The files that the whole commit was warned of. */
  readonly falseAlarms: readonly string[];
  /** For each file that was hidden, whether it was warned of. */
  readonly caught: readonly { readonly path: string; readonly isCaught: boolean }[];
  readonly measures: Measures | undefined;
}

export class Trials {
  readonly #site: Site;
  readonly #alarms: { landed: number; alarm: Alarm }[] = [];
  readonly #done: Trial[] = [];
  #waiting: Asked[] = [];

  constructor(site: Site) {
    this.#site = site;
  }

  /** A commit that is not tested only sets the threshold for later ones. */
  async add({ landing, edits, scene }: Stop, isTested: boolean): Promise<void> {
    const existing = edits.filter(({ status }) => status !== 'A');
    const hidden = isTested && existing.length > 1 ? existing : [];
    const changes = [edits, ...hidden.map((edit) => [edit]), ...hidden.map((edit) => without(edits, edit))];
    this.#waiting.push({
      landed: landing.landed,
      isOrdinary: isOrdinary(edits),
      isTested,
      paths: hidden.map(({ path }) => path),
      assessments: changes.map((change) => assess(scene, change)),
    });
    if (this.#waiting.length === BATCH) await this.#conclude();
  }

  #score({ landed, paths }: Asked, [whole, ...others]: readonly Finding[][]): Trial {
    const { start, end } = calibrationSpan(landed);
    const threshold = thresholdFrom(
      this.#alarms.filter((it) => it.landed >= start && it.landed < end).map(({ alarm }) => alarm),
    );
    const [alone, hidden] = [others.slice(0, paths.length), others.slice(paths.length)];
    const pathsOf = (findings: readonly Finding[]) => findings.map(({ path }) => path);
    return {
      landed,
      falseAlarms: pathsOf(whole!.filter((finding) => isWarning(finding, threshold))),
      caught: paths.map((path, at) => ({
        path,
        isCaught: hidden[at]!.some((it) => it.path === path && isWarning(it, threshold)),
      })),
      measures: paths.length > 0 ? measureAnswers(paths, alone.map(pathsOf), hidden.map(pathsOf)) : undefined,
    };
  }

  async #conclude(): Promise<void> {
    const findings = await conclude(
      this.#site,
      this.#waiting.flatMap(({ assessments }) => assessments),
    );
    for (const asked of this.#waiting) {
      const own = findings.splice(0, asked.assessments.length);
      if (asked.isTested) this.#done.push(this.#score(asked, own));
      if (asked.isOrdinary) this.#alarms.push({ landed: asked.landed, alarm: alarmOf(own[0]!) });
    }
    this.#waiting = [];
  }

  async finish(): Promise<readonly Trial[]> {
    await this.#conclude();
    return this.#done;
  }
}
