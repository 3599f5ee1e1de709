import builtins from 'builtin-modules';
import { foldersAbove, globMatcher } from '../../../src/sdk/index.js';
import { ecosystemNamed } from '../../source/index.js';
import type { Import } from './tree.js';

const NODE_MODULES = new Set<string>(builtins);

/** `fs` and `node:fs` are one module. */
function spellingsOf({ ecosystem, name }: Import): string[] {
  const bare = name.replace(/^node:/, '');
  return ecosystem === 'npm' && NODE_MODULES.has(bare) ? [bare, `node:${bare}`] : [name];
}

/**
 * Matches an import by the name that it is written with. An entry covers all below it, `!` takes names out again, and the
 * last entry that fits decides. One that starts with a star leaves out the repository's own code.
 */
export function packageMatcher(entries: readonly string[]): (found: Import) => boolean {
  const compiled = new Map<string, ((name: string) => boolean)[]>();
  return (found) => {
    const { separator = '/', globalName } = ecosystemNamed(found.ecosystem) ?? {};
    const isOwn = found.resolution !== 'external';
    if (isOwn && globalName && !globalName({ name: found.name, form: 'plain' })) return false;
    // Cargo.toml may spell a crate with hyphens, and code never does.
    const spelled = (name: string) => (separator === '::' ? name.replaceAll('-', '_') : name);
    const asPath = (name: string) =>
      spelled(name)
        .replaceAll(separator, '/')
        .replace(/^\/|\/$/g, '');
    if (!compiled.has(separator))
      compiled.set(
        separator,
        entries.map((entry) => globMatcher([asPath(entry.replace(/^!/, '')) || '**'])),
      );
    const names = spellingsOf(found).flatMap((name) => foldersAbove(`${asPath(name)}/`).slice(0, -1));
    const entry = entries.findLast(
      (entry, at) => !(isOwn && entry.startsWith('*')) && names.some(compiled.get(separator)![at]!),
    );
    return entry === undefined ? !isOwn && entries[0]?.startsWith('!') === true : !entry.startsWith('!');
  };
}
