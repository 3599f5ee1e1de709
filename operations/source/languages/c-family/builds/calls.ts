// Meson's and Bazel's files are both made of calls with named arguments, of which only literal strings matter here.

export interface Call {
  readonly name: string;
  /** The strings within each named argument. Those before any name are under ''. */
  readonly strings: Map<string, string[]>;
}

const TOKEN = /#.*|("""|''')[\s\S]*?(?:\1|$)|(["'])((?:\\.|(?!\2)[^\\\n])*)\2?|(\w+)(?:\s*([(:]|=(?!=)))?|[()+/[\]]/g;

/** A string that is joined to something else is left out, as it is only part of a path. */
export function callsIn(text: string): Call[] {
  const calls: Call[] = [];
  const open: { call: Call; current: string[] }[] = [];
  let [last, lastWasString] = ['', false];
  for (const [token, , , string, word, mark] of text.matchAll(TOKEN)) {
    const inner = open.at(-1);
    if (mark === '(' || token === '(') {
      const current: string[] = [];
      calls.push({ name: word ?? '', strings: new Map([['', current]]) });
      open.push({ call: calls.at(-1)!, current });
    } else if (token === ')') open.pop();
    else if (inner && word && mark) {
      inner.current = [];
      inner.call.strings.set(word, inner.current);
    } else if (string !== undefined && !/^[+/]$/.test(last)) inner?.current.push(string);
    else if (lastWasString && /^[+/]$/.test(token)) inner?.current.pop();
    [last, lastWasString] = [token, string !== undefined];
  }
  return calls;
}
