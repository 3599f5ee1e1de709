import { classesIn, type Extractor, textOf } from '../../parsing/facts.js';

export const extractor: Extractor = {
  wanted: [{ kind: 'call', has: { field: 'method', kind: 'identifier', regex: '^require(_relative)?$' } }],
  *facts(file) {
    for (const call of file.found) {
      const node = call.field('arguments')?.namedChildren()[0];
      if (!node || call.field('receiver')) continue;
      const text = textOf(node, file);
      const literal = /^(["'])([^"'#]+)\1$/.exec(text)?.[2];
      const form = call.field('method')!.text() === 'require' ? 'plain' : 'file';
      yield { node, kind: 'import', name: literal ?? text, form: literal ? form : 'computed' };
    }
    yield* classesIn(file.root.children(), 'class', 'module');
  },
};
