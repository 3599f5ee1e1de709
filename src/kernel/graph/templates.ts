// Finds the placeholders that would be printed as they stand, and tells them from braces that are only text.
import { type Pointer, ValueError } from '../core/errors.js';
import { foldName, nearMatch, suggest } from '../core/near-match.js';
import { placeholders, STYLES } from '../documents/sentences.js';
import { showValue } from '../types/values.js';

/** What a `{` opens, up to any next brace; text up to a `}` that closes nothing; or other text. */
const PIECE = /\{[^{}]*\}?|[^{}]*\}|[^{}]+/g;
/** A name as people mistype it, and what follows it. */
const OPENED = /^\{\s*\$?([A-Za-z_][\w.-]*)?\s*(.*)$/s;
/** What follows a name in a placeholder, and hardly ever in prose or code. */
const ENDING = /^(\}|:\w*\}|\|.*\})$/s;
/** As in `import { x }`, or a shell's variable. It is text unless its name is nearly a known one. */
const CODE = /^\{(\s|[A-Z_]+\})/;
const UNOPENED = /(?<![\w.])([\w.]+)(:\w+|\|[^|]*\|[^|]*)?\}$/;

const FORMS = 'Write {NAME}, {NAME:STYLE} or {NAME|ONE|MANY}.';
const AS_TEXT = 'For a brace that is only text, write \\{, or \\\\{ within double quotes.';

type Mistake = [problem: string, hint: string];

function unknownName(name: string, known: readonly string[]): Mistake {
  return [`nothing is called "${name}"`, suggest(name, known)];
}

function mistakeInOpened(piece: string, known: readonly string[]): Mistake | undefined {
  const [used] = placeholders(piece);
  if (used !== undefined) return known.includes(used) ? undefined : unknownName(used, known);

  const [, written, rest = ''] = OPENED.exec(piece)!;
  const shown = showValue(piece);
  if (written === undefined) return rest !== '}' && ENDING.test(rest) ? [`${shown} names nothing`, FORMS] : undefined;
  const name = known.find((it) => foldName(it) === foldName(written));
  if (name === undefined) {
    const isMeant = ENDING.test(rest) && (!CODE.test(piece) || nearMatch(written, known) !== undefined);
    return isMeant ? unknownName(written, known) : undefined;
  }
  if (!rest.endsWith('}')) return [`${shown} is never closed`, 'Add the "}".'];

  const ending = rest.slice(0, -1).trimEnd();
  const style = ending.startsWith(':') ? ending.slice(1).trim() : undefined;
  if (style !== undefined && !STYLES.includes(style))
    return [`unknown style ${showValue(style)} in ${shown}`, suggest(style, STYLES)];
  if (ending.startsWith('|') && ending.split('|').length !== 3)
    return [`${shown} needs one noun for one, and one for many`, `Write {${name}|ONE|MANY}.`];
  const mended = `{${name}${style === undefined ? ending : `:${style}`}}`;
  return [`${shown} is not a placeholder`, placeholders(mended).length > 0 ? `Did you mean "${mended}"?` : FORMS];
}

function mistakeInText(piece: string, known: readonly string[]): Mistake | undefined {
  const [whole, name = ''] = UNOPENED.exec(piece) ?? [];
  return known.includes(name) ? [`${showValue(whole)} is never opened`, `Did you mean "{${whole}"?`] : undefined;
}

/** Checks that each placeholder is well formed, and names something that is known. */
export function checkTemplate(template: string, known: readonly string[], at: Pointer): void {
  for (const { 0: piece, index } of template.matchAll(PIECE)) {
    const isOpened = piece.startsWith('{');
    if (isOpened && template[index - 1] === '\\') continue;
    const mistake = isOpened ? mistakeInOpened(piece, known) : mistakeInText(piece, known);
    if (mistake) throw new ValueError(at, mistake[0], isOpened ? `${mistake[1]} ${AS_TEXT}` : mistake[1]);
  }
}

/** A title or a column's label is printed as it is, so a placeholder in one is a mistake. */
export function checkPlainText(text: string | undefined, known: readonly string[], at: Pointer): void {
  const name = placeholders(text ?? '').find((it) => known.includes(it));
  if (name === undefined) return;
  throw new ValueError(
    at,
    `a ${at.at(-1)} is not a template, so "${name}" would not be filled in`,
    'Say it in a sentence, such as the headline.',
  );
}
