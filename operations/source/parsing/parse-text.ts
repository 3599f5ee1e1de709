import type { Language } from '../languages/language.js';
import type { SyntaxProvider } from '../types.js';

/** A larger file is all but always generated. */
export const MAX_PARSED_BYTES = 2 ** 20;

/** The root of a text's syntax tree. Its offsets are those of the text, also where the language masks some of it. */
export const parseText = (syntax: SyntaxProvider, language: Language, text: string) =>
  syntax.parse(language.parsedAs?.(text) ?? language.name, language.mask?.(text) ?? text);
