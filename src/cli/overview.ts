import { type Command, Help, type HelpConfiguration, type Option } from 'commander';
import { sortedUnique } from '../kernel/core/order.js';
import { wrap } from '../present/layout/wrap.js';
import { SHARED_FLAGS } from './globals.js';

export interface Entry {
  readonly name: string;
  readonly summary: string;
  readonly group: string | undefined;
}

const [FIRST, LAST] = ['Everyday', 'adit itself'];

/** Every command of the program. One with no entry describes itself. */
function entriesOf(program: Command, entries: readonly Entry[]): Entry[] {
  return program.commands.map((command) => {
    const name = command.name();
    return entries.find((it) => it.name === name) ?? { name, summary: command.description(), group: undefined };
  });
}

/** Names down the left, each with its text wrapped beside it. */
function twoColumns(rows: readonly Pick<Entry, 'name' | 'summary'>[], width: number): string[] {
  const indent = Math.max(...rows.map(({ name }) => name.length)) + 4;
  return rows.flatMap(({ name, summary }) =>
    wrap(summary, Math.max(20, width - indent)).map((line, at) => `  ${at === 0 ? name : ''}`.padEnd(indent) + line),
  );
}

const inOneParagraph = (names: readonly string[], width: number) =>
  wrap(names.join(' '), width - 2).map((line) => `  ${line}`);

/** What `adit` alone prints, in one screen: the everyday commands, and the names of the rest. */
export function overview(program: Command, entries: readonly Entry[], width = 80): string {
  const all = entriesOf(program, entries);
  const everyday = all.filter(({ group }) => group === FIRST);
  const others = sortedUnique(all.filter(({ group }) => group !== FIRST).map(({ name }) => name));
  return [
    ...wrap(program.description(), width),
    'Usage: adit COMMAND [arguments] [flags]',
    '',
    `${FIRST}:`,
    ...twoColumns(everyday, width),
    '',
    'The other commands, which `adit help all` describes:',
    ...inOneParagraph(others, width),
    '',
    ...wrap('Start with `adit overview`. `adit COMMAND --help` gives flags and examples.', width),
    '',
  ].join('\n');
}

/** What `adit help all` prints: every command in its group, and the flags that commands share. */
export function fullHelp(program: Command, entries: readonly Entry[], runFlags: readonly Option[], width = 80): string {
  const all = entriesOf(program, entries);
  const groups = new Set([FIRST, ...sortedUnique(all.flatMap(({ group }) => group ?? [])), LAST]);
  const section = (title: string, rows: readonly Pick<Entry, 'name' | 'summary'>[]) =>
    [`${title}:`, ...twoColumns(rows, width), ''].join('\n');
  const described = (flag: Option) => ({ name: flag.flags, summary: new Help().optionDescription(flag) });
  const commandsIn = (group: string) => all.filter((entry) => (entry.group ?? LAST) === group);
  return [
    ...Array.from(groups, (group) => section(group, commandsIn(group))),
    section('Flags of every command', program.options.map(described)),
    section('Flags of every workload', runFlags.map(described)),
  ].join('\n');
}

const isShared = ({ helpGroupHeading }: Option) => helpGroupHeading === SHARED_FLAGS;

/** A command's help explains its own flags. It only names the shared ones, which would drown them. */
export const COMMAND_HELP: HelpConfiguration = {
  visibleOptions(this: Help, command) {
    return Help.prototype.visibleOptions.call(this, command).filter((option) => !isShared(option));
  },
  formatHelp(this: Help, command, helper) {
    let program = command;
    while (program.parent) program = program.parent;
    const names = [...program.options, ...command.options.filter(isShared)].map(({ long }) => long!);
    const own = Help.prototype.formatHelp.call(this, command, helper);
    return [own, SHARED_FLAGS, ...inOneParagraph(names, helper.helpWidth ?? 80), ''].join('\n');
  },
};
