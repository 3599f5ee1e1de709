import type { Subject } from '../../src/sdk/index.js';

export { CORPUS, CORPUS_LIMITS, CORPUS_PARAMETERS, CORPUS_PORTS, SPAN } from './corpus.js';
export { CONTENTS, isCode, isMarkdown, languageOf } from './file-kinds.js';
export { JsonFile } from './json-file.js';
export type { Language, LocalNameKinds } from './languages/language.js';
export {
  ecosystemNamed,
  LANGUAGES,
  languageNamed,
  languageWithExtension,
} from './languages/registry.js';
export { listRevision, within } from './list.js';
export { byteOffsets, type DecodedFile, decodeFile, rulerOf, sourceTextOf } from './offsets.js';
export type { Definition } from './outline/definitions.js';
export {
  FUNCTION_PLACES,
  FUNCTION_USES,
  type FunctionUses,
  findPlaces,
  findUses,
  functionAtLine,
} from './outline/function-places.js';
export { OUTLINES, type Outline, outlineFiles } from './outline/outline-file.js';
export { fullName } from './outline/places.js';
export { readInBatches } from './parsing/batches.js';
export { CachedParses, type ParsingCall } from './parsing/cached-parses.js';
export { corpusAt, parseChange } from './parsing/parse-change.js';
export { MAX_PARSED_BYTES, parseText } from './parsing/parse-text.js';
export { syntaxErrorsIn } from './parsing/syntax-errors.js';
export { type ListedFile, TextReader } from './reader.js';
export { findRoot } from './reading/list-work-tree.js';
export { FACTS, IMPORTS, MEMBERS, PACKAGES, PARSED, SKIPPED } from './relations.js';
export { SIZES } from './source-lines/contract.js';
export { readSizes } from './source-lines/sizes.js';
export { pinWorkTree } from './source-snapshot/work-tree.js';
export { DEFINITIONS, REFERENCES, USES } from './symbols-link/relations.js';
export { TEXT_FILE } from './text-file.js';
export { finderFor, LONG_LINES } from './text-search/finders.js';
export type { Corpus, SourceProvider, SyntaxNode, SyntaxProvider } from './types.js';

export default {
  pictures: { skipped: { needs: ['path', 'reason'], may: [] } },
} satisfies Subject;
