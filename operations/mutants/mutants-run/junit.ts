/** The tests that failed in any JUnit XML among some texts. Undefined if there is none. */
export async function failingTests(reports: readonly string[]): Promise<string[] | undefined> {
  const documents = reports.flatMap((text) =>
    /<testcase[\s>]/.test(text) ? text.slice(Math.max(0, text.indexOf('<testsuite'))) : [],
  );
  if (documents.length === 0) return undefined;
  const { Parser } = await import('htmlparser2');
  const failing: string[] = [];
  // One report may be both printed and written.
  for (const text of new Set(documents.map((it) => it.trim()))) {
    let test: string | undefined;
    const onopentag = (name: string, { classname, name: title }: Record<string, string>) => {
      if (name === 'testcase') test = [classname, title].filter(Boolean).join(' > ');
      if ((name !== 'failure' && name !== 'error') || test === undefined) return;
      failing.push(test.slice(0, 500).replace(/\p{Cs}/gu, ''));
      test = undefined;
    };
    const onclosetag = (name: string) => {
      if (name === 'testcase') test = undefined;
    };
    new Parser({ onopentag, onclosetag }, { xmlMode: true }).end(text);
  }
  return failing;
}
