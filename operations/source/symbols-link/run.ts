import { append, pace, type RowOf, type Run } from '../../../src/sdk/index.js';
import { isCode, languageOf } from '../file-kinds.js';
import type { Ecosystem } from '../languages/language.js';
import { within } from '../list.js';
import { OUTLINES_WITH_NAMES, outlineFilesWithNames } from '../outline/outline-file.js';
import { CachedParses } from '../parsing/cached-parses.js';
import { nameMatcher } from './asked-name.js';
import type contract from './contract.js';
import { link } from './link.js';
import { type CodeSymbol, Module } from './modules.js';
import { type Reference, References } from './references.js';
import type { DEFINITIONS, REFERENCES, USES } from './relations.js';

export { outlineFilesWithNames };

/** Above this, linking may hold the thread for a second. */
const MOST_FILES_INLINE = 500;

const ecosystemOf = (path: string) => languageOf(path)?.ecosystem;
const evidenceOf = (isObserved: boolean) => (isObserved ? 'observed' : 'inferred');

function definitionRow(symbol: CodeSymbol, parser: string): RowOf<typeof DEFINITIONS> {
  const { home, line, start, end, endLine, kind, name, scope } = symbol;
  return {
    path: home.path,
    line,
    start_byte: start,
    end_byte: end,
    end_line: endLine,
    kind,
    name,
    scope: scope || null,
    parser,
  };
}

function referenceRow(path: string, reference: Reference, parser: string): RowOf<typeof REFERENCES> {
  const { mention, within, symbol, isObserved } = reference;
  const [written, , , line, start_byte] = mention;
  return {
    ...{
      path,
      line,
      start_byte,
      end_byte: start_byte + Buffer.byteLength(written),
      name: symbol.name,
      function: within,
    },
    target: symbol.home.path,
    target_line: symbol.line,
    target_start_byte: symbol.start,
    evidence: evidenceOf(isObserved),
    parser,
  };
}

function usesOf(path: string, references: readonly Reference[]): RowOf<typeof USES>[] {
  const byTarget = new Map<string, Reference[]>();
  for (const it of references) if (it.symbol.home.path !== path) append(byTarget, it.symbol.home.path, it);
  return Array.from(byTarget, ([target, some]) => {
    return { path, target, evidence: evidenceOf(some.some(({ isObserved }) => isObserved)), references: some.length };
  });
}

export const run: Run<typeof contract> = async (call) => {
  const { inputs, parameters, workers, signal } = call;
  const needNoImport = new Set(
    inputs.members.rows().flatMap(({ path, implicit }) => (implicit ? ecosystemOf(path) : [])),
  );
  for (const { ecosystem, loadOutliner } of new Set(inputs.files.rows().flatMap(({ path }) => languageOf(path) ?? [])))
    if ((await loadOutliner?.())?.hasGlobalNames) needNoImport.add(ecosystem);
  const isWanted = (path: string) => (parameters.only_uses ? needNoImport.has(ecosystemOf(path)) : isCode(path));
  const code = inputs.files.rows().filter(({ path, kind }) => kind !== 'submodule' && isWanted(path));
  const parses = new CachedParses(OUTLINES_WITH_NAMES, inputs.corpus, call);
  await parses.parse(code);
  if (code.length > MOST_FILES_INLINE) workers.moveToWorker();

  const modules = new Map<string, Module>();
  const byEcosystem = new Map<Ecosystem, Module[]>();
  for (const file of code) {
    const [outline, language] = [parses.get(file), languageOf(file.path)];
    if (!outline || !language) continue;
    modules.set(file.path, new Module(file.path, outline, await language.loadOutliner!()));
    append(byEcosystem, language.ecosystem, modules.get(file.path)!);
  }
  link(modules, inputs);

  const isNamed = nameMatcher(parameters.name, inputs.facts);
  const homes = new Set(within(inputs.files.columns.path.dictionary!, parameters.paths));
  const isAsked = (symbol: CodeSymbol) => homes.has(symbol.home.path) && isNamed(symbol.home.path, symbol);
  const definitions: RowOf<typeof DEFINITIONS>[] = [];
  const references: RowOf<typeof REFERENCES>[] = [];
  const uses: RowOf<typeof USES>[] = [];
  const receipt = { files: code.filter(({ path }) => homes.has(path)).length, observed: 0, inferred: 0, ambiguous: 0 };
  for (const some of byEcosystem.values()) {
    const linker = new References(some);
    for (const module of some) {
      await pace(signal);
      const { path, symbols } = module;
      const found = [...linker.in(module, isAsked)];
      for (const use of usesOf(path, found)) uses.push(use);
      for (const { isObserved } of found) receipt[evidenceOf(isObserved)]++;
      if (parameters.only_uses) continue;
      const parser = parses.parserOf(path)!;
      for (const symbol of [...symbols.values()].flat().filter(isAsked))
        definitions.push(definitionRow(symbol, parser));
      for (const reference of found) references.push(referenceRow(path, reference, parser));
    }
    receipt.ambiguous += linker.ambiguous;
  }
  const parsed = code.map((file) => parses.rowFor(file));
  return {
    outputs: { definitions, references, uses, parsed, receipt },
    omissions: parses.omissions(),
    consumption: { files: code.length },
  };
};
