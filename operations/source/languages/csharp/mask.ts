// Rewrites what the grammar does not know into what it does, with every offset where it was.
const blank = (text: string) => ' '.repeat(text.length);

const DIRECTIVE = /^\s*#\s*(if|elif|else|endif|pragma|region|endregion|nullable|:)/;
/** `[]` as a value, which the grammar takes for an index with nothing in it. */
const EMPTY_COLLECTION = /((?:[=(,:{[]|=>|\?\?|\s\?|\b(?:return|is|or|and|not|in))\s*)\[\]/g;
/** The grammar lets only a record end in `;`. That word is longer than `class`, so it takes the room of what precedes. */
const WITHOUT_BODY =
  /(?:(?:\b(?:public|internal|private|protected|sealed|static|abstract|file)|(?<=\s)) class|(?<!record )\bstruct|\binterface)(?= (?!where )\w[^;{}\n]{0,200};)/g;
const UNKNOWN_WORDS =
  /, ?allows ref struct\b|\bref(?= partial struct\b)|\bparams(?= [\w.]+<)|\?(?=\.[\w.]{1,200} (?:[+-]|\?\?)?= )/g;

/**
 * The grammar knows `#if` only around whole statements and members. Without the directives, such branches can all stay.
 * Where they hold pieces of one, as two endings of a signature, only the first does.
 */
function withoutDirectives(text: string): string {
  const startsWhole: boolean[] = [];
  let [lastMark, skippedFrom] = [';', Infinity];
  const lines = text.split('\n').map((line) => {
    const word = DIRECTIVE.exec(line)?.[1];
    if (word === 'if') startsWhole.push(';{}]'.includes(lastMark));
    if (word === 'endif') startsWhole.pop();
    if (startsWhole.length < skippedFrom) skippedFrom = Infinity;
    const isPiece = startsWhole.length > 0 && !(startsWhole.at(-1) && ';}'.includes(lastMark));
    if ((word === 'else' || word === 'elif') && isPiece) skippedFrom = Math.min(skippedFrom, startsWhole.length);
    if (word || skippedFrom !== Infinity) return blank(line);
    const code = line.split(/(?<!:)\/[/*]/, 1)[0]!.trim();
    if (code !== '' && !code.startsWith('*')) lastMark = code.at(-1)!;
    return line;
  });
  return lines.join('\n');
}

export const withoutNewSyntax = (text: string) =>
  withoutDirectives(text)
    .replace(EMPTY_COLLECTION, '$1__')
    .replace(WITHOUT_BODY, (words) => 'record'.padStart(words.length))
    .replace(UNKNOWN_WORDS, blank);
