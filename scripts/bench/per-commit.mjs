// The baseline: two git processes for each of the newest 500 commits, and no other work.
import { execFile } from 'node:child_process';
import { promisify } from 'node:util';

/** @param {string[]} args */
const git = async (...args) =>
  (await promisify(execFile)('git', args, { cwd: process.argv[2], maxBuffer: 2 ** 28 })).stdout.trim();

for (const commit of (await git('rev-list', '--first-parent', '--max-count=500', 'HEAD')).split('\n')) {
  const parent = await git('rev-parse', `${commit}^`);
  await git('diff-tree', '-r', '-z', '-M50%', '--name-status', parent, commit);
}
