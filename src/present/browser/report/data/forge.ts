import type { Forge } from '../../../../kernel/documents/report.js';
import { NOT_UTF8, stepsOf } from './names.js';

/** The address of a commit, or of a file in it. A path that is not UTF-8 has none. */
export function forgeAddress(forge: Forge, commit: string, path?: string, line?: number): string | undefined {
  if (path?.startsWith(NOT_UTF8)) return undefined;
  const steps = stepsOf(path ?? '').map(encodeURIComponent);
  const values = { commit, line, path: steps.join('/') };
  const address = path === undefined ? forge.commit : forge.file + (line === undefined ? '' : forge.line);
  return address.replace(/\{(commit|path|line)\}/g, (_, name: keyof typeof values) => String(values[name]));
}
