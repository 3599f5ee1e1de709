import { appendFileSync } from 'node:fs';
import { join } from 'node:path';
import { runWorkload } from '../../lib/index.js';
import { clone, repository } from './rig.js';

export const PAIRS = [{ write: ['api.js', 'schema.js'], repeat: 8 }, { write: ['other.js'] }];

export const checkout = async (commits = PAIRS) => clone((await repository(commits)).path);

export function touch(root, ...names) {
  for (const name of names) appendFileSync(join(root, name), 'edited\n');
}

/** The outputs of `check` for the last of some commits. */
export async function checkLast(commits, parameters = {}) {
  const { path } = await repository(commits);
  return (await runWorkload('check', { repo: path, store: false, parameters: { base: 'HEAD~1', ...parameters } })).run
    .outputs;
}

export const pathsOf = (rows) => rows.map(({ path }) => path);
