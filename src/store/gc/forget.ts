// What `gc --keep` does before it sweeps.
import { digestOfHex, hexOf } from '../../kernel/core/digest.js';
import type { Qualification } from '../../kernel/documents/scenario.js';
import { type Folder, runOfLog } from '../layout.js';
import { Qualifications, qualificationName, subjectOfName } from '../qualifications.js';
import { RunIndex } from '../run-index.js';
import type { Sweep } from './sweep.js';

/** Keeps the newest test of each subject in each catalog, and returns those. */
async function forgetOldTests(sweep: Sweep): Promise<Qualification[]> {
  const names = await sweep.files.list('qualifications');
  const tests = await new Qualifications(sweep.files).of(names.map(subjectOfName));
  const newest = new Map(tests.toReversed().map((test) => [`${test.subject} ${test.catalog}`, test]));
  const kept = [...newest.values()];
  const keptNames = new Set(kept.map(qualificationName));
  const superseded = names.filter((name) => !keptNames.has(name));
  await sweep.remove('qualifications', superseded);
  return kept;
}

async function filesCiting(sweep: Sweep, folder: Folder, ids: ReadonlySet<string>): Promise<string[]> {
  const citing: string[] = [];
  for (const name of await sweep.files.list(folder)) {
    const cited = await sweep.idsIn(`${folder}/${name}`);
    if (cited.some((id) => ids.has(id))) citing.push(name);
  }
  return citing;
}

/** A document cannot be verified without all that it cites, so it is forgotten with any of that. */
async function forgetCiting(sweep: Sweep, gone: ReadonlySet<string>): Promise<void> {
  if (gone.size === 0) return;
  const documents = await filesCiting(sweep, 'documents', gone);
  await sweep.remove('latest', await filesCiting(sweep, 'latest', gone));
  await sweep.remove('documents', documents);
  await forgetCiting(sweep, new Set(documents));
}

/** Forgets all runs but the newest `keep`, their parts, and those that the newest tests cite. Returns how many it forgot. */
export async function forgetRuns(sweep: Sweep, keep: number): Promise<number> {
  const tests = await forgetOldTests(sweep);
  const entries = await (await RunIndex.read(sweep.files)).entries();
  const newest = entries.filter(({ scenario, is_part }) => scenario === null && !is_part).slice(0, keep);
  const cited = tests.flatMap(({ scenarios }) => scenarios);
  const kept = new Set([...newest, ...cited].map(({ run_id }) => run_id));
  for (const { run_id } of entries.some(({ is_part }) => is_part) ? newest : [])
    for (const hex of await sweep.idsIn(`runs/${hexOf(run_id)}`)) kept.add(digestOfHex(hex));
  const gone = new Set(entries.filter(({ run_id }) => !kept.has(run_id)).map(({ run_id }) => hexOf(run_id)));

  await sweep.remove('runs', [...gone]);
  const logs = (await sweep.files.list('logs')).filter((log) => gone.has(runOfLog(log)));
  await sweep.remove('logs', logs);
  await forgetCiting(sweep, gone);
  return gone.size;
}
