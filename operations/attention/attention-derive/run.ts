import { AditError, globMatcher, type RowOf, type Run, suggest } from '../../../src/sdk/index.js';
import type contract from './contract.js';
import type { ATTENTION } from './contract.js';

type Inputs = Parameters<Run<typeof contract>>[0]['inputs'];
type Verdict = Omit<RowOf<typeof ATTENTION>, 'subject' | 'about' | 'citations'>;

const WEIGHTS = { REFINE: [100, 3], RETEST: [90, 1], CREATE: [80, 5] } as const;
const UNWEIGHED = { priority: null, cost: null };

function ready(action: keyof typeof WEIGHTS, reason: string): Verdict {
  const [priority, cost] = WEIGHTS[action];
  return { action, reason, readiness: 'ready', blockers: null, priority, cost };
}

const blocked = (reason: string, blockers: string): Verdict => ({
  action: 'BLOCK',
  reason,
  readiness: 'blocked',
  blockers,
  ...UNWEIGHED,
});

const fold = (name: string) => name.toLowerCase().replace(/^\.\/|\/$/g, '');
/** Whether a pattern is that name, or a glob that matches it. */
const covers = (pattern: string, name: string) =>
  fold(pattern) === fold(name) || globMatcher([fold(pattern) || '.'])(fold(name));

function ofQualification(
  { subject, state, why }: RowOf<Inputs['subjects']['type']>,
  inputs: Inputs,
): Verdict | undefined {
  const usable = inputs.capabilities.rows().flatMap(({ tool, version }) => (version === null ? [] : tool));
  const needed = inputs.claims.rows().filter((it) => it.subject === subject && it.claim === 'needs');
  const lacking = needed.map(({ object }) => object).filter((tool) => !usable.includes(tool));
  if (lacking.length > 0)
    return blocked(`It needs ${lacking.join(' and ')}, which cannot be used here`, lacking.join(' '));
  const unequal = inputs.scenarios.rows().filter((it) => it.subject === subject && it.required);
  if (state === 'inconclusive') return blocked(`Its test is ${why}`, unequal.map(({ scenario }) => scenario).join(' '));
  if (state === 'invalid') return ready('REFINE', `It cannot be read: ${why.replace(/\.$/, '')}`);
  if (state === 'failing' && unequal.some(({ verdict }) => verdict === 'DIFFERENT'))
    return ready('REFINE', `It ${why}`);
  if (state === 'failing') return blocked(`It fails because ${why}`, 'a failing operation');
  return state === 'qualified'
    ? undefined
    : ready('RETEST', `It is ${state === 'stale' ? 'stale' : 'untested'}: ${why}`);
}

function ofRun({ completeness, stale, run_id, latest }: RowOf<Inputs['runs']['type']>): Verdict | undefined {
  if (stale !== null)
    return ready(
      'RETEST',
      `${latest ? 'Its latest run' : 'An earlier run that found work'} is stale: ${stale.replace(/\.$/, '')}`,
    );
  return completeness === 'complete' ? undefined : blocked(`Its latest run is ${completeness}`, run_id);
}

function ofOwners(owners: readonly string[]): Verdict | undefined {
  if (owners.length === 0) return ready('CREATE', 'No workload owns this area');
  return owners.length > 1 ? ready('REFINE', `An area has one owner, but ${owners.join(' and ')} claim it`) : undefined;
}

export const run: Run<typeof contract> = ({ inputs }) => {
  const { surfaces: areas, exclude } = inputs.policy;
  const names = [...inputs.subjects.columns.subject.dictionary!, ...areas];
  const patterns = Object.keys(exclude).sort();
  const stray = patterns.find((pattern) => !names.some((name) => covers(pattern, name)));
  if (stray !== undefined)
    throw new AditError(
      `the config's policy excludes "${stray}", which is not a workload, an operation or an area under "surfaces"`,
      suggest(stray, names),
    );

  const attention: RowOf<typeof ATTENTION>[] = [];
  function add(subject: string, about: string, verdict: Verdict | undefined, cited: readonly (string | null)[]): void {
    const pattern = patterns.find((it) => covers(it, subject));
    if (pattern === undefined) {
      if (verdict) attention.push({ subject, about, ...verdict, citations: cited.filter(Boolean).join(' ') });
    } else if (about !== 'run') {
      const reason = `The policy excludes it${exclude[pattern] && `: ${exclude[pattern]}`}`;
      const state = { action: 'POLICY_EXCLUDED', readiness: 'excluded', blockers: 'policy', ...UNWEIGHED };
      attention.push({ subject, about, reason, ...state, citations: `policy:${pattern}` });
    }
  }
  for (const it of inputs.subjects.rows()) {
    const runs = inputs.scenarios.rows().filter(({ subject, required }) => subject === it.subject && required);
    const cited = [`subjects:${it.subject}`, it.qualification_id, ...runs.map(({ run_id }) => run_id)];
    add(it.subject, 'qualification', ofQualification(it, inputs), cited);
  }
  const runs = inputs.runs.rows();
  for (const subject of inputs.runs.columns.subject.dictionary!) {
    if (attention.some((row) => row.subject === subject)) continue;
    // The latest comes first.
    const own = runs.filter((run) => run.subject === subject);
    const it = own.find(({ stale }) => stale !== null) ?? own.find(({ latest }) => latest);
    if (it) add(subject, 'run', ofRun(it), [`runs:${subject}`, it.run_id]);
  }
  const owned = inputs.claims.rows().filter(({ claim }) => claim === 'owns');
  // An area that the config does not list needs no owner, but cannot have two either.
  for (const area of new Map([...owned.map(({ object }) => object), ...areas].map((it) => [fold(it), it])).values()) {
    const owners = new Set(owned.flatMap(({ subject, object }) => (covers(object, area) ? subject : [])));
    if (owners.size > 1 || areas.includes(area)) add(area, 'surface', ofOwners([...owners]), [`surfaces:${area}`]);
  }

  const count = (wanted: string) => attention.filter(({ readiness }) => readiness === wanted).length;
  const receipt = {
    ready: count('ready'),
    blocked: count('blocked'),
    excluded: count('excluded'),
    subjects: inputs.subjects.length,
    runs: inputs.runs.length,
    surfaces: areas.length,
  };
  return { outputs: { attention, receipt } };
};
