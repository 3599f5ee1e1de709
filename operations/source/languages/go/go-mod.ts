/** What a go.mod or a go.work says. */
interface GoMod {
  readonly module: string | undefined;
  /** The version of each module. */
  readonly requires: Map<string, string | undefined>;
  /** `by` is a folder if it starts with a dot or a slash, and else a module. */
  readonly replaces: { readonly module: string; readonly version: string | undefined; readonly by: string }[];
}

const WORD = /\/\/.*|"([^"]*)"|`([^`]*)`|(=>|[()]|(?:(?!=>|\/\/)[^\s()])+)/g;

/** Each directive as its words. One in a block gets the block's verb. */
function* directivesOf(text: string): Iterable<string[]> {
  let block: string[] = [];
  for (const line of text.split('\n')) {
    const words = [...line.matchAll(WORD)].flatMap((match) => match[1] ?? match[2] ?? match[3] ?? []);
    if (words.at(-1) === '(') block = words.slice(0, 1);
    else if (words[0] === ')') block = [];
    else if (words.length > 0) yield [...block, ...words];
  }
}

export function parseGoMod(text: string): GoMod {
  const directives = [...directivesOf(text)];
  const stated = (verb: string) => directives.flatMap(([first, ...words]) => (first === verb ? [words] : []));
  return {
    module: stated('module')[0]?.[0],
    requires: new Map(stated('require').map(([module = '', version]) => [module, version])),
    replaces: stated('replace').flatMap((words) => {
      const arrow = words.indexOf('=>');
      const by = words[arrow + 1];
      return arrow > 0 && by ? [{ module: words[0]!, version: arrow > 1 ? words[1] : undefined, by }] : [];
    }),
  };
}
