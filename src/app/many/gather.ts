// Puts the repositories' parts together, as the outputs of the node `each`.
import { digestJson } from '../../kernel/core/digest.js';
import { flatten, type JsonObject, sameJson } from '../../kernel/core/json.js';
import { grouped } from '../../kernel/core/words.js';
import type { Value } from '../../kernel/frames/artifact.js';
import { Frame } from '../../kernel/frames/frame.js';
import { beforeCut, type EachOperation, FIELDS, KEY_COLUMN } from '../../kernel/graph/each.js';
import { collectedType } from '../../kernel/graph/map.js';
import type { Omission, OmissionKind } from '../../kernel/rey/documents.js';
import { noAnswerFrom, underKeys } from '../../kernel/runtime/map.js';
import { isAnswer, omission, UNCOUNTED } from '../../kernel/types/completeness.js';
import { isOpen, type RelationType } from '../../kernel/types/data-types.js';
import { Refusal, type RefusalReason } from '../../kernel/types/refusal.js';
import { isUncounted } from '../../present/answer/caveats.js';
import { append } from '../../sdk/helpers/lists.js';
import type { Part } from './part.js';

const [MOST_REASONS, MOST_HEADLINES] = [20, 3];

type NamedPart = Part & { readonly name: string };

function asRows(value: Value): Frame {
  if (value instanceof Frame) return value;
  const spelled = (it: unknown) => (it === null || typeof it === 'string' ? it : JSON.stringify(it));
  const fields = Object.entries(flatten(value as JsonObject)).map(([field, it]) => ({ field, value: spelled(it) }));
  return Frame.fromRows(FIELDS, fields);
}

/** The type of a query's rows is known only now, and must be the same everywhere. */
function typeFound(frames: readonly Frame[]): RelationType {
  const { type } = frames[0]!;
  if (Object.hasOwn(type.columns, KEY_COLUMN))
    throw new Refusal('UNSUPPORTED_INPUT', `The rows have a column "${KEY_COLUMN}", which --each adds. Rename it.`);
  const columnsOf = (it: RelationType) => Object.entries(it.columns).map(([name, column]) => [name, column.type]);
  if (!frames.every((frame) => sameJson(columnsOf(frame.type), columnsOf(type))))
    throw new Refusal('UNSUPPORTED_INPUT', 'The repositories gave different columns. Cast each column to one type.');
  const columns = Object.entries(type.columns).map(([name, column]) => [name, { ...column, nullable: true }]);
  const collected = collectedType(KEY_COLUMN, { ...type, columns: Object.fromEntries(columns) }, []);
  return { ...collected, id: type.id, key: [], order: [], sequence: true };
}

const firstAndMore = ([first, ...more]: readonly string[]) =>
  `${first}${more.length > 0 ? ` and ${grouped(more.length)} more` : ''}`;

/** One total for each reason, over all the repositories that gave it. */
function omissionsOf(parts: readonly NamedPart[]): Omission[] {
  const sums = new Map<string, { kind: OmissionKind; names: Set<string>; count: number }>();
  for (const { name, omissions } of parts.filter(({ completeness }) => isAnswer(completeness))) {
    for (const { kind, reason, omitted_count } of omissions) {
      const isListed = sums.has(reason) || sums.size < MOST_REASONS;
      const key = isListed ? reason : `Other things, of the kind ${kind}${UNCOUNTED}`;
      const { names, count } = sums.get(key) ?? { names: new Set<string>(), count: 0 };
      sums.set(key, { kind, names: names.add(name), count: count + omitted_count });
    }
  }
  const incomplete = [...sums].map(([reason, { kind, names, count }]) => {
    const [subject] = names;
    return omission(kind, `${reason.replace(UNCOUNTED, '')} (in ${firstAndMore([...names])})`, {
      subject,
      count: isUncounted(reason) ? undefined : count,
    });
  });
  const lost = parts.filter(({ completeness }) => !isAnswer(completeness));
  return [...lost.map(({ name, problem }) => noAnswerFrom(name, problem!.detail)), ...incomplete];
}

/** No rows may mean that all is well, or that nothing was looked at. Only the repository's own words tell which. */
function emptyOnes(answered: readonly NamedPart[], output: string | undefined) {
  const empty = answered.filter((part) => output !== undefined && part.outputs[output]!.artifact.info.rows === 0);
  const namesBy = new Map<string, string[]>();
  for (const { headline, name } of empty.filter(({ headline }) => headline)) append(namesBy, headline, name);
  const said = [...namesBy].slice(0, MOST_HEADLINES).map(([headline, names]) => `${firstAndMore(names)}: ${headline}`);
  const rest = namesBy.size > MOST_HEADLINES ? ['--select repositories has the others.'] : [];
  return [...said, ...rest].join(' ');
}

const answerOf = ({ headline, set_aside }: Part) =>
  [headline, set_aside.length > 0 ? `Left out: ${set_aside.join(', ')}.` : ''].join(' ').trim() || null;

/** `parts` are in the order of their names. */
export async function gatherParts({ gathered, contract }: EachOperation, parts: readonly NamedPart[]) {
  const answered = parts.filter(({ completeness }) => isAnswer(completeness));
  if (answered.length === 0) {
    const [{ name, problem }] = parts as [NamedPart];
    throw new Refusal(problem!.reason as RefusalReason, `No repository gave an answer. ${name}: ${problem!.detail}`);
  }
  const names = answered.map(({ name }) => name);
  const outputs: Record<string, Frame> = {};
  const tally: Record<string, number | string> = {
    repositories: parts.length,
    answered: answered.length,
    failed: parts.filter(({ failed }) => failed).length,
    cut_earlier: parts.filter(({ is_cut_earlier }) => is_cut_earlier).length,
    with_notes: answered.filter(({ set_aside }) => set_aside.length > 0).length,
    without_rows: emptyOnes(answered, gathered[0]),
  };
  for (const output of gathered) {
    const frames: Frame[] = [];
    for (const part of answered) frames.push(asRows(await part.outputs[output]!.artifact.value()));
    const declared = contract.outputs[output] as RelationType;
    outputs[output] = underKeys(isOpen(declared) ? typeFound(frames) : declared, names, frames);
    tally[beforeCut(output)] = answered.reduce((sum, part) => sum + part.outputs[output]!.rows_before, 0);
  }
  const repositories = parts.map((part) => {
    const { name, completeness, revision, run_id, problem } = part;
    return {
      repository: name,
      completeness,
      revision,
      run_id,
      answer: answerOf(part),
      problem: problem?.detail ?? null,
    };
  });
  return {
    outputs: { ...outputs, repositories, tally },
    omissions: omissionsOf(parts),
    source: { id: 'repositories', revision: `runs ${digestJson(parts.map(({ run_id }) => run_id))}` },
  };
}
