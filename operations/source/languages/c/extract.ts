import type { Extractor } from '../../parsing/facts.js';
import { classesOf } from '../c-family/classes.js';
import { liveTokens } from '../c-family/conditionals.js';
import { includesIn } from '../c-family/includes.js';
import { tokensOf } from '../c-family/tokens.js';

export const extractor: Extractor = {
  wanted: [],
  findsImportsInText: true,
  *facts(file) {
    yield* includesIn(liveTokens(tokensOf(file.text)), file.text);
    yield* classesOf(file);
  },
};
