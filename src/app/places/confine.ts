import { readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { AditError } from '../../kernel/core/errors.js';
import { attempt } from '../../platform/attempt.js';
import { inside, realPath } from '../../platform/paths.js';

export function isUnder(roots: readonly string[] | undefined, path: string): boolean {
  return roots?.some((root) => inside(root, realPath(path)) !== undefined) ?? true;
}

export function confine(roots: readonly string[] | undefined, path: string): void {
  if (!isUnder(roots, path))
    throw new AditError(
      `${path} lies outside the roots that adit was started with`,
      'Name that folder when you start `adit mcp`.',
    );
}

/** A root may be a linked worktree, whose history lies elsewhere. A folder beneath one may not lead out that way. */
export function confineRepository(roots: readonly string[] | undefined, root: string): void {
  if (!roots) return;
  for (const path of ['.', '.adit', '.adit/config.yaml', '.adit/config.yml']) confine(roots, join(root, path));
  if (roots.includes(root)) return;
  const text = (file: string) => attempt(() => readFileSync(file, 'utf8').trim());
  const link = text(join(root, '.git'))?.replace(/^gitdir: /, '');
  for (const gitFolder of [root, resolve(root, link ?? '.git')]) {
    const objects = resolve(gitFolder, text(join(gitFolder, 'commondir')) ?? '.', 'objects');
    const alternates = text(join(objects, 'info/alternates'))?.split('\n') ?? [];
    for (const path of [gitFolder, objects, ...alternates.map((it) => resolve(objects, it))]) confine(roots, path);
  }
}
