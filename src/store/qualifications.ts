import { hexOf } from '../kernel/core/digest.js';
import { compareUtf8 } from '../kernel/core/order.js';
import type { Qualification } from '../kernel/documents/scenario.js';
import type { Files } from './files.js';

export const qualificationName = ({ subject, binding_id }: Qualification) => `${subject}.${hexOf(binding_id)}`;
export const subjectOfName = (name: string) => name.split('.')[0]!;

/** The outcomes of local tests of workloads and operations. */
export class Qualifications {
  readonly #files: Files;

  constructor(files: Files) {
    this.#files = files;
  }

  /** Every test of these subjects, newest first. */
  async of(subjects: readonly string[]): Promise<Qualification[]> {
    const names = (await this.#files.list('qualifications')).filter((name) => subjects.includes(subjectOfName(name)));
    const tests = await Promise.all(names.map((name) => this.#files.readJson<Qualification>(`qualifications/${name}`)));
    return tests.filter((test) => test !== undefined).sort((a, b) => compareUtf8(b.tested_at, a.tested_at));
  }

  async put(test: Qualification): Promise<void> {
    await this.#files.writeJson(`qualifications/${qualificationName(test)}`, test, 'synced');
  }
}
