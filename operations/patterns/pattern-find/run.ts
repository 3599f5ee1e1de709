import { AditError, type Omission, omission, pathMatcher, Refusal, type Run } from '../../../src/sdk/index.js';
import { filesUnder, isAttributeFile, type RuleFile } from '../../git/index.js';
import { markOfFile, pathClassifier } from '../../history/index.js';
import {
  decodeFile,
  finderFor,
  LANGUAGES,
  type Language,
  LONG_LINES,
  languageNamed,
  languageWithExtension,
  MAX_PARSED_BYTES,
  readInBatches,
  TextReader,
  within,
} from '../../source/index.js';
import { compileRecipe, type Recipe, searchedLanguage } from '../recipe.js';
import type contract from './contract.js';
import { type Hit, searchFiles } from './search-files.js';

export { searchFiles };

type Call = Parameters<Run<typeof contract>>[0];

/** By its name or one of its extensions, in any letter case. */
function chosenLanguage(written: string): Language {
  const language =
    languageNamed(written.toLowerCase()) ?? languageWithExtension(written.toLowerCase().split('.').at(-1)!);
  if (language) return language;
  const names = LANGUAGES.map(({ name }) => name).join(', ');
  throw new AditError(`--language: adit has no grammar for "${written}"`, `Choose from: ${names}.`);
}

function searchOf({ rule, text, text_regex }: Call['parameters']): Recipe['search'] {
  if (rule && (text || text_regex))
    throw new AditError(
      'the pattern cannot be both a rule and a text',
      'Leave out --rule, or --text and --text-regex.',
    );
  return text_regex ? 'regex' : text ? 'text' : undefined;
}

/** Gives what says why all the hits in a file are excluded, if they are. */
async function exclusions({ inputs, parameters, providers }: Call, reader: TextReader, paths: readonly string[]) {
  const rules: RuleFile[] = [];
  await reader.read(
    inputs.files.rows().filter(({ path, kind }) => kind === 'file' && isAttributeFile(path)),
    ({ path }, bytes) => rules.push({ path, text: new TextDecoder().decode(bytes) }),
  );
  const files = new Map((await filesUnder(providers.git, rules, paths)).rows().map((file) => [file.path, file]));
  const isExcluded = pathMatcher(parameters.exclude);
  const classify = pathClassifier(inputs.settings);
  return (path: string, bytes: Buffer): string | null => {
    if (isExcluded(path)) return 'it matches --exclude';
    const { role, included } = classify(files.get(path)!, markOfFile(path, bytes));
    if (!included) return 'the config leaves its file out';
    return role === 'generated' || role === 'vendored' ? `its file is ${role}` : null;
  };
}

/** A node and its only child may both match, with one span. The first stands for both. */
function oneForEachSpan(hits: readonly Hit[]) {
  const rows = hits.map(({ specimen: _, ...row }) => [`${row.start_byte} ${row.end_byte} ${row.path}`, row] as const);
  return [...new Map(rows.reverse()).values()];
}

export const run: Run<typeof contract> = async (call) => {
  const { inputs, parameters, limits } = call;
  const { source, syntax } = call.providers;
  const { pattern, rule, glob: globs, exclude } = parameters;
  const language = chosenLanguage(parameters.language);
  const parser = syntax.version(language.name);
  if (!parser) throw new Refusal('TOOL_MISSING', `adit has no grammar of ${language.name} for this platform.`);
  const search = searchOf(parameters);
  const recipe = { pattern, rule, ...(search && { search }), language: language.name, globs, exclude, parser };
  // A regular expression decides how long a line takes.
  if (search === 'regex') call.workers.moveToWorker();
  // A mistake in the recipe is an error even if there is no file to search.
  await compileRecipe(recipe, syntax);

  const isInGlobs = globs.length === 0 ? () => true : pathMatcher(globs);
  const asked = new Set(within(inputs.files.columns.path.dictionary!, parameters.paths));
  const searched = inputs.files
    .rows()
    .filter(({ path }) => asked.has(path) && searchedLanguage(language.name, path) && isInGlobs(path));
  const max_file_bytes = Math.min(inputs.corpus.max_file_bytes, MAX_PARSED_BYTES);
  const reader = new TextReader(source, { ...inputs.corpus, max_file_bytes });
  const exclusionOf = await exclusions(
    call,
    reader,
    searched.map(({ path }) => path),
  );
  const find = search === 'regex' ? await finderFor({ text: pattern, regex: true, ignore_case: false }) : undefined;
  // A batch need only give as many hits as the batches that have ended leave room for, since those all come before it.
  let matches = 0;
  const batches = await readInBatches(reader, searched, call, async (batch, share) => {
    for (const { file, bytes } of batch) {
      if (find && [...find(bytes, new Set())].includes('long'))
        reader.leftOut.add('byte_limit', `${LONG_LINES}, which --text-regex does not search`, file.path);
    }
    const files = batch.map(({ file: { path }, bytes }) => ({
      path,
      excluded: exclusionOf(path, bytes),
      ...decodeFile(bytes),
    }));
    const found = await share(searchFiles, { recipe, files, most: Math.max(0, limits.max_matches - matches) });
    matches += found.matches;
    return found.hits;
  });

  const hits = batches.flat().slice(0, limits.max_matches);
  const specimens = hits.flatMap(({ specimen, excluded: _, ...place }) => (specimen ? { ...place, ...specimen } : []));
  const omissions: Omission[] = reader.leftOut.omissions();
  const count = matches - hits.length;
  if (count > 0)
    omissions.push(omission('match_limit', 'Hits past max_matches; narrow the pattern or --glob', { count }));
  const receipt = {
    files: searched.filter(({ path }) => !reader.unread.has(path)).length,
    kept: specimens.length,
    excluded: hits.length - specimens.length,
  };
  return {
    outputs: { hits: oneForEachSpan(hits), specimens, recipe, receipt },
    omissions,
    consumption: { matches: hits.length },
  };
};
