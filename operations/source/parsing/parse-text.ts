import type { Language } from '../languages/language.js';
import type { SyntaxProvider } from '../types.js';
import { syntaxErrorsIn } from './syntax-errors.js';

/** A larger file is all but always generated. */
export const MAX_PARSED_BYTES = 2 ** 20;

/** The root of a text's syntax tree. Its offsets are those of the text, also where the language masks some of it. */
export function parseText(syntax: SyntaxProvider, language: Language, text: string) {
  return parseMasked(syntax, language, maskText(language, text));
}

/** The grammar that a text needs, and what that is given to read. Masking can cost as much as parsing. */
export const maskText = (language: Language, text: string) => ({
  grammar: language.parsedAs?.(text) ?? language.name,
  masked: language.mask?.(text) ?? text,
});

export function parseMasked(
  syntax: SyntaxProvider,
  language: Language,
  { grammar, masked }: ReturnType<typeof maskText>,
) {
  const mended = language.mend?.(masked) ?? masked;
  const root = syntax.parse(grammar, masked);
  return mended !== masked && syntaxErrorsIn(root).length > 0 ? syntax.parse(grammar, mended) : root;
}
