// `npm run bench [-- WORD]`: the figures of docs/performance.md, or just the rows that have WORD in their name.
import { cpus } from 'node:os';
import { fs, path } from 'zx';
import { TEMPORAL } from '../servers/temporal.mjs';
import { clusterRows } from './cluster.mjs';
import { mapRows } from './maps.mjs';
import { timeCalls } from './mcp.mjs';
import { compare, run } from './measure.mjs';
import { peerRows } from './peers.mjs';
import { timeOpening } from './report.mjs';
import { ROWS } from './rows.mjs';
import { adit, corpus, generated, git, growthUnderTheHook, scratch, vite, viteClone } from './sides.mjs';

/** What is not a whole process: its name, its target, and its time with a remark.
 * @type {[string, number, () => Promise<[number, string]>][]} */
const TIMED = [
  [
    'vite, impact over MCP, repeated',
    50,
    async () => [await timeCalls(adit(vite, ['mcp']), 'impact', { paths: ['package.json'] }, 51), ''],
  ],
  [
    'git, opening the report',
    2_000,
    async () => {
      const file = path.join(scratch, 'report.html');
      run(adit(git, ['report', '-o', file]));
      return [await timeOpening(file, 5), ` of ${(fs.statSync(file).size / 1e6).toFixed(1)} MB`];
    },
  ],
];

fs.ensureDirSync(generated);
console.log(`${cpus().length} x ${cpus()[0]?.model}, Node ${process.version}, ${run(['git', '--version'])}\n`);
console.log('| Work | Time | Peak memory | Beside | Ratio (range) | Target |\n|---|--:|--:|---|--:|---|');
try {
  for (const [name, beside, target, rounds, sides] of [...peerRows(), ...ROWS].filter(([name]) =>
    name.includes(process.argv[2] ?? ''),
  )) {
    const needed = name.startsWith('clone') ? 'ADIT_BENCH_VITE' : 'ADIT_CORPUS_REPOS';
    if (!process.env[needed] && !name.startsWith('generated')) {
      console.error(`Skipping "${name}": set ${needed}.`);
      continue;
    }
    const { aditMs, besideMs, ratio, range, mb } = compare(...sides(), rounds, scratch);
    const [shown, ...ends] = [ratio, ...range].map((value) => value.toPrecision(3));
    const verdict = target === undefined ? '' : `${target}: ${ratio <= target ? 'met' : 'missed'}`;
    const cells = [name, `${Math.round(aditMs)} ms`, `${Math.round(mb)} MB`, `${beside}, ${Math.round(besideMs)} ms`];
    console.log(`| ${cells.join(' | ')} | ${shown} (${ends.join(' to ')}) | ${verdict} |`);
  }
  for (const [name, mostMs, measure] of TIMED.filter(([name]) => corpus && name.includes(process.argv[2] ?? ''))) {
    const [ms, remark] = await measure();
    console.log(`| ${name}${remark} | ${Math.round(ms)} ms | | | | ${mostMs} ms: ${ms < mostMs ? 'met' : 'missed'} |`);
  }
  for await (const cells of mapRows(generated, scratch, viteClone, process.argv[2] ?? ''))
    console.log(`| ${cells.join(' | ')} |`);
  if (!TEMPORAL) console.error('Skipping the cluster: put temporal on PATH.');
  else
    for await (const cells of clusterRows(generated, scratch, process.argv[2] ?? ''))
      console.log(`| ${cells.join(' | ')} |`);
  const growth = 'clone of vite, store growth in 100 rounds of check and a commit';
  if (viteClone && growth.includes(process.argv[2] ?? '')) {
    const mb = growthUnderTheHook(viteClone);
    console.log(`| ${growth} | | | | ${mb.toFixed(1)} MB | 20 MB: ${mb < 20 ? 'met' : 'missed'} |`);
  }
} finally {
  fs.removeSync(scratch);
}
