// The commands that check what the page says of an object.
import { shellWord, visible } from '../../../../kernel/core/words.js';
import { NOT_UTF8, shortId } from '../../report/data/names.js';
import type { Region, Thing } from './region.js';

/** A newline or a direction mark cannot be shown as it is, and adit reads this spelling of any path. */
const typeable = (path: string) => (visible(path) === path ? path : NOT_UTF8 + encodeURI(path));

const lineOf = (words: readonly string[]) => ['adit', ...words].map(shellWord).join(' ');

/** The command that counts it again from git, in the repository's top folder. */
export function recountOf({ region, layer, path, value, properties }: Thing): string | undefined {
  const { kind, commit, window, allow_shallow } = region.about;
  if (kind !== 'map') return undefined;
  const flags = [
    ...(window === null ? [] : ['--window', String(window)]),
    ...(allow_shallow ? ['--allow-shallow'] : []),
  ];
  const asking = (name: string, more: readonly string[], ...paths: unknown[]) =>
    lineOf([name, '--rev', shortId(commit!), ...more, '--', ...paths.map((it) => typeable(it as string))]);
  if (layer === 'connector') return asking('why', flags, properties.from, properties.to);
  if (layer === 'road') return asking('imports', ['--select', 'imports'], properties.from);
  if (value === undefined) return undefined;
  return asking('hotspots', layer === 'district' ? [...flags, '--top', 'all'] : flags, path);
}

/** Those that verify the region's run, and show its rows. */
export function checksOf({ about: { kind, run_id } }: Region): string[] {
  const rows = kind === 'survey' ? ['frontier'] : ['objects', '--format', 'csv'];
  return [
    ['runs', 'verify', shortId(run_id), '--replay'],
    ['runs', 'show', shortId(run_id), '--select', ...rows],
  ].map(lineOf);
}
