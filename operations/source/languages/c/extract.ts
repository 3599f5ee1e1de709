import { classesIn, type Extractor } from '../../parsing/facts.js';
import { includesIn } from './includes.js';

const TYPES = ['class', 'struct', 'union', 'enum'].map((kind) => `${kind}_specifier`);

export const extractor: Extractor = {
  wanted: [],
  findsImportsInText: true,
  *facts({ root, text }) {
    yield* includesIn(text);
    yield* classesIn(
      root.children().filter((node) => node.field('body')),
      ...TYPES,
    );
  },
};
