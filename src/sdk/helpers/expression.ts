import { AditError } from '../../kernel/core/errors.js';

const MAX_PROGRAM = 10_000;

/** What is used of RE2JS. An install has only its bundled code, so the published types cannot name its own. */
interface Expression {
  test(text: string): boolean;
  matcher(text: string): {
    find(): boolean;
    start(): number;
    end(): number;
    group(index: number): string | null;
    groupCount(): number;
  };
}

/** A user's regular expression, on an engine that cannot backtrack. `what` names it in an error. */
export async function compileExpression(what: string, text: string, ignoreCase: boolean): Promise<Expression> {
  const { RE2JS } = await import('re2js');
  try {
    const pattern = RE2JS.compile(text, ignoreCase ? RE2JS.CASE_INSENSITIVE : 0);
    if (pattern.programSize() > MAX_PROGRAM) throw new Error('it is too large once its repetitions are spelled out');
    return pattern;
  } catch (error) {
    throw new AditError(
      `${what} cannot be used: ${(error as Error).message.replace('error parsing regexp: ', '')}`,
      'Write RE2 syntax, which has no lookaround or backreference.',
    );
  }
}
