import { type Run, withinTyped } from '../../../src/sdk/index.js';
import { filesNamed } from '../../git/index.js';
import { pathClassifier } from '../../history/index.js';
import { isCode, OUTLINES, outlineFiles, parseChange } from '../../source/index.js';
import type contract from './contract.js';
import { type Located, pairFunctions } from './pairing.js';

export { outlineFiles };

/** McCabe's own limit. A simpler new function is no news. */
const COMPLEX = 10;

export const run: Run<typeof contract> = async (call) => {
  const { source, versions, settings } = call.inputs;
  const changed = versions.rows().filter(({ path }) => isCode(path));
  const classify = pathClassifier(settings);
  const files = (
    await filesNamed(
      call.providers.git,
      source,
      changed.map(({ path }) => path),
    )
  ).rows();
  const sources = new Set(
    files.filter((file) => classify(file).role === 'source' && classify(file).included).map(({ path }) => path),
  );
  // A function may have been moved out of a file of any role.
  const edits = changed.filter(({ path, status }) => sources.has(path) || (status === 'D' && sources.size > 0));
  const parsed = await parseChange(OUTLINES, source, edits, { withBefore: true }, call);

  const functionsIn = (side: 'before' | 'after') =>
    edits.flatMap(({ path }): Located[] =>
      (parsed[side].get(path)?.definitions ?? [])
        .filter(({ kind }) => kind === 'function')
        .map((it) => ({ ...it, path })),
    );
  const after = functionsIn('after');
  const pairs = pairFunctions(functionsIn('before'), after);
  const isAsked = withinTyped(call.parameters.paths);
  const asked = after.filter(({ path }) => isAsked(path));
  const functions = asked.flatMap((it) => {
    const { path, name, line, complexity, nesting } = it;
    const before = pairs.get(it)?.complexity ?? null;
    if (before === null ? complexity <= COMPLEX : complexity <= before) return [];
    const place = { path, name, scope: it.scope || null, line, end_line: it.endLine, start_byte: it.start };
    return { ...place, complexity_before: before, complexity, nesting, increase: complexity - (before ?? 0) };
  });
  const simpler = asked.filter((it) => it.complexity < (pairs.get(it)?.complexity ?? 0)).length;
  return { outputs: { functions, receipt: { files: parsed.after.size, simpler } }, omissions: parsed.omissions };
};
