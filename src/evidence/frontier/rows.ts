import { digestJson } from '../../kernel/core/digest.js';
import { canonicalJson, type Json } from '../../kernel/core/json.js';
import { shellWord } from '../../kernel/core/words.js';
import { withNumbers } from '../../kernel/documents/floats.js';
import type { AdmissibleAction, Aside, Citation, FrontierRow, Place } from '../../kernel/documents/frontier.js';
import type { RunDocument } from '../../kernel/documents/run.js';
import { fill } from '../../kernel/documents/sentences.js';
import type { WorkDeclaration } from '../../kernel/documents/workload.js';
import { spellCut } from '../../present/answer/caveats.js';
import type { Attention, LatestRun, Scenario, Subject } from './attention-rows.js';
import { type Archive, cite, citedRow, resultOf, rowsOf } from './citations.js';

export type Draft = Omit<FrontierRow, 'work_id' | 'row_id' | 'readiness'> & { readonly identity: Json };

/** An optional scenario decides nothing, so it comes after all that does. */
const OPTIONAL_SCENARIO = { priority: 40, cost: 3 };
const MOST_PLACES = 4;

const act = (action: string, description: string, command: string | null = null): AdmissibleAction => ({
  action,
  description,
  command,
});
const retest = (subject: string) => act('RETEST', 'Run its scenarios.', `adit workloads test ${shellWord(subject)}`);
const placesOf = (files: readonly (string | null)[]): Place[] =>
  files.flatMap((path) => (path ? { path, line: null } : []));

/** Makes each kind of row. */
export class Derivation {
  readonly #attention: RunDocument;
  readonly #archive: Archive;

  constructor(attention: RunDocument, archive: Archive) {
    this.#attention = attention;
    this.#archive = archive;
  }

  of<T extends { subject: string }>(output: string, subject: string): T[] {
    return rowsOf<T>(this.#attention, output).filter((row) => row.subject === subject);
  }

  /** The deltas by which some of a subject's scenarios differ, and the files to look at. */
  async failures(subject: string, scenarios: readonly Scenario[]): Promise<Pick<Draft, 'citations' | 'places'>> {
    const [{ qualification_id, file }] = this.of<Subject>('subjects', subject) as [Subject];
    const results = qualification_id ? (await this.#archive.test(qualification_id)).scenarios : [];
    const citations: Citation[] = [];
    for (const { name, run_id, deltas } of results) {
      if (!scenarios.some(({ scenario }) => scenario === name)) continue;
      for (const { verdict, delta_id, subject: output } of deltas) {
        if (verdict !== 'DIFFERENT') continue;
        const result_id = run_id && resultOf(await this.#archive.run(run_id), output);
        citations.push({ run_id, result_id, qualification_id: qualification_id!, delta_id });
      }
    }
    return { citations, places: placesOf([file, ...scenarios.map((it) => it.file)]) };
  }

  async fromAttention(
    { subject, action, reason, about, priority, cost }: Attention,
    citation: Citation,
  ): Promise<Draft> {
    const differing = this.of<Scenario>('scenarios', subject).filter((it) => it.required && it.verdict === 'DIFFERENT');
    const { citations = [], places = [] } =
      action === 'REFINE' && about !== 'surface' ? await this.failures(subject, differing) : {};
    const actions = {
      REFINE:
        about === 'surface'
          ? [act('REFINE', 'Take the area out of `owns` in all of them but one.')]
          : [act('REFINE', 'Mend the workload, or the scenario if that is what is wrong.'), retest(subject)],
      RETEST: [
        about === 'run'
          ? act(
              'RETEST',
              'Run it again.',
              this.of<LatestRun>('runs', subject).find(({ stale }) => stale !== null)!.command,
            )
          : retest(subject),
      ],
      CREATE: [act('CREATE', 'Start a workload with `adit workloads new ID`, and list the surface under its `owns`.')],
    }[action as 'REFINE'];
    const summary = `${action} ${subject}. ${reason}.`;
    return {
      identity: [about, subject],
      kind: 'attention',
      subject,
      summary,
      actions,
      blockers: [],
      priority,
      cost,
      citations: [citation, ...citations],
      places,
    };
  }

  async fromScenario(scenario: Scenario): Promise<Draft> {
    const { subject } = scenario;
    return {
      identity: ['scenario', subject, scenario.scenario],
      kind: 'delta',
      subject,
      summary: `REFINE ${subject}. It differs in the optional scenario ${scenario.scenario}.`,
      actions: [act('REFINE', 'Mend the workload, or the scenario.'), retest(subject)],
      blockers: [],
      ...OPTIONAL_SCENARIO,
      ...(await this.failures(subject, [scenario])),
    };
  }

  /** Rows that agree on the declared key are one piece of work. */
  async fromFindings(
    { subject, run_id, scope: asked, stale, command }: LatestRun,
    work: WorkDeclaration,
  ): Promise<Draft[]> {
    const run = withNumbers(await this.#archive.run(run_id));
    const rows = rowsOf(run, work.output);
    const groups = new Map<string, number[]>();
    for (const [index, row] of rows.entries()) {
      const key = canonicalJson(work.key.map((column) => row[column] ?? null));
      if (!groups.get(key)?.push(index)) groups.set(key, [index]);
    }
    return Array.from(groups, ([key, indexes], rank) => {
      const scope = { ...run.outputs, parameters: run.parameters, ...rows[indexes[0]!] };
      const places = indexes.flatMap((index) => {
        const [path, line] = [work.path, work.line].map((column) => (column && rows[index]![column]) ?? null);
        return typeof path === 'string' ? { path, line: typeof line === 'number' ? line : null } : [];
      });
      return {
        identity: ['finding', subject, work.output, key],
        kind: 'finding',
        scope: asked,
        subject,
        summary: fill(work.summary, scope),
        actions: [
          ...work.actions.map((text) => act('EDIT', fill(text, scope))),
          act('RETEST', 'Run it again.', command),
        ],
        blockers: stale === null ? [] : ['its run is stale'],
        priority: work.priority,
        cost: work.cost,
        ...(work.ranked && { rank }),
        citations: indexes.map((index) => cite(run, work.output, index)),
        places,
      };
    });
  }

  /** Work that a run cut is work that the frontier cannot see. */
  async cutFindings({ subject, run_id }: LatestRun, { output }: WorkDeclaration): Promise<Aside[]> {
    const run = await this.#archive.run(run_id);
    const cuts = (run.cuts ?? []).filter(({ outputs }) => outputs.includes(output));
    return cuts.map((cut) => ({
      subject,
      reason: `Its run kept only ${spellCut(cut, cut.rows_kept)}`,
      citation: cite(run, output),
    }));
  }

  async seal({ identity, citations, places, rank, ...draft }: Draft): Promise<FrontierRow> {
    const readiness = draft.blockers.length > 0 ? ('blocked' as const) : ('ready' as const);
    const body = { ...draft, work_id: digestJson(identity), readiness, places: places.slice(0, MOST_PLACES) };
    const cited = await Promise.all(citations.map((it) => it.delta_id ?? citedRow(it, this.#archive)));
    return { ...body, ...(rank !== undefined && { rank }), citations, row_id: digestJson({ ...body, cited }) };
  }
}
