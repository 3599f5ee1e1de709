import { ValueError } from '../kernel/core/errors.js';
import { lookUp } from '../kernel/core/near-match.js';
import { columnsShown } from '../kernel/documents/report.js';
import { splitPort } from '../kernel/documents/run.js';
import type { Views } from '../kernel/documents/workload.js';
import type { PlannedNode } from '../kernel/graph/typing.js';
import { checkNames } from '../kernel/graph/views.js';
import { nounFor } from '../kernel/types/data-types.js';
import { PICTURE_KINDS } from './registry.js';

/** A picture may show any node's relation, so that it need not stop where the printed table does. */
export function checkPictures(
  { pictures = [], findings = [] }: Views['report'] & {},
  nodes: readonly PlannedNode[],
): void {
  const types = Object.fromEntries(nodes.map(({ id, outputTypes }) => [id, outputTypes]));
  const shown: Record<string, string[]> = {};
  for (const [index, { kind, from, roles = {}, columns = [], descending, headings = {} }] of pictures.entries()) {
    const at = ['views', 'report', 'pictures', index];
    const [node, port] = splitPort(from);
    const type = lookUp(lookUp(types, node, 'node', [...at, 'from']), port, `output of ${node}:`, [...at, 'from']);
    if (type.kind !== 'relation')
      throw new ValueError([...at, 'from'], `${from} is ${nounFor(type)}, and a picture needs rows`);
    const { needs, may } = lookUp(PICTURE_KINDS, kind, 'kind of picture', [...at, 'kind']);
    const lacking = needs.find((role) => !Object.hasOwn(roles, role));
    if (lacking) throw new ValueError(at, `a ${kind} needs a column for "${lacking}"`, 'Add it under "roles".');
    checkNames(Object.keys(roles), [...needs, ...may], [...at, 'roles']);
    checkNames([...Object.values(roles), ...columns, descending], Object.keys(type.columns), at);
    checkNames(Object.keys(headings), Object.keys(type.columns), [...at, 'headings']);
    shown[from] ??= columnsShown(pictures[index]!, Object.keys(type.columns));
  }
  for (const [index, finding] of findings.entries()) {
    if (typeof finding === 'string' || (finding.rows ?? finding.only) === undefined) continue;
    const at = ['views', 'report', 'findings', index];
    const columns = lookUp(shown, finding.rows ?? pictures[0]?.from ?? '', 'picture from', [...at, 'rows']);
    checkNames([finding.only?.column], columns, [...at, 'only']);
  }
}
