import { cpSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { deflateSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { runWorkload } from '../../lib/index.js';
import { folder, git, writeFiles } from '../support/rig.js';

/** Three commits, as loose objects, each of which changes both files. */
function honestRepository() {
  const repo = folder();
  git(repo, 'init --quiet');
  for (const round of [1, 2, 3]) {
    writeFiles(repo, { 'a.js': `import './b.js'; // ${round}\n`, 'b.js': `// needle ${round}\n` });
    git(repo, 'add --all');
    git(repo, ['commit', '--quiet', '-m', `Round ${round}`]);
  }
  return repo;
}

/** A copy in which an object holds other bytes than its id says. */
function forgedCopy(repo, name, type, bytes) {
  const copy = folder();
  cpSync(repo, copy, { recursive: true });
  const id = git(repo, ['rev-parse', name]);
  const objects = join(copy, '.git/objects', id.slice(0, 2));
  mkdirSync(objects, { recursive: true });
  rmSync(join(objects, id.slice(2)));
  writeFileSync(
    join(objects, id.slice(2)),
    deflateSync(Buffer.concat([Buffer.from(`${type} ${bytes.length}\0`), bytes])),
  );
  return copy;
}

const treeWith = (repo, name) =>
  Buffer.concat([Buffer.from(`100644 ${name}\0`), Buffer.from(git(repo, 'rev-parse HEAD:a.js'), 'hex')]);

test.each([
  ['cochange', {}, (repo) => ['HEAD~1^{tree}', 'tree', treeWith(repo, 'a.js')]],
  ['hotspots', {}, (repo) => ['HEAD~1^{tree}', 'tree', treeWith(repo, 'forged')]],
  ['imports', { rev: 'HEAD' }, () => ['HEAD:a.js', 'blob', Buffer.from("import 'forged';\n")]],
  ['search', { rev: 'HEAD', text: 'needle' }, () => ['HEAD:b.js', 'blob', Buffer.from('needle needle\n')]],
])("%s takes nothing from another repository's forged object", async (workload, parameters, forgery) => {
  const [repo, store] = [honestRepository(), folder()];
  const outputsOf = async (it, store) => (await runWorkload(workload, { repo: it, store, parameters })).run.outputs;
  const truth = await outputsOf(repo, false);
  expect(await outputsOf(forgedCopy(repo, ...forgery(repo)), store)).not.toEqual(truth);
  expect(await outputsOf(repo, store)).toEqual(truth);
});
