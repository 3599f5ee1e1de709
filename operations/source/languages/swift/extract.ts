import { childOf, classesIn, clipped, type Extractor, type Fact } from '../../parsing/facts.js';
import { spansIn } from '../../parsing/text-spans.js';
import { tokensOf } from './tokens.js';

/** As in `import struct A.B`. */
const KIND = /^(typealias|struct|class|enum|protocol|let|var|func)$/;

function* importsIn(text: string): Iterable<Fact> {
  const tokens = tokensOf(text);
  const spanOf = spansIn(text);
  for (const [at, token] of tokens.entries()) {
    if (token.text !== 'import' || tokens[at - 1]?.text === '.') continue;
    const first = at + (KIND.test(tokens[at + 1]?.text ?? '') ? 2 : 1);
    if (tokens[first]?.kind !== 'word') continue;
    let last = first;
    while (tokens[last + 1]?.text === '.' && tokens[last + 2]?.kind === 'word') last += 2;
    // The label of a parameter, as in `func add(import path: String)`.
    if (tokens[last + 1]?.text === ':') continue;
    const written = tokens.slice(first, last + 1).map((part) => part.text.replaceAll('`', ''));
    yield { node: spanOf(tokens[first]!.start, tokens[last]!.end), kind: 'import', name: clipped(written.join('')) };
  }
}

export const extractor: Extractor = {
  wanted: [],
  findsImportsInText: true,
  *facts({ root, text }) {
    yield* importsIn(text);
    // The grammar calls a struct, an enum, an actor and an extension a class too.
    const declared = root.children().filter((node) => !childOf(node, 'extension'));
    yield* classesIn(declared, 'class_declaration', 'protocol_declaration');
  },
};
