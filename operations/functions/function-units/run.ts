import { append, Frame, gather, numberColumn, type RowOf, type Run, stringColumn } from '../../../src/sdk/index.js';
import { BULK_FILES, functionUnit, isByFunction, TOUCHES } from '../../history/index.js';
import { fullName } from '../../source/index.js';
import type { FUNCTIONS } from '../relations.js';
import type contract from './contract.js';

/** A name is as short as its file allows. Namesakes are told apart by their scopes, and overloads by where they start. */
function unitNames(functions: readonly RowOf<typeof FUNCTIONS>[]): string[] {
  let names = functions.map((it) => functionUnit(it.path, it.name));
  for (const suffix of [undefined, 'line', 'start_byte'] as const) {
    const counts = new Map<string, number>();
    for (const name of names) counts.set(name, (counts.get(name) ?? 0) + 1);
    names = functions.map((it, at) => {
      if (counts.get(names[at]!) === 1) return names[at]!;
      return suffix ? `${names[at]}:${it[suffix]}` : functionUnit(it.path, fullName(it));
    });
  }
  return names;
}

export const run: Run<typeof contract> = ({ inputs, parameters }) => {
  if (!isByFunction(parameters.by))
    return {
      outputs: { touches: inputs.touches, roles: inputs.roles, receipt: { by_function: false, wide_changes: 0 } },
    };

  const changeOf = new Map(inputs.members.rows().map(({ member, position }) => [member, position]));
  const touched = new Map<number | undefined, number[]>();
  const { position: commits, function: ids } = inputs.function_touches.columns;
  for (const [row, commit] of commits.values.entries()) append(touched, changeOf.get(commit), ids.values[row]!);
  const changes = [...touched].flatMap(([position, some]) =>
    position === undefined ? [] : { position, ids: [...new Set(some)] },
  );
  // As with the files of a bulk commit, these would pair everything with everything.
  const narrow = changes.filter((change) => change.ids.length <= BULK_FILES);

  const functions = inputs.functions.rows();
  const names = unitNames(functions);
  const files = new Map(inputs.roles.rows().map((file) => [file.path, file]));
  const units = narrow.flatMap((change) => change.ids);
  const path = gather(stringColumn(names), units);
  const touches = new Frame(TOUCHES, {
    position: numberColumn(narrow.flatMap((change) => change.ids.map(() => change.position))),
    path,
    status: stringColumn(units.map(() => 'M')),
    file: numberColumn(units),
    today: path,
  });
  return {
    outputs: {
      touches,
      roles: functions.map((it, at) => ({ ...files.get(it.path)!, path: names[at]! })),
      receipt: { by_function: true, wide_changes: changes.length - narrow.length },
    },
  };
};
