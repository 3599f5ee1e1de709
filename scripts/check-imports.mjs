// Fails if a file imports or exports what it may not, if imports form a cycle, or if the kernel names a subject's things.
import { fs, glob, path } from 'zx';
import { cyclesIn } from './imports/cycles.mjs';
import { objection, subjectOf } from './imports/rules.mjs';

const IMPORT = /^(?:import|export)( type)? (?:[^;']*? from )?'([^']+)'|\bimport\('([^']+)'\)/gm;
/** Workloads that are named by words that the kernel has a use for too. */
const PLAIN_WORDS = ['attention', 'changes', 'map', 'search', 'summary'];

const files = (await glob(['{src,lib,operations}/**/*.{ts,tsx}', '!**/*.test.ts'])).sort();
const workloads = (await glob('workloads/*.yaml')).map((file) => path.basename(file, '.yaml'));

/** @param {string} file @param {string} specifier */
function targetOf(file, specifier) {
  if (!specifier.startsWith('.')) return specifier;
  const stem = path.posix.join(path.posix.dirname(file), specifier).replace(/\.js$/, '');
  return files.includes(`${stem}.tsx`) ? `${stem}.tsx` : `${stem}.ts`;
}

const imports = files.flatMap((file) =>
  Array.from(fs.readFileSync(file, 'utf8').matchAll(IMPORT), ([, isType, written, lazy]) => ({
    file,
    target: targetOf(file, written ?? lazy ?? ''),
    isLoadedAtOnce: !isType && !lazy,
  })),
);

function wrongImports() {
  return imports.flatMap(({ file, target }) => {
    const why = objection(file, target);
    return why ? `${file} imports ${target}: ${why}` : [];
  });
}

/** Among files, what loads counts. Among subjects, types do too. */
function cycles() {
  /** @type {[string, string][]} */
  const edges = [];
  for (const { file, target, isLoadedAtOnce } of imports) {
    if (isLoadedAtOnce) edges.push([file, target]);
    const [from, to] = [subjectOf(file), subjectOf(target)];
    if (from && to && from !== to) edges.push([`operations/${from}/`, `operations/${to}/`]);
  }
  return cyclesIn(edges).map((names) => `${names[0]} is in a cycle: ${names.join(' -> ')}`);
}

function namesInTheKernel() {
  const quoted = workloads.filter((id) => !PLAIN_WORDS.includes(id)).map((id) => `'${id}'`);
  const name = new RegExp(['\\b[Gg]it\\b', '\\bGIT_', ...quoted].join('|'));
  return files
    .filter((file) => file.startsWith('src/kernel/'))
    .flatMap((file) => {
      const [found] = name.exec(fs.readFileSync(file, 'utf8')) ?? [];
      return found ? `${file} names ${found}: the kernel knows no git and no workload` : [];
    });
}

function exportedVariables() {
  return files
    .filter((file) => /^export (let|var) /m.test(fs.readFileSync(file, 'utf8')))
    .map((file) => `${file} exports a variable: the command's other parts would not see it change`);
}

const problems = [...wrongImports(), ...cycles(), ...namesInTheKernel(), ...exportedVariables()];
for (const problem of problems) console.error(problem);
process.exitCode = problems.length > 0 ? 1 : 0;
