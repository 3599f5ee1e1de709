import type { Run } from '../../../src/sdk/index.js';
import { JsonFile } from '../../source/index.js';
import type contract from './contract.js';

type Loose = Readonly<Record<string, unknown>>;

const objectIn = (value: unknown) =>
  typeof value === 'object' && value !== null && !Array.isArray(value) ? (value as Loose) : {};
const isTexts = (value: unknown): value is string[] =>
  Array.isArray(value) && value.every((it) => typeof it === 'string' && it.trim() !== '');
const oneOf = (member: string, value: unknown, ...values: string[]): Rule => [
  member,
  `must be ${values.join(' or ')}`,
  values.includes(value as string),
];

type Rule = readonly [member: string, rule: string, holds: boolean];

function rulesFor(packet: Loose): Rule[] {
  const { source, result } = objectIn(packet.holdout);
  const [exemplars, invariants] = [packet.exemplars, packet.invariants].map((it) => (Array.isArray(it) ? it : [])) as [
    unknown[],
    unknown[],
  ];
  const [isEnough, passed] = [new Set(exemplars).size >= 3, result === 'pass' && packet.back_application === 'pass'];
  const always: Rule[] = [
    oneOf('schema_version', packet.schema_version, 'pattern-mining.v1'),
    oneOf('outcome', packet.outcome, 'promote', 'hypothesis'),
    ...['exemplars', 'invariants', 'variations', 'incidental'].map(
      (name): Rule => [name, 'must be a list of non-empty strings', isTexts(packet[name])],
    ),
    [
      'exemplars',
      'must be at least one, and distinct',
      exemplars.length > 0 && new Set(exemplars).size === exemplars.length,
    ],
    ['holdout.source', 'must be a string', typeof source === 'string'],
    oneOf('holdout.result', result, 'pass', 'fail', 'inconclusive', 'not-run'),
    [
      'holdout.result',
      'must be inconclusive if there is no invariant',
      invariants.length > 0 || result === 'inconclusive',
    ],
    oneOf('back_application', packet.back_application, 'pass', 'fail', 'not-run'),
  ];
  if (packet.outcome === 'hypothesis')
    return [
      ...always,
      oneOf('route', packet.route, 'no-action'),
      ['outcome', 'cannot be hypothesis with three exemplars and both tests passed', !(isEnough && passed)],
    ];
  if (packet.outcome !== 'promote') return always;
  return [
    ...always,
    oneOf('route', packet.route, 'operationalize'),
    ['exemplars', 'must be three or more, to promote', isEnough],
    ['invariants', 'must be at least one, to promote', invariants.length > 0],
    [
      'holdout.source',
      'must be named, and no exemplar, to promote',
      String(source).trim() !== '' && !exemplars.includes(source),
    ],
    ['outcome', 'can be promote only if the holdout and the back-application pass', passed],
  ];
}

export const run: Run<typeof contract> = ({ inputs: { file } }) => {
  const value = objectIn(new JsonFile(file).value);
  const packet = value.schema === 'adit.run.v1' ? objectIn(objectIn(value.outputs).packet) : value;
  return {
    outputs: { violations: rulesFor(packet).flatMap(([member, rule, holds]) => (holds ? [] : { member, rule })) },
  };
};
