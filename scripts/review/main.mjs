// The figures of docs/reference/accuracy.md, which has the method.
import { parseArgs } from 'node:util';
import { build } from 'esbuild';

const { positionals, values } = parseArgs({
  allowPositionals: true,
  options: { sample: { type: 'string', default: '100' } },
});
const [what = '', ...clones] = positionals;
if (!['reviewers', 'tests'].includes(what) || clones.length === 0)
  throw new Error('Usage: node scripts/review/main.mjs reviewers|tests CLONE... [--sample N]');

const outfile = `node_modules/.cache/measure-${what}.mjs`;
const entryPoints = [`scripts/review/${what}.ts`];
await build({ entryPoints, outfile, bundle: true, packages: 'external', platform: 'node', format: 'esm' });
const { measure } = await import(`../../${outfile}`);
for (const clone of clones) await measure(clone, Number(values.sample));
