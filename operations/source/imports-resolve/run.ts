import { append, Frame, isTestData, type RowOf, type Run, stringColumn } from '../../../src/sdk/index.js';
import { type Ecosystem, ecosystemOf } from '../file-kinds.js';
import { TextReader } from '../reader.js';
import { IMPORTS, type MEMBERS, type PACKAGES } from '../relations.js';
import { cargo } from './cargo.js';
import type contract from './contract.js';
import { go } from './go.js';
import { jvm } from './jvm.js';
import { npm } from './npm.js';
import { type Fact, type MakeResolver, Project, type Resolution, type Resolver, unresolved } from './project.js';
import { python } from './python.js';

const RESOLVERS: Record<Ecosystem, MakeResolver> = { cargo, go, jvm, npm, python };
const SAMPLES = /(^|\/)_{0,2}((example|sample|demo|playground|fixture|test|benchmark)s?|e2e|bench(es)?)_{0,2}\//i;
const noImports = () => ({ resolved: 0, external: 0, unresolved: 0, ambiguous: 0 });

export const run: Run<typeof contract> = async ({ inputs, providers }) => {
  const reader = new TextReader(providers.source, inputs.corpus);
  const project = new Project(inputs.files.rows(), reader);
  const parsed = inputs.parsed.rows();
  const about = new Map(parsed.map(({ path, language }) => [path, { language, ecosystem: ecosystemOf(path) }]));
  const facts = inputs.facts.rows();
  const [codeOf, factsOf] = [new Map<Ecosystem | undefined, string[]>(), new Map<Ecosystem | undefined, Fact[]>()];
  for (const [path, { ecosystem }] of about) append(codeOf, ecosystem, path);
  for (const fact of facts) append(factsOf, about.get(fact.path)?.ecosystem, fact);

  const resolvers = new Map<Ecosystem | undefined, Resolver>();
  let packages: RowOf<typeof PACKAGES>[] = [];
  let members: RowOf<typeof MEMBERS>[] = [];
  for (const [ecosystem, make] of Object.entries(RESOLVERS) as [Ecosystem, MakeResolver][]) {
    const resolver = await make(project, codeOf.get(ecosystem) ?? [], factsOf.get(ecosystem) ?? []);
    resolvers.set(ecosystem, resolver);
    members = members.concat(resolver.members ?? []);
    packages = packages.concat(
      resolver.packages
        .filter(({ path, fact }) => fact || !isTestData(path))
        .map(({ name, path, fact, isPrivate = false }) => {
          const { line = null, start_byte = null, end_byte = null, parser = null } = fact ?? {};
          return { ecosystem, name, path, line, start_byte, end_byte, parser, sample: isPrivate && SAMPLES.test(path) };
        }),
    );
  }

  const languages = new Map(
    parsed.map(({ language }) => [language, { language, files: 0, parsed: 0, ...noImports() }]),
  );
  for (const { language, state } of parsed) {
    languages.get(language)!.files++;
    if (state === 'parsed') languages.get(language)!.parsed++;
  }
  const receipt = { files: parsed.length, ...noImports() };
  const outcomes = facts.map((fact): (Resolution & { ecosystem?: string }) | undefined => {
    if (fact.kind !== 'import' && fact.kind !== 'path') return undefined;
    const { language, ecosystem } = about.get(fact.path)!;
    const result =
      fact.form === 'computed' ? unresolved('it is computed at run time') : resolvers.get(ecosystem)!.resolve(fact);
    if (!result) return undefined;
    receipt[result.resolution]++;
    languages.get(language)![result.resolution]++;
    return { ...result, ecosystem };
  });
  const results = outcomes.filter((result) => result !== undefined);
  const column = (name: keyof (typeof results)[number]) => stringColumn(results.map((result) => result[name] ?? null));
  const imports = new Frame(IMPORTS, {
    ...inputs.facts.filter((row) => outcomes[row] !== undefined).columns,
    ...{ ecosystem: column('ecosystem'), resolution: column('resolution'), why: column('why') },
    ...{ target: column('target'), target_package: column('target_package') },
  });
  return {
    outputs: { imports, packages, members, languages: [...languages.values()], receipt },
    omissions: reader.leftOut.omissions(),
  };
};
