import { expect, test } from 'vitest';
import { isRequired, operationName } from '../../src/kernel/types/operation.js';
import { describeType } from '../../src/kernel/types/values.js';
import { builtIns, membersOf } from '../support/catalog.js';

const code = (text) => `\`${text}\``;
const line = (cells) => `| ${cells.map((cell) => String(cell ?? '').replaceAll('|', '\\|')).join(' | ')} |`;
const table = (heads, rows) =>
  rows.length === 0 ? [] : [[heads, heads.map(() => '---'), ...rows].map(line).join('\n')];
const page = (title, parts) =>
  `${[`# ${title}`, '`npm run reference` generates this page from the code. Do not edit it.', ...parts.flat(2)].join('\n\n')}\n`;

const { workloads, operations } = await builtIns();
const declared = operations
  .flatMap(({ inputs, outputs }) => [...Object.values(inputs), ...Object.values(outputs)])
  .filter(({ id }) => id);
const types = [...new Set(declared)].sort((a, b) => (a.id < b.id ? -1 : 1));

/** A type that no operation declares has no heading to link to, so its members are listed in place. */
function typeLink(type) {
  if (type.kind === 'any_relation') return 'any relation';
  if (!types.some(({ id }) => id === type.id)) return Object.keys(membersOf(type)).map(code).join(', ');
  return `[${type.id}](relations.md#${operationName(type).replace(/[.@]/g, '')})`;
}

const ports = (head, all) =>
  table(
    [head, 'Holds'],
    Object.entries(all).map(([name, type]) => [code(name), typeLink(type)]),
  );

function parameters(head, all, spell = (name) => name) {
  const shown = (type) =>
    isRequired(type) ? 'required' : type.default === undefined ? '' : code(JSON.stringify(type.default));
  return table(
    [head, 'Takes', 'Default', 'Meaning'],
    Object.entries(all).map(([name, type]) => [code(spell(name)), describeType(type), shown(type), type.doc]),
  );
}

function workloadPart({ id, summary, examples, arguments: positional = [], ...workload }) {
  const spell = (name) => (positional.includes(name) ? name.toUpperCase() : `--${name.replaceAll('_', '-')}`);
  return [
    `## ${id}`,
    summary,
    `\`\`\`sh\n${examples.join('\n')}\n\`\`\``,
    parameters('Flag', workload.parameters, spell),
    ports('Output', workload.outputs),
  ];
}

function operationPart(contract) {
  const { summary, stable, execution, tools = [], limits = {} } = contract;
  const facts = [
    stable ? 'Stable.' : '[Internal](../../compatibility.md).',
    `Class: ${execution}.`,
    tools.length > 0 && `Tools: ${tools.join(', ')}.`,
    ...Object.entries(limits).map(([name, most]) => `${code(name)} is ${most}.`),
  ];
  return [
    `## ${operationName(contract)}`,
    [summary, ...facts].filter(Boolean).join(' '),
    ports('Input', contract.inputs),
    parameters('Parameter', contract.parameters),
    ports('Output', contract.outputs),
  ];
}

function relationPart(type) {
  if (type.kind === 'bytes') return [`## ${operationName(type)}`, `Bytes, of the type ${code(type.media_type)}.`];
  const order = type.order
    ?.map(({ column, descending }) => code(column) + (descending ? ' descending' : ''))
    .join(', ');
  const facts =
    type.kind === 'record'
      ? 'A record.'
      : `Key: ${type.key.map(code).join(', ') || 'none'}.${order && ` Order: ${order}.`}`;
  const rows = Object.entries(membersOf(type)).map(([name, it]) => [
    code(name),
    [it.type, it.unit, it.nullable && 'or null', it.optional && 'optional'].filter(Boolean).join(', '),
    it.doc,
  ]);
  return [`## ${operationName(type)}`, facts, table(['Name', 'Type', 'Meaning'], rows)];
}

test('the reference is that of the contracts; `npm run reference` writes it again', async () => {
  expect(new Set(types.map(operationName)).size, 'two types have one id').toBe(types.length);
  const pages = {
    workloads: page('Workloads', workloads.map(workloadPart)),
    operations: page('Operations', operations.map(operationPart)),
    relations: page('Relations and records', types.map(relationPart)),
  };
  for (const [name, text] of Object.entries(pages))
    await expect(text).toMatchFileSnapshot(`../../docs/reference/generated/${name}.md`);
});
