// Each hook of docs/hooks-and-ci.md, installed by its real tool. test/advice/hook.test.ts has what the hook judges.
import { existsSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'vitest';
import { onPath } from '../../scripts/servers/process.mjs';
import { checkout, PAIRS, touch } from '../support/checking.js';
import { blocksOf } from '../support/manual.js';
import { aditOnPath, folder, git, ROOT, start, writeFiles } from '../support/rig.js';

const BLOCKS = blocksOf('docs/hooks-and-ci.md');
const RECIPES = [
  { tool: 'git', file: '.git/hooks/pre-commit', isHere: true },
  { tool: 'pre-commit', file: '.pre-commit-config.yaml', isHere: onPath('pre-commit') },
  { tool: 'husky', file: '.husky/pre-commit', isHere: existsSync(join(ROOT, 'node_modules/husky')) },
  { tool: 'lefthook', file: 'lefthook.yml', isHere: onPath('lefthook') },
];
const HISTORY = [{ write: { 'guide.md': '# Guide\n', 'README.md': 'See [the guide](guide.md).\n' } }, ...PAIRS];

/** Saves the recipe's file, and runs the command that the page gives after it. */
async function follow(file) {
  const cwd = await checkout(HISTORY);
  const at = BLOCKS.findIndex((block) => block.file === file);
  writeFiles(cwd, { [file]: BLOCKS[at].text, 'package.json': '{}\n' });
  git(cwd, 'add --all');
  git(cwd, 'commit -qm Hook --no-verify');
  for (const setting of ['user.name Test', 'user.email test@example.com']) git(cwd, `config ${setting}`);
  symlinkSync(join(ROOT, 'node_modules'), join(cwd, 'node_modules'));
  // The tools keep files in the home folder.
  const env = { ...aditOnPath(), HOME: folder(), XDG_CACHE_HOME: folder(), npm_config_offline: 'true' };
  async function shell(line) {
    const { status, stdout, stderr } = await start('sh', ['-c', line], { cwd, env });
    return { status, said: stdout + stderr };
  }
  return { cwd, shell, installed: await shell(BLOCKS[at + 1].text) };
}

for (const { tool, file, isHere } of RECIPES) {
  if (!isHere) console.warn(`Skipping the recipe for ${tool}, since that is not installed.`);

  test.skipIf(!isHere)(`the recipe for ${tool} stops what is half done, and passes the rest`, async ({ expect }) => {
    const { cwd, shell, installed } = await follow(file);
    const stopped = (why) => ({ status: 1, said: expect.stringMatching(why) });
    expect(installed).toMatchObject({ status: 0 });

    git(cwd, 'rm -q guide.md');
    expect(await shell('git commit -m Delete')).toEqual(stopped(/README\.md:1/));
    expect(await shell('ADIT_DISMISS=README.md git commit -m Delete')).toMatchObject({ status: 0 });

    // With a path on its command line, git commits from an index of its own.
    touch(cwd, 'api.js', 'schema.js');
    expect(await shell('git commit -m Half api.js')).toEqual(stopped(/changed in 8 of the last 8/));
    expect(await shell('git commit --amend -m Half api.js')).toMatchObject({ status: 0 });
    expect(git(cwd, 'diff --name-only')).toBe('schema.js');

    writeFiles(cwd, { '.adit/config.yaml': 'quiet: 3\n' });
    expect(await shell('git commit -am Rest')).toEqual({ status: 0, said: expect.stringContaining('config.yaml') });
    expect(git(cwd, 'log --format=%s -3')).toBe('Rest\nHalf\nHook');
  });
}

test('no recipe has npx fetch a package', ({ expect }) => {
  expect(BLOCKS.filter(({ text }) => /\bnpx (?!--no )/.test(text))).toEqual([]);
});
