import type { Extractor } from '../../parsing/facts.js';
import { classesOf } from '../c-family/classes.js';
import { liveTokens } from '../c-family/conditionals.js';
import { includesIn } from '../c-family/includes.js';
import { tokensOf } from '../c-family/tokens.js';
import { modulesIn } from './modules.js';

export const extractor: Extractor = {
  wanted: [],
  findsImportsInText: true,
  *facts(file) {
    const tokens = liveTokens(tokensOf(file.text));
    yield* includesIn(tokens, file.text);
    yield* modulesIn(tokens, file.text);
    yield* classesOf(file);
  },
};
