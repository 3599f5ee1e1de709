import { append, type Run } from '../../../src/sdk/index.js';
import { authorFinder } from '../../history/index.js';
import type contract from './contract.js';

export const run: Run<typeof contract> = ({ inputs }) => {
  const authorsAt = authorFinder(inputs);
  const roleOf = new Map(inputs.roles.rows().map(({ path, role }) => [path, role]));
  const positionsOf = new Map<number, number[]>();
  for (const touch of inputs.touches.rows()) append(positionsOf, touch.function, touch.position);
  const rows = inputs.functions.rows().map(({ function: id, start_byte, end_byte, parser, ...measured }) => {
    const positions = positionsOf.get(id) ?? [];
    const authors = new Set(positions.flatMap(authorsAt).map(({ author }) => author));
    return { ...measured, revisions: positions.length, authors: authors.size, role: roleOf.get(measured.path)! };
  });
  return { outputs: { rows } };
};
