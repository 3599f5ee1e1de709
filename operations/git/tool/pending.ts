import { existsSync, realpathSync } from 'node:fs';
import { dirname, isAbsolute } from 'node:path';
import { Refusal } from '../../../src/sdk/index.js';
import { pathFromLatin1 } from '../../../src/sdk/tools.js';
import type { PendingChange } from '../types.js';
import { type Discovery, OBJECT_ID } from './discover.js';
import type { ObjectReader } from './object-reader.js';
import { malformed, readFields } from './process.js';

/** `diff --name-status -z` as changes. An unmerged path counts as modified. */
function parsePending(fields: readonly string[]): PendingChange[] {
  const changes: PendingChange[] = [];
  for (let at = 0; at < fields.length; at += 2) {
    const [status, path] = [fields[at]!, fields[at + 1]];
    if (!/^[ADMTU]$/.test(status) || !path) throw malformed('something other than changes');
    changes.push({ path: pathFromLatin1(path), status: status === 'A' || status === 'D' ? status : 'M' });
  }
  return changes;
}

const NAME_STATUS = ['-z', '--name-status', '--no-renames', '--no-ext-diff', '--no-textconv', '--no-relative'];

/** In a hook, `GIT_INDEX_FILE` names the index that is being committed. One of another repository is not ours to read. */
async function indexToRead(discovery: Discovery): Promise<string | undefined> {
  const exit = await discovery.git(['rev-parse', '--is-inside-work-tree', '--absolute-git-dir']);
  if (!exit.ok) throw discovery.failure(exit);
  if (!exit.stdout.startsWith('true\n')) {
    throw new Refusal('UNSUPPORTED_INPUT', 'There is no work tree here. Run it in a checkout, or pass --base REV.');
  }
  const { GIT_INDEX_FILE: named } = process.env;
  // Git gives a relative name only for the usual index.
  const index = named && isAbsolute(named) && existsSync(named) ? realpathSync.native(named) : undefined;
  return index && dirname(index) === realpathSync.native(exit.stdout.slice('true\n'.length, -1)) ? index : undefined;
}

/** Comparing a file would run its clean filter, a program that the repository's config names. This turns each off. */
async function withoutFilters(discovery: Discovery): Promise<Record<string, string>> {
  const { stdout } = await discovery.git(['config', '-z', '--name-only', '--get-regexp', '^filter\\.']);
  const drivers = new Set(stdout.split('\0').flatMap((key) => /^filter\.(.*)\.[^.]+$/s.exec(key)?.[1] ?? []));
  const off = { clean: '', process: '', required: 'false' };
  return Object.fromEntries(
    [...drivers].flatMap((driver) => Object.entries(off).map(([key, value]) => [`filter.${driver}.${key}`, value])),
  );
}

/**
 * What is staged, or with `workTree` all that differs from `commit`, new files too.
 */
export async function pendingChanges(
  discovery: Discovery,
  commit: string,
  workTree: boolean,
): Promise<PendingChange[]> {
  const [index, settings] = await Promise.all([indexToRead(discovery), workTree ? withoutFilters(discovery) : {}]);
  const list = (args: string[]) =>
    readFields(async (onOutput) => {
      const exit = await discovery.git(args, { onOutput, settings, index });
      if (!exit.ok) throw discovery.failure(exit);
    });
  const [staged, status] = await Promise.all([
    list([
      'diff-index',
      '--cached',
      '--ignore-submodules=none',
      '--ita-invisible-in-index',
      ...NAME_STATUS,
      commit,
      '--',
    ]),
    // Unlike `diff-files`, this compares the content of a file that was only touched, and with no lock writes nothing.
    workTree
      ? list(['status', '--porcelain=v1', '-z', '--no-renames', '--untracked-files=all', '--ignore-submodules=dirty'])
      : [],
  ]);
  const changes = new Map(parsePending(staged).map((change) => [change.path, change.status]));
  for (const entry of status) {
    const [, inTree, name] = /^.(.) (.+)$/s.exec(entry) ?? [];
    if (!name) throw malformed('something other than a status');
    const path = pathFromLatin1(name.replace(/\/$/, ''));
    if (inTree === 'D' && changes.get(path) === 'A') changes.delete(path);
    else if (inTree === 'D') changes.set(path, 'D');
    else if (!changes.has(path)) changes.set(path, inTree === '?' || inTree === 'A' ? 'A' : 'M');
  }
  return [...changes].map(([path, status]) => ({ path, status }));
}

export async function mergeBase(read: ObjectReader, commit: string, other: string, signal: AbortSignal) {
  const { stdout, ok } = await read({ args: ['merge-base', commit, other], signal, mayBeNo: true });
  if (!ok)
    throw new Refusal(
      'UNKNOWN_REVISION',
      'The base shares no history with this commit. Fetch more, or give another --base.',
    );
  const base = stdout.trim();
  if (!OBJECT_ID.test(base)) throw malformed('no merge base');
  return base;
}

export async function changesSince(read: ObjectReader, commit: string, earlier: string, signal: AbortSignal) {
  const args = ['diff-tree', '-r', '--ignore-submodules=none', ...NAME_STATUS, earlier, commit];
  return parsePending(await readFields((onOutput) => read({ args, signal, onOutput })));
}
