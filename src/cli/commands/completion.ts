import { Argument, type Command, Option } from 'commander';
import { print } from '../output.js';
import type { Session } from '../session.js';

// Each script asks adit for the candidates, so a repository's own workloads complete too. With no candidates, file names complete.
const SCRIPTS = {
  bash: `_adit() {
  local word
  COMPREPLY=()
  while IFS= read -r word; do COMPREPLY+=("$word"); done < <(adit completion bash --for -- "\${COMP_WORDS[@]:1:COMP_CWORD}" 2>/dev/null)
}
complete -o default -F _adit adit
`,
  zsh: `#compdef adit
_adit() {
  local -a found
  found=(\${(f)"$(adit completion zsh --for -- "\${(@)words[2,CURRENT]}" 2>/dev/null)"})
  if (( $#found )); then compadd -- $found; else _files; fi
}
if [[ $funcstack[1] == _adit ]]; then _adit "$@"; else compdef _adit adit; fi
`,
  fish: `function __adit_candidates
  set -l current (commandline -ct)
  set -l words (commandline -opc)
  adit completion fish --for -- $words[2..] "$current" 2>/dev/null
end
complete -c adit -f -n 'count (__adit_candidates) >/dev/null' -a '(__adit_candidates)'
`,
};

type Build = (asked: string | undefined) => Promise<Command>;

/** The completions of the last of these words. */
async function candidates(words: readonly string[], { workspace }: Session, build: Build): Promise<readonly string[]> {
  let command = await build(undefined);
  let pending: Option | undefined;
  let operands = 0;
  const optionsOf = (it: Command | null): Option[] => (it ? [...it.options, ...optionsOf(it.parent)] : []);
  for (const word of words.slice(0, -1)) {
    const isValue = pending !== undefined;
    pending = isValue
      ? undefined
      : optionsOf(command).find(({ long, short, required }) => required && [long, short].includes(word));
    if (isValue || word.startsWith('-')) continue;
    const holder = !command.parent || (command.name() === 'run' && operands === 0) ? await build(word) : command;
    const next = holder.commands.find((it) => it.name() === word);
    if (next) command = next;
    else operands++;
  }
  if (pending) return pending.argChoices ?? pending.flags.match(/(?<=[<|])(?!n\|)[\w-]+(?=\|)|(?<=\|)[\w-]+/g) ?? [];
  if (words.at(-1)?.startsWith('-'))
    return [...optionsOf(command).flatMap(({ long, hidden }) => (hidden ? [] : long!)), '--help'];
  if (operands > 0) return [];
  const { catalog } = workspace;
  const operations = Object.values(catalog.operations).map(({ contract }) => contract.id);
  const ids = { workloads: catalog.workloadIds(), operations }[command.parent?.name() ?? ''];
  const [argument] = command.registeredArguments;
  return argument
    ? (argument.argChoices ?? (argument.name() === 'run' ? ['last'] : (ids ?? [])))
    : command.commands.map((it) => it.name());
}

export function addCompletionFlags(command: Command, session: Session, build: Build): void {
  command
    .addArgument(new Argument('<shell>', 'The shell.').choices(Object.keys(SCRIPTS)))
    .addOption(new Option('--for').hideHelp())
    .allowExcessArguments()
    .action(async (shell: keyof typeof SCRIPTS, flags) => {
      if (!flags.for) return print(SCRIPTS[shell]);
      const words = command.args.slice(1);
      // A name from a repository's files must not become shell syntax.
      const fitting = (await candidates(words, session, build)).filter(
        (it) => /^[\w.-]+$/.test(it) && it.startsWith(words.at(-1) ?? ''),
      );
      print(fitting.map((it) => `${it}\n`).join(''));
    });
}
