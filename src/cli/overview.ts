import type { Command } from 'commander';
import { sortedUnique } from '../kernel/core/order.js';
import { wrap } from '../present/layout/wrap.js';

export interface Entry {
  readonly name: string;
  readonly summary: string;
  readonly group: string | undefined;
  readonly examples: readonly string[];
}

const [FIRST, LAST] = ['Everyday', 'adit itself'];
const NAME_WIDTH = 19;

/** What `adit` alone prints: the everyday commands with an example each, and the rest in groups. */
export function overview(program: Command, entries: readonly Entry[], width = 80): string {
  const all = program.commands.map((command): Entry => {
    const name = command.name();
    return (
      entries.find((it) => it.name === name) ?? { name, summary: command.description(), group: undefined, examples: [] }
    );
  });
  const listed = (name: string, text: string) =>
    wrap(text, Math.max(20, width - NAME_WIDTH)).map(
      (line, at) => `  ${at === 0 ? name : ''} `.padEnd(NAME_WIDTH) + line,
    );
  const groups = new Set([FIRST, ...sortedUnique(all.flatMap(({ group }) => group ?? [])), LAST]);
  const sections = Array.from(groups, (group) => [
    '',
    `${group}:`,
    ...all
      .filter((entry) => (entry.group ?? LAST) === group)
      .flatMap(({ name, summary, examples }) => [
        ...listed(name, summary),
        ...(group === FIRST ? listed('', `$ ${examples[0]}`) : []),
      ]),
  ]);
  const flags = program.options.map(({ long }) => long).join(' ');
  return [
    ...wrap(program.description(), width),
    '',
    'Usage: adit COMMAND [arguments] [flags]',
    ...sections.flat(),
    '',
    ...wrap(`Every command takes ${flags}. \`adit COMMAND --help\` explains these and its own, with examples.`, width),
    '',
  ].join('\n');
}
