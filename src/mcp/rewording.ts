// adit words its advice for a command line, which an agent that calls tools does not have.
import { mapValues, own } from '../kernel/core/json.js';
import { conditional } from '../kernel/documents/sentences.js';
import type { Sentence, Views } from '../kernel/documents/workload.js';
import type { Parameters } from '../kernel/types/operation.js';

/** What an agent can name: the arguments of the tool that it called, and the workloads. */
interface Vocabulary {
  readonly parameters: Parameters;
  readonly workloads: readonly string[];
}

export type Reword = (text: string) => string;

const FLAG = /(?<=^|[ (`])--([a-z][a-z-]*)(?:( [\w-]+)|=[\w:]+)?/g;
const COMMAND = /`adit ([a-z][\w-]*)[^`]{0,200}`/g;

/** Such as `top: all` for "--top all". Undefined if the tool has no such argument. */
function asArgument(flag: string, next: string, parameters: Parameters): string | undefined {
  const name = flag.replaceAll('-', '_');
  // The flag lowers limits on time and memory. The argument of that name counts rows.
  if (name === 'limit') return undefined;
  const type = own(parameters, name);
  if (!type)
    return name.startsWith('no_') && own(parameters, name.slice(3)) ? `\`${name.slice(3)}: false\`${next}` : undefined;
  const word = next.trim();
  const isValue =
    type.type === 'choice' ? type.of.includes(word) : type.type !== 'bool' && /^(all|\d+|HEAD)$/.test(word);
  return isValue ? `\`${name}: ${word}\`` : `\`${name}\`${next}`;
}

/** Names arguments in place of flags, and drops a further sentence that only a command line could follow. */
export function rewording({ parameters, workloads }: Vocabulary): Reword {
  function reword(sentence: string, at: number): string[] {
    let canBeFollowed = true;
    const orElse = (words: string) => {
      canBeFollowed = false;
      return words;
    };
    const text = sentence
      .replaceAll('`git fetch --unshallow`', "git's fetch of the whole history")
      .replace(COMMAND, (_, name) =>
        workloads.includes(name) ? `the workload \`${name}\`` : orElse(`the command "${name}"`),
      )
      .replace(
        FLAG,
        (_, flag, next = '') => asArgument(flag, next, parameters) ?? orElse(`the option "${flag}"${next}`),
      );
    return canBeFollowed || at === 0 ? [text] : [];
  }
  return (text) =>
    /--|`adit /.test(text)
      ? text
          .split(/(?<=[.?]) (?=[A-Z`-])/)
          .flatMap(reword)
          .join(' ')
      : text;
}

/** The templates are reworded before they are filled, so that a repository's own text stays as it is. */
export function rewordViews(views: Views | undefined, reword: Reword): Views | undefined {
  const all = (sentences: readonly Sentence[] = []) =>
    sentences.map(conditional).map((sentence) => ({ ...sentence, text: reword(sentence.text) }));
  return (
    views && {
      ...views,
      headline: all(views.headline),
      notes: all(views.notes),
      tables: mapValues(views.tables ?? {}, (table) => ({
        ...table,
        title: table.title && reword(table.title),
        columns: table.columns.map((column) => ({ ...column, cell: all([column.cell].flat()) })),
      })),
    }
  );
}
