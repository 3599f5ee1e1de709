import { append, Frame, isTestData, type RowOf, type Run, stringColumn } from '../../../src/sdk/index.js';
import { languageOf } from '../file-kinds.js';
import type { Ecosystem } from '../languages/language.js';
import { ECOSYSTEMS } from '../languages/registry.js';
import { within } from '../list.js';
import { TextReader } from '../reader.js';
import { IMPORTS, type PACKAGES } from '../relations.js';
import { Project } from '../resolving/project.js';
import { COMPUTED, type Fact, type Resolution, type Resolver } from '../resolving/resolver.js';
import type contract from './contract.js';

const SAMPLES = /(^|\/)_{0,2}((example|sample|demo|playground|fixture|test|benchmark)s?|e2e|bench(es)?)_{0,2}\//i;
const noImports = () => ({ resolved: 0, external: 0, unresolved: 0, ambiguous: 0 });

/** A resolver for each ecosystem that has code or a manifest here. The code of the others is never loaded. */
async function resolversFor(
  project: Project,
  ecosystemOf: ReadonlyMap<string, Ecosystem | undefined>,
  facts: readonly Fact[],
): Promise<Map<Ecosystem, Resolver>> {
  const codeOf = new Map<Ecosystem | undefined, string[]>();
  const factsOf = new Map<Ecosystem | undefined, Fact[]>();
  for (const [path, ecosystem] of ecosystemOf) append(codeOf, ecosystem, path);
  for (const fact of facts) append(factsOf, ecosystemOf.get(fact.path), fact);
  const resolvers = new Map<Ecosystem, Resolver>();
  for (const ecosystem of ECOSYSTEMS) {
    const hasManifest = ecosystem.manifests && project.matching(ecosystem.manifests).length > 0;
    if (!codeOf.has(ecosystem) && !hasManifest) continue;
    const makeResolver = await ecosystem.loadResolver();
    resolvers.set(ecosystem, await makeResolver(project, codeOf.get(ecosystem) ?? [], factsOf.get(ecosystem) ?? []));
  }
  return resolvers;
}

function packageRows({ name: ecosystem }: Ecosystem, { packages }: Resolver): RowOf<typeof PACKAGES>[] {
  return packages
    .filter(({ path, fact }) => fact || !isTestData(path))
    .map(({ name, path, fact, isPrivate = false }) => {
      const { line = null, start_byte = null, end_byte = null, parser = null } = fact ?? {};
      return { ecosystem, name, path, line, start_byte, end_byte, parser, sample: isPrivate && SAMPLES.test(path) };
    });
}

export const run: Run<typeof contract> = async ({ inputs, parameters, providers }) => {
  const reader = new TextReader(providers.source, inputs.corpus);
  const asked = new Set(within(inputs.files.columns.path.dictionary!, parameters.paths));
  const isAsked = ({ path }: { path: string }) => parameters.paths.length === 0 || asked.has(path);
  const code = inputs.parsed.rows();
  const parsed = code.filter(isAsked);
  const facts = inputs.facts.rows();
  const ecosystemOf = new Map(code.map(({ path }) => [path, languageOf(path)?.ecosystem]));
  const resolvers = await resolversFor(new Project(inputs.files.rows(), reader), ecosystemOf, facts);
  const packages = [...resolvers].flatMap(([ecosystem, resolver]) => packageRows(ecosystem, resolver)).filter(isAsked);
  const members = [...resolvers.values()].flatMap((resolver) => resolver.members ?? []);

  const languages = new Map(
    parsed.map(({ language }) => [language, { language, files: 0, parsed: 0, ...noImports() }]),
  );
  for (const { language, state } of parsed) {
    languages.get(language)!.files++;
    if (state === 'parsed') languages.get(language)!.parsed++;
  }
  const receipt = { files: parsed.length, ...noImports() };
  const results = facts.flatMap((fact, row) => {
    if ((fact.kind !== 'import' && fact.kind !== 'path') || !isAsked(fact)) return [];
    const { name: language, ecosystem } = languageOf(fact.path)!;
    const given = fact.form === 'computed' ? COMPUTED : resolvers.get(ecosystem)!.resolve(fact);
    return [given ?? []].flat().map((result) => ({ ...result, row, language, ecosystem: ecosystem.name }));
  });
  for (const { language, resolution } of results) {
    receipt[resolution]++;
    languages.get(language)![resolution]++;
  }
  const column = (name: keyof Resolution | 'ecosystem') => stringColumn(results.map((result) => result[name] ?? null));
  const imports = new Frame(IMPORTS, {
    ...inputs.facts.take(results.map(({ row }) => row)).columns,
    ecosystem: column('ecosystem'),
    resolution: column('resolution'),
    why: column('why'),
    target: column('target'),
    target_package: column('target_package'),
  });
  return {
    outputs: {
      imports,
      packages,
      members,
      files: parsed,
      languages: [...languages.values()],
      skipped: reader.leftOut.files(),
      receipt,
    },
    omissions: reader.leftOut.omissions(),
  };
};
