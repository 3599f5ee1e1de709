import { AditError, append, concatenate, Frame, mapValues, suggest } from '../../../src/sdk/index.js';
import { ENTITY_TYPES } from '../relations.js';
import { LAYERED } from './contract.js';
import { joinableTest } from './functions.js';

/** One name in one layer, as a range of rows. Each file, class and function is its own, since two may share a name. */
export interface Entity {
  readonly layer: string;
  readonly type: string;
  readonly name: string;
  readonly ecosystem: string;
  readonly start: number;
  end: number;
  /** Those that it is one node with, itself among them, if it is joined. */
  joined: readonly Entity[] | undefined;
}

export const isOfOneFile = (type: string) => type === 'class' || type === 'function';

/** The rows of `entities`, with those of `functions` if that input is read. */
export function allRows({
  entities,
  functions,
}: {
  entities: Frame<typeof LAYERED>;
  functions?: Frame<typeof LAYERED>;
}) {
  if (!functions?.length) return entities;
  const columns = mapValues(entities.columns, (column, name) =>
    concatenate([column, functions.columns[name as keyof typeof LAYERED.columns]]),
  );
  return new Frame(LAYERED, columns as typeof entities.columns).sorted();
}

export function entitiesOf({ columns, length }: Frame<typeof LAYERED>): Entity[] {
  const text = (name: 'layer' | 'type' | 'name' | 'ecosystem', row: number) =>
    columns[name].dictionary![columns[name].values[row]!]!;
  const entities: Entity[] = [];
  for (let row = 0; row < length; row++) {
    const [last, layer, type, name, ecosystem] = [
      entities.at(-1),
      text('layer', row),
      text('type', row),
      text('name', row),
      text('ecosystem', row),
    ];
    const isSame = last?.name === name && last.type === type && last.layer === layer && last.ecosystem === ecosystem;
    if (isSame && !isOfOneFile(type)) last.end++;
    else entities.push({ layer, type, name, ecosystem, start: row, end: row + 1, joined: undefined });
  }
  return entities;
}

/** Types may come in any letter case, and with commas between. */
export function joinTypes(written: readonly string[]): string[] {
  const types = written.flatMap((text) => text.toLowerCase().split(/[\s,]+/)).filter(Boolean);
  const known = [...ENTITY_TYPES, 'none'];
  const unknown = types.find((type) => !known.includes(type));
  if (unknown !== undefined)
    throw new AditError(`--join-types: there is no type "${unknown}"`, suggest(unknown, known));
  if (types.includes('none') && types.some((type) => type !== 'none'))
    throw new AditError('--join-types: "none" cannot stand beside a type', 'Give one or the other.');
  return types;
}

/** Marks the entities that become one node. A layer with two of a name joins neither, as nothing says which is meant. */
export function join(
  entities: readonly Entity[],
  { columns }: Frame<typeof LAYERED>,
  types: readonly string[],
  mostLayers: number,
) {
  const sizeOf = (column: 'type' | 'ecosystem') => columns[column].dictionary!.length;
  const keyOf = ({ start }: Entity) =>
    (columns.name.values[start]! * sizeOf('type') + columns.type.values[start]!) * sizeOf('ecosystem') +
    columns.ecosystem.values[start]!;
  const isJoinable = joinableTest();
  const pathOf = (row: number) => columns.path.dictionary![columns.path.values[row]!]!;
  const wanted = entities.filter(
    ({ type, name, start }) => types.includes(type) && (type !== 'function' || isJoinable(name, pathOf(start))),
  );
  const counts = new Uint32Array(columns.name.dictionary!.length);
  for (const { start } of wanted) counts[columns.name.values[start]!]!++;
  const alike = new Map<number, Entity[]>();
  for (const entity of wanted)
    if (counts[columns.name.values[entity.start]!]! > 1) append(alike, keyOf(entity), entity);

  const groups: Entity[][] = [];
  let tooCommon = 0;
  for (const all of alike.values()) {
    const sole = all.filter(({ layer }, at) => layer !== all[at - 1]?.layer && layer !== all[at + 1]?.layer);
    if (new Set(all.map(({ layer }) => layer)).size > mostLayers) tooCommon++;
    else if (sole.length > 1) groups.push(sole);
  }
  for (const group of groups) for (const entity of group) entity.joined = group;
  return { groups, tooCommon };
}

export const layersOf = (entities: readonly Entity[]) => entities.map(({ layer }) => layer).join(', ');
